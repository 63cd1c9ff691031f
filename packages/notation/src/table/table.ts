import type { Rational } from '@payoffwiki/solver';
import type { Spelling } from '../example.ts';
import type { Span } from '../text/span.ts';
import type { Payoffs } from './payoffs.ts';

/** A game as its table gives it, before any setting is applied. */
export interface Table {
  /** The lines of its title. */
  readonly captions: readonly Span[];
  readonly players: readonly (string | undefined)[];
  readonly moves: readonly (readonly string[])[];
  /** For each player, whether the table names the moves. */
  readonly labelled: readonly boolean[];
  readonly payoffs: readonly (readonly Rational[])[];
  readonly spellings: readonly (readonly (Spelling | undefined)[])[];
  readonly single: boolean;
  /** Where a cell of the game stands in the text. */
  readonly placeOf: (cell: number) => Span;
}

/** With one list, the game is zero-sum. */
export function numbersOf(
  lists: readonly Payoffs[],
): Pick<Table, 'payoffs' | 'spellings' | 'single'> {
  const [{ values, spellings }] = lists as [Payoffs];
  const all = lists.length > 1 ? lists : [lists[0]!, { values: negated(values), spellings }];
  return {
    payoffs: all.map((list) => list.values),
    spellings: all.map((list) => list.spellings),
    single: lists.length === 1,
  };
}

export function negated(values: readonly Rational[]): Rational[] {
  return values.map((value) => value.negated());
}
