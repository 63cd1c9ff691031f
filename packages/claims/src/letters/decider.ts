import type { Quotient } from '@payoffwiki/algebra';
import type { Example } from '@payoffwiki/notation';
import type { Claim } from '@payoffwiki/notation/internal';
import type { Statement } from '../answer.ts';
import { numeralFor } from './arithmetic.ts';
import type { Order } from './order.ts';
import type { Case, Mix } from './table.ts';
import type { Written, WrittenInTable } from './written.ts';

/** Reads a claim's numbers in one case of the letters, for either kind of game. */
export interface Reader {
  readonly at: Order;
  readonly written: Written;
}

/** What a claim asks of a table, in one case of the letters. */
export interface Inquiry extends Reader, Pick<Claim, 'player' | 'move'> {
  readonly at: Case;
  readonly plays: readonly Mix[];
  readonly dominance: Example['dominance'];
  readonly written: WrittenInTable;
}

/** The least and the greatest of some right answers. All between them are right too. */
export type Span = readonly [low: Quotient, high: Quotient];

/**
 * Decides one kind of claim in one case. It learns about the letters only by comparing expressions,
 * so its answer holds wherever those comparisons come out the same.
 */
export interface Decider<Answer = Statement, Asked = Inquiry> {
  solve(inquiry: Asked): Statement;
  /** Without it, the only right answer is that of `solve`. */
  holds?(answer: Answer, inquiry: Asked): boolean;
  /** For a claim that has several numbers as right answers. It takes the place of `holds`. */
  spans?(inquiry: Asked): Span[];
}

export type Deciders = {
  readonly [Kind in Claim['kind']]?: Decider<NonNullable<Claim<Kind>['written']>>;
};

/** In this case the claim is neither true nor false, as `value` is where the sum is not constant. */
export class NoAnswer extends Error {}

/** The claim has an answer, but it can be found only in a game of numbers. */
export class NeedsNumbers extends Error {}

export function amount(value: Quotient): Statement {
  return { kind: 'number', number: numeralFor(value) };
}

export function mixStatement(mix: Mix): Statement {
  return { kind: 'numbers', numbers: mix.map(numeralFor) };
}

export function playOf(mix: Mix): Claim['plays'][number] {
  const used = [...mix.keys()].filter((move) => !mix[move]!.isZero);
  return used.length === 1 ? { move: used[0]! } : { mix: mix.map(numeralFor) };
}

export function movesOrNone(player: number, moves: readonly number[]): Statement {
  return moves.length > 0 ? { kind: 'moves', player, moves } : { kind: 'none' };
}
