export { exportWikitext } from './wiki-export.ts';
export { importWikitext, type WikiImport } from './wiki-import.ts';
export { importNotes } from './notes.ts';
