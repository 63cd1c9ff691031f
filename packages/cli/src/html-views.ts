// A module of its own, for the reason that `text-views.ts` gives.
export { renderPage } from '@payoffwiki/render';
