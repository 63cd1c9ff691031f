const PREPOSITIONS = new Set(['of', 'in', 'by', 'for', 'with']);

/** The regular plural, which falls on the last word before a preposition: "games of chance". */
export function inflect(phrase: string): string[] {
  const words = phrase.split(' ');
  const link = words.findIndex((word) => PREPOSITIONS.has(word));
  const head = (link < 0 ? words.length : link) - 1;
  return [words.map((word, at) => (at === head ? pluralOf(word) : word)).join(' ')];
}

function pluralOf(word: string): string {
  if (/(?:matri|verte|inde)x$/.test(word)) return `${word.slice(0, -2)}ices`;
  if (/(?:equilibri|optim|maxim|minim)um$/.test(word)) return `${word.slice(0, -2)}a`;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
}
