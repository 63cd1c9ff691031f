export { renderPage } from '@payoffwiki/render';
