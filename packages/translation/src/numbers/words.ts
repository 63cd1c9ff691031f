import { negative, over, type Numeral } from './numeral.ts';
import { wordsOf, type NumberWord, type Vocabulary } from './vocabulary.ts';

const CONTEXT = 16;

/** Makes the function that finds the numbers which a text spells out in this vocabulary. */
export function wordReader(vocabulary: Vocabulary): (text: string) => Numeral[] {
  const words = wordsOf(vocabulary);
  return (text) => readSpelt(text, words, vocabulary);
}

function readSpelt(
  text: string,
  words: ReadonlyMap<string, NumberWord>,
  vocabulary: Vocabulary,
): Numeral[] {
  const numerals = romanNumerals(text);
  let phrase: Found[] = [];
  for (const match of text.matchAll(/[a-zà-ÿ]+/gi)) {
    const word = words.get(match[0].toLowerCase());
    if (!word) continue;
    const found = { ...word, start: match.index, end: match.index + match[0].length };
    const last = phrase.at(-1);
    if (last && !continues(last, found, text, vocabulary)) {
      numerals.push(...readPhrase(phrase, text, vocabulary));
      phrase = [];
    }
    phrase.push(found);
  }
  return phrase.length > 0 ? numerals.concat(readPhrase(phrase, text, vocabulary)) : numerals;
}

interface Found extends NumberWord {
  readonly start: number;
  readonly end: number;
}

function continues(last: Found, next: Found, text: string, { and }: Vocabulary): boolean {
  if (last.kind !== 'cardinals' || next.kind === 'hints' || next.start - last.end > 5) return false;
  const link = text.slice(last.end, next.start);
  const adds =
    last.value >= 20 && next.value < last.value && (last.value >= 100 || next.value < 10);
  if (link.replace(/\s/g, ' ') === ` ${and} `) return adds;
  const multiplies = next.value >= 100 && next.value > last.value;
  return /^[\s-]$/.test(link) && (adds || multiplies || next.kind === 'ordinals');
}

function readPhrase(phrase: readonly Found[], text: string, vocabulary: Vocabulary): Numeral[] {
  const [first, last] = [phrase[0]!, phrase.at(-1)!];
  const place = { index: first.start, text: text.slice(first.start, last.end), parts: [] };
  if (last.kind === 'hints') return [{ ...place, form: 'hint', values: [String(last.value)] }];
  const count = countOf(phrase.filter(({ kind }) => kind === 'cardinals'));
  if (last.kind === 'ordinals') {
    // "Twenty-first", "two thirds" and "dos primeras" have the same shape.
    const values = [
      over(String(count || 1), last.value),
      count + last.value,
      count || last.value,
      last.value,
    ];
    const isRank = phrase.length === 1 && vocabulary.ranks.test(place.text);
    return [{ ...place, form: isRank ? 'word' : 'hint', values: values.map(String) }];
  }
  const values = [String(count)];
  if (vocabulary.minus.test(text.slice(Math.max(0, first.start - CONTEXT), first.start))) {
    values.push(negative(values[0]!));
  }
  if (vocabulary.percent.test(text.slice(last.end, last.end + CONTEXT))) {
    values.push(over(values[0]!, 100));
  }
  const isCount = count > 1 && !vocabulary.notCounts?.test(place.text);
  return [{ ...place, form: isCount ? 'word' : 'hint', values }];
}

function countOf(words: readonly NumberWord[]): number {
  let [total, section] = [0, 0];
  for (const { value } of words) {
    if (value === 100) section = (section || 1) * 100;
    else if (value < 1000) section += value;
    else if (total < value) [total, section] = [(total + section || 1) * value, 0];
    else [total, section] = [total + section * value, 0];
  }
  return total + section;
}

const ROMAN = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

export function romanNumerals(text: string): Numeral[] {
  return [...text.matchAll(/\b(?=[IVX])(X{0,3})(IX|IV|V?I{0,3})\b/g)].map((match) => {
    const value = 10 * match[1]!.length + ROMAN.indexOf(match[2]!);
    return { index: match.index, text: match[0], form: 'hint', values: [String(value)], parts: [] };
  });
}
