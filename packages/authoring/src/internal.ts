export { importNotes } from './convert/notes.ts';
export { importWikitext } from './convert/wiki-import.ts';
export { exportArticle } from './export-article.ts';
export { move } from './move/move.ts';
export { quickFixes } from './quick-fixes/quick-fixes.ts';
export { accept } from './translate/accept.ts';
export { importCatalog } from './translate/catalog/import-catalog.ts';
export { fix } from './translate/fix/fix.ts';
