import { GREEK, letterName } from './letters.ts';

export interface TextToken {
  readonly kind: 'number' | 'letter' | 'unknown-letter' | 'sign';
  /** In its one spelling: `×` and `\cdot` are `*`, and `delta` is `δ`. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const SPACE = String.raw`\s+|~|\\[,;:! ]|\\(?:left|right|[bB]igg?[lr]?)(?![a-z])`;
const NUMBER = String.raw`[\d０-９]+(?:(?:\.|\{,\})\d+)?|\.\d+`;
const WORD = String.raw`\\[a-zA-Z]+|[\p{Ll}\p{Lu}]+`;
const SUBSCRIPT = String.raw`_?\d+|[₀-₉]+|_\p{L}|_\{[\p{L}\d]+\}`;
const PIECE = new RegExp(
  String.raw`(${SPACE})|(${NUMBER})|(⁻?[⁰¹²³⁴-⁹]+)|(\\[td]?frac|\\cdot|\\times|\\div|\\%|\*\*)|(${WORD})(${SUBSCRIPT})?|[^]`,
  'gu',
);
const SPELLINGS: [RegExp, string][] = [
  [/^[−–‐‑]$/, '-'],
  [/^(?:[×·⋅∙∗]|\\cdot|\\times)$/, '*'],
  [/^(?:[÷⁄∕]|\\div)$/, '/'],
  [/^\*\*$/, '^'],
  [/^\\%$/, '%'],
  [/frac$/, 'frac'],
];

/** `declared` are the only letters allowed. Without it, any single letter is. */
export function textTokens(source: string, declared?: readonly string[]): TextToken[] {
  return [...source.matchAll(PIECE)].flatMap((match): TextToken[] => {
    const [piece, space, number, raised, , word, subscript = ''] = match;
    const [start, end] = [match.index, match.index + piece.length];
    const token = (kind: TextToken['kind'], text: string) => ({ kind, text, start, end });
    const signs = (text: string) => text.normalize('NFKC').match(/\d+|frac|\\?\S/g) ?? [text];
    const plain = (text: string) => {
      const sign = SPELLINGS.find(([pattern]) => pattern.test(text))?.[1] ?? text;
      return token(/^\d/.test(text) ? 'number' : 'sign', sign);
    };
    if (space) return [];
    if (number) return [token('number', number.normalize('NFKC').replace('{,}', '.'))];
    if (raised) return ['^', '(', ...signs(raised), ')'].map(plain);
    if (/^[¼-¾⅐-⅞]$/.test(piece)) return ['frac', ...signs(piece).toSpliced(1, 1)].map(plain);
    if (!word) return [plain(piece.normalize('NFKC'))];
    const names = splitWord(word, subscript, declared);
    return names?.map((name) => token('letter', name)) ?? [token('unknown-letter', piece)];
  });
}

/** `pq` is two letters, unless it is declared as one. The subscript belongs to the last. */
function splitWord(word: string, subscript: string, declared?: readonly string[]) {
  const isKnown = (part: string, name: string) =>
    declared ? declared.includes(name) : part.length === 1 || GREEK.has(part.replace('\\', ''));
  const names: string[] = [];
  for (let start = 0, end = word.length; start < word.length; end--) {
    if (end === start) return undefined;
    const part = word.slice(start, end);
    const name = letterName(end === word.length ? part + subscript : part);
    if (name === undefined || !isKnown(part, name)) continue;
    names.push(name);
    [start, end] = [end, word.length + 1];
  }
  return names;
}
