import { ROOT, type Comparison } from '@payoffwiki/algebra';
import { excerpt } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import type { Example } from '../example.ts';
import { Fault } from '../faults.ts';
import { within, type Span } from '../text/span.ts';
import { splitOutside } from '../text/split.ts';
import type { Condition } from './letters.ts';
import { readFormula, withPoints } from './read-formula.ts';

const RELATIONS: readonly (readonly [RegExp, string, Comparison['signs']])[] = [
  [/[≠]|!=|\\neq?(?![a-z])/, '≠', [-1, 1]],
  [/[≤⩽≦]|<=|\\le(?:q|qslant)?(?![a-z])/, '≤', [-1, 0]],
  [/[≥⩾≧]|>=|\\ge(?:q|qslant)?(?![a-z])/, '≥', [0, 1]],
  [/[<＜]|\\lt(?![a-z])/, '<', [-1]],
  [/[>＞]|\\gt(?![a-z])/, '>', [1]],
  [/==?|＝/, '=', [0]],
];
const RELATION = new RegExp(RELATIONS.map(([pattern]) => pattern.source).join('|'), 'g');
const SQUARE_ROOT = /(?:\\?sqrt|√)\s*(?:[({]\s*(\d{1,30}(?:\/[1-9]\d{0,30})?)\s*[)}]|(\d{1,30}))/g;

/** The items of a list that commas, semicolons or `and` join. */
export function itemsOf(span: Span, decimal: Example['decimal']): Span[] {
  const separator =
    decimal === 'comma' ? /[;；，、]|(?<!\d),|,(?!\d)|\sand\s/y : /[;；，、]|(?<![\\{]),|\sand\s/y;
  return splitOutside(span, separator).map((item) => within(item));
}

/** The expressions of a chain, without its signs. */
export function sidesOf(chain: Span): Span[] {
  const signs = [...chain.text.matchAll(RELATION)];
  const starts = [0, ...signs.map(({ index, 0: sign }) => index + sign.length)];
  return starts.map((start, at) => within(chain, start, signs[at]?.index));
}

/** Reads `a > 0`, `T > R > P > S` or `a ≥ (1 + sqrt(5))/2`. Throws a `Fault`. */
export function readCondition(
  chain: Span,
  names: readonly string[],
  decimal: Example['decimal'],
): Condition {
  const sides = sidesOf(chain);
  if (sides.length < 2 || sides.some(({ text }) => text === ''))
    throw new Fault(chain, { key: 'let.notCondition', values: { text: excerpt(chain.text) } });
  const relations = chain.text
    .match(RELATION)!
    .map((sign) => RELATIONS.find(([pattern]) => pattern.test(sign))!);
  const comparisons = relations.map(([, , signs], at): Comparison => {
    const pair = sides.slice(at, at + 2);
    const radicand = radicandIn(pair, chain);
    const [left, right] = pair.map((side) => {
      if (!radicand) return readFormula(side, names, decimal).value;
      const text = side.text.replace(SQUARE_ROOT, (root) => `(${ROOT})`.padEnd(root.length));
      return readFormula({ ...side, text }, [...names, ROOT], decimal).value;
    });
    return { difference: left!.minus(right!), signs, radicand };
  });
  const text = sides
    .map((side, at) => [withPoints(side.text, decimal), relations[at]?.[1] ?? ''].join(' '))
    .join(' ');
  return { text: text.trim(), comparisons };
}

function radicandIn(sides: readonly Span[], chain: Span): Rational | undefined {
  const roots = sides.flatMap(({ text }) => [...text.matchAll(SQUARE_ROOT)]);
  const [first, second] = new Set(roots.map(([, inBrackets, bare]) => inBrackets ?? bare));
  const isOther = sides.some(({ text }) => /sqrt|√/.test(text.replace(SQUARE_ROOT, '')));
  if (second || isOther)
    throw new Fault(chain, { key: 'let.roots', values: { text: excerpt(chain.text) } });
  return first === undefined ? undefined : Rational.parse(first);
}
