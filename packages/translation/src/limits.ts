/** How deep a glossary or a sync record may nest. */
export const MAX_DEPTH = 100;
