import type { Judge } from '../../judge.ts';
import { allPureEquilibria } from '../pure-equilibria.ts';

export const judge: Judge<'pure-nash'> = allPureEquilibria(
  ({ analysis }) => analysis.pureEquilibria(),
  'missing-equilibrium',
);
