// A module of its own, so that the bundle keeps text apart from the HTML serialiser, which takes
// longer to load than a small game takes to solve.
export { renderText } from '@payoffwiki/render';
