import { toAscii } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import { isRational, plus, reciprocal, rootOf, times, type Exact } from './exact.ts';

const TOKEN = /\d+|sqrt|frac|\S/g;

/** Reads `(53-sqrt(601))/46`, `1 - 1/√2` or `\frac{\sqrt{601}-13}{24}`. Undefined if it is no number. */
export function readRoots(text: string): Exact | undefined {
  const plain = toAscii(text)
    .replace(/\\(?:left|right|[,;!])|\$/g, '')
    .replace(/√|\\sqrt/g, 'sqrt')
    .replace(/\\[td]?frac/g, 'frac')
    .replace(/[·×]|\\cdot|\\times/g, '*')
    .replace(/[{[]/g, '(')
    .replace(/[}\]]/g, ')');
  const tokens = (plain.match(TOKEN) ?? []).reverse();
  const number = readSum(tokens);
  return tokens.length === 0 ? number : undefined;
}

/** `tokens` is a stack, with the next token on top. */
function readSum(tokens: string[]): Exact | undefined {
  let total: Exact = Rational.ZERO;
  do {
    const negative = !take(tokens, '+') && take(tokens, '-');
    const term = readProduct(tokens);
    if (!term) return undefined;
    total = plus(total, negative ? term.negated() : term);
  } while (tokens.at(-1) === '+' || tokens.at(-1) === '-');
  return total;
}

function readProduct(tokens: string[]): Exact | undefined {
  let product = readFactor(tokens);
  // No implied product after a division: 1/2√2 reads two ways.
  let divided = false;
  while (product) {
    if (take(tokens, '/')) [product, divided] = [quotient(product, readFactor(tokens)), true];
    else if (take(tokens, '*') || (!divided && /^(?:sqrt|\()$/.test(tokens.at(-1) ?? ''))) {
      const factor = readFactor(tokens);
      product = factor && times(product, factor);
    } else break;
  }
  return product;
}

function readFactor(tokens: string[]): Exact | undefined {
  if (take(tokens, 'frac')) return quotient(readGroup(tokens), readGroup(tokens));
  if (!take(tokens, 'sqrt')) return readGroup(tokens);
  const square = readGroup(tokens);
  if (!isRational(square) || square.sign < 0) return undefined;
  return times(rootOf(square.numerator * square.denominator), Rational.of(1n, square.denominator));
}

function readGroup(tokens: string[]): Exact | undefined {
  if (/^\d/.test(tokens.at(-1) ?? '')) return Rational.of(BigInt(tokens.pop()!));
  if (!take(tokens, '(')) return undefined;
  const inner = readSum(tokens);
  return take(tokens, ')') ? inner : undefined;
}

function quotient(top: Exact | undefined, bottom: Exact | undefined): Exact | undefined {
  if (!top || !bottom || bottom.compare(Rational.ZERO) === 0) return undefined;
  return times(top, reciprocal(bottom));
}

function take(tokens: string[], token: string): boolean {
  return tokens.at(-1) === token && tokens.pop() !== undefined;
}
