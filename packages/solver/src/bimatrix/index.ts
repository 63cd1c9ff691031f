export { bimatrixEquilibria } from './equilibria.ts';
export { groupEquilibria } from './group.ts';
