import { readExpression as readAlgebra } from '@payoffwiki/algebra';
import { Rational } from '@payoffwiki/solver';
import type { Numeral } from '../statement.ts';
import type { Reader } from './reader.ts';
import type { Span } from './span.ts';

/** TeX's commands for signs and spaces are no letters. */
const NOT_A_LETTER = /\\(?:[td]?frac|left|right|cdot|times|div|[lc]?dots)|\de[-+]?\d/g;
const ALPHABETIC = /[\p{Ll}\p{Lu}]/u;
const RELATION = /[=≈≃≅≠<>≤≥]|\\(?:approx|simeq|sim|neq?|[lg]eq?)(?![a-z])/;

/** `p, 1 - p` has letters. `Up, Down` has only words, and is reported as no list of numbers. */
export function isMixWithLetters(items: readonly Span[]): boolean {
  const texts = items.map(({ text }) => text.replace(NOT_A_LETTER, '1'));
  const isWord = (text: string) => /^[\p{L}\s]{2,}$/u.test(text);
  const lettered = texts.filter((text) => ALPHABETIC.test(text) && !text.includes('sqrt'));
  return lettered.some((text) => !isWord(text));
}

/** Whether the game has letters, and the text is an expression that needs no others. */
export function isInDeclaredLetters({ text }: Span, { example }: Reader): boolean {
  const letters = example.letters?.names;
  return letters !== undefined && !('fault' in readAlgebra(withMark(text, '.'), { letters }));
}

/** An answer may have letters where the game or the question has some. */
export function expectsLetters({ example, tokens }: Reader): boolean {
  return example.letters !== undefined || tokens.some(({ type }) => type === 'expression');
}

/** Keeps the text, for a package that knows algebra. A relation is no part of an expression. */
export function readExpression(span: Span, reader: Reader): Numeral | undefined {
  if (RELATION.test(span.outline)) return undefined;
  reader.tokens.push({ type: 'expression', span });
  const expression = reader.decimal === 'comma' ? withMark(span.text, '.') : span.text;
  return { value: Rational.ZERO, expression };
}

export function withMark(expression: string, decimalMark: string): string {
  return expression.replace(/(?<=\d)(?:[.,]|\{,\})(?=\d)/g, decimalMark);
}
