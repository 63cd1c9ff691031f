/** How deep a glossary, a sync record or a catalog may nest. */
export const MAX_DEPTH = 100;
