export const wikitext = {} as const;
