import { Rational } from '@payoffwiki/solver';
import { isSign, spell, UNKNOWN, type Token } from './token.ts';

/** What `1,500` means: one and a half, fifteen hundred, or two numbers. */
export type Marks = 'decimal' | 'thousands' | 'list';

const LONGEST_NUMBER = 200;
const TYPED_PAIRS: Record<string, Token> = {
  '<=': { kind: 'relation', text: '≤' },
  '>=': { kind: 'relation', text: '≥' },
  '==': { kind: 'relation', text: '=' },
  '<<': UNKNOWN,
  '>>': UNKNOWN,
  '<>': UNKNOWN,
  '=>': { kind: 'arrow', text: '⇒' },
};

/** Joins digits into numbers, letters with their subscripts, and `<=` into one sign. Drops thin spaces. */
export function join(tokens: readonly Token[], marks: Marks): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [token, next] = [tokens[at]!, tokens[at + 1]];
    const end = endOfNumber(tokens, at, marks);
    const pair = token.kind === 'relation' && TYPED_PAIRS[token.text + next?.text];
    if (end > at) {
      joined.push(numberOf(tokens.slice(at, end), marks));
      at = end - 1;
    } else if (pair) {
      joined.push(pair);
      at++;
    } else if (token.kind === 'script' && joined.at(-1)?.kind === 'letter') {
      joined.push(...withScript(joined.pop()!, token, marks));
    } else if (token.parts) {
      joined.push({ ...token, parts: token.parts.map((part) => join(part, marks)) });
    } else if (isSign(token, '!') && next?.text === '=' && areApart(tokens[at - 1], token)) {
      joined.push(areApart(token, next) ? token : UNKNOWN);
    } else if (token.kind !== 'space' && !isSign(token, '$')) joined.push(token);
  }
  return joined;
}

const areApart = (left: Token | undefined, right: Token | undefined) =>
  Boolean(left?.span && right?.span && left.span.end < right.span.start);

/** Where the digits that start here end, with the marks and spaces between them. */
function endOfNumber(tokens: readonly Token[], start: number, marks: Marks): number {
  const isDigit = (at: number) => tokens[at]?.kind === 'number';
  const startsWithPoint = isSign(tokens[start], '.') && isDigit(start + 1);
  if (!isDigit(start) && !startsWithPoint) return start;
  let at = start + 1;
  for (; at < tokens.length; at++) {
    const token = tokens[at]!;
    const isComma = isSign(token, ',') && marks !== 'list' && !areApart(token, tokens[at + 1]);
    const isBetween = isComma || isSign(token, '.', '{,}') || token.kind === 'space';
    if (!isDigit(at) && !(isBetween && isDigit(at + 1))) break;
  }
  // 0.333… is a decimal that was cut, but 0.999… is 1.
  const goesOn = isSign(tokens[at], '…') && /[.,]\}?\d*[0-8]$/.test(spell(tokens.slice(start, at)));
  return goesOn ? at + 1 : at;
}

function numberOf(tokens: readonly Token[], marks: Marks): Token {
  const characters = tokens.map((token, index) => {
    const gap = token.kind === 'space' || areApart(tokens[index - 1], token) ? ' ' : '';
    return gap + token.text.replace(/[{}…]/g, '');
  });
  const text = characters.join('').replace(/ +(?=\d{3}(?!\d))/g, '');
  const grouped = /^([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  const simple = /^(\d*)(?:[.,](\d+))?$/.exec(text);
  const isGrouped = grouped && (marks === 'thousands' || !simple);
  const [whole, fraction = ''] = isGrouped ? [grouped[1], grouped[3]] : [simple?.[1], simple?.[2]];
  if (whole === undefined || text.length > LONGEST_NUMBER) return UNKNOWN;
  const digits = BigInt(whole.replace(/\D/g, '') + fraction);
  const value = Rational.of(digits, 10n ** BigInt(fraction.length));
  const spans = tokens.flatMap(({ span }) => span ?? []);
  const span = spans[0] && { start: spans[0].start, end: spans.at(-1)!.end };
  return { kind: 'number', text, span, decimal: { value, places: fraction.length } };
}

/** A subscript is part of a letter's name. So are the marks in `p^*`, `p'` and `x^{(1)}`. */
function withScript(letter: Token, script: Token, marks: Marks): Token[] {
  const [above = [], below = []] = script.parts!;
  const mark = /^(?:[*'+-]+|\(.*\))$/.test(spell(above)) ? spell(above) : '';
  const text = letter.text + (below.length > 0 ? `_${spell(below)}` : '') + mark;
  const end = below.at(-1)?.span?.end ?? letter.span?.end;
  const named = { ...letter, text, span: letter.span && { start: letter.span.start, end: end! } };
  if (mark || above.length === 0) return [named];
  return [named, { ...script, parts: [join(above, marks), []] }];
}
