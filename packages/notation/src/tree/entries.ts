import type { Rational } from '@payoffwiki/solver';
import type { Example, Spelling } from '../example.ts';
import { Fault } from '../faults.ts';
import type { Allowed, Formula } from '../letters/letters.ts';
import { formulaOf, readFormula } from '../letters/read-formula.ts';
import { requireValue } from '../letters/read-let.ts';
import { readNumber, type TypedNumber } from '../numbers/read-number.ts';
import type { Span } from '../text/span.ts';

/** A payoff or a probability. With letters, `value` is the one that it has at their sample values. */
export interface Entry extends TypedNumber {
  readonly formula?: Formula | undefined;
}

/** Reads a number, or an expression in the declared letters. Throws a `Fault`. */
export function readEntry(span: Span, allowed: Allowed, decimal: Example['decimal']): Entry {
  const number = readNumber(span.text, decimal);
  if (!number.fault) return number;
  if (number.fault !== 'not-a-number') throw new Fault(span, number.reason, number.fault);
  const { value, text, divisors } = readFormula(span, allowed.names, decimal);
  requireValue(divisors, allowed, span);
  return { value: value.evaluate(allowed.sample)!, formula: { value, text } };
}

export function negatedEntry({ value, spelling, formula }: Entry): Entry {
  return {
    value: value.negated(),
    spelling,
    formula: formula && formulaOf(formula.value.negated()),
  };
}

/** The payoffs of a leaf, or the probabilities of a move of chance. A list with nothing in it is absent. */
export interface Numbers {
  readonly values: readonly Rational[];
  readonly spellings: readonly (Spelling | undefined)[] | undefined;
  readonly formulas?: readonly (Formula | undefined)[] | undefined;
}

export function numbersIn(entries: readonly Entry[]): Numbers {
  const [spellings, formulas] = [
    entries.map((each) => each.spelling),
    entries.map((each) => each.formula),
  ];
  return {
    values: entries.map(({ value }) => value),
    spellings: spellings.some(Boolean) ? spellings : undefined,
    formulas: formulas.some(Boolean) ? formulas : undefined,
  };
}
