const PREPOSITIONS = new Set(['de', 'del', 'en', 'por', 'para', 'con', 'sin', 'a', 'al', 'entre']);
const ACCENTS: Readonly<Record<string, string>> = { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u' };

/** The regular plural, the feminine, and the plural of the feminine. */
export function inflect(phrase: string): (string | undefined)[] {
  const feminine = feminineOf(phrase);
  return [pluralOfPhrase(phrase), feminine, feminine && pluralOf(feminine)];
}

/** Every word before a preposition agrees: "juegos repetidos de suma cero". */
function pluralOfPhrase(phrase: string): string {
  const words = phrase.split(' ');
  const link = words.findIndex((word) => PREPOSITIONS.has(word));
  return words.map((word, at) => (link < 0 || at < link ? pluralOf(word) : word)).join(' ');
}

function pluralOf(word: string): string {
  if (word === 'no' || word === 'y' || word === 'cero') return word;
  if (/[aeiouáéó]$/i.test(word)) return `${word}s`;
  if (word.endsWith('z')) return `${word.slice(0, -1)}ces`;
  if (/[áéíóú][ns]$/.test(word))
    return `${word.slice(0, -2)}${ACCENTS[word.at(-2)!]}${word.at(-1)}es`;
  return /[sx]$/.test(word) ? word : `${word}es`;
}

/** The other gender of a word that can only be an adjective or name a person. */
function feminineOf(phrase: string): string | undefined {
  if (phrase.includes(' ')) return undefined;
  if (/(?:ad|id|iv|os|ic|im)o$/.test(phrase)) return `${phrase.slice(0, -1)}a`;
  return phrase.endsWith('dor') ? `${phrase}a` : undefined;
}
