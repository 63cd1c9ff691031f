import { readExpression, writeText, type Polynomial, type Quotient } from '@payoffwiki/algebra';
import { excerpt, sentences, type Message } from '@payoffwiki/messages';
import type { Example } from '../example.ts';
import { Fault, nameList } from '../faults.ts';
import type { Span } from '../text/span.ts';
import type { Formula } from './letters.ts';

export interface TypedFormula extends Formula {
  readonly text: string;
  readonly letters: readonly string[];
  /** It has no value where one of these is zero. */
  readonly divisors: readonly Polynomial[];
}

/** Reads an expression in the declared letters. Throws a `Fault`. */
export function readFormula(
  span: Span,
  names: readonly string[],
  decimal: Example['decimal'],
): TypedFormula {
  const text = withPoints(span.text, decimal);
  const read = readExpression(text, { letters: names });
  if (!('fault' in read)) return { ...read, text };
  const values = { text: excerpt(span.text) };
  if (read.fault === 'too-large')
    throw new Fault(span, { key: 'let.tooLarge', values }, 'too-large');
  if (read.fault !== 'unknown-letter') throw new Fault(span, { key: `let.${read.fault}`, values });
  const name = text.slice(read.start, read.end);
  const unknown: Message = { key: 'let.unknownLetter', values: { name: excerpt(name) } };
  const declared: Message = { key: 'let.declared', values: { names: nameList(names) } };
  const at = span.at + Math.max(0, span.text.indexOf(name, read.start));
  throw new Fault({ text: name, at }, sentences(unknown, declared));
}

/** Also takes off the marks of a formula or of emphasis around the whole. */
export function withPoints(text: string, decimal: Example['decimal']): string {
  const bare = text.replace(/^(\$|\*\*|`)(.+)\1$/, '$2');
  return decimal === 'comma' ? bare.replace(/(?<=\d),(?=\d)/g, '.') : bare;
}

export function withMark(text: string, decimal: Example['decimal']): string {
  return decimal === 'comma' ? text.replace(/(?<=\d)\.(?=\d)/g, ',') : text;
}

/** For a payoff that nobody typed. */
export function formulaOf(value: Quotient): Formula {
  return { value, text: value.constant ? undefined : writeText(value) };
}
