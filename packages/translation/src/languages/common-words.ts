import { packOf } from './index.ts';

/** From the name of each meaning to its words. An entry with no colon is named by its first word. */
export function meaningsOf(language: string): Map<string, string[]> {
  const entries = packOf(language).commonWords?.trim().split(/; |\n/) ?? [];
  return new Map(
    entries.map((entry) => {
      const words = entry.split(/:? /);
      return [words[0]!, entry.includes(':') ? words.slice(1) : words];
    }),
  );
}

const known = new Map<string, ReadonlySet<string>>();

export function commonWordsOf(language: string): ReadonlySet<string> {
  if (!known.has(language)) known.set(language, new Set([...meaningsOf(language).values()].flat()));
  return known.get(language)!;
}
