import { Rational, type Game } from '@payoffwiki/solver';
import type { Numeral, Play } from '../answer.ts';
import { CannotJudge } from '../cannot-judge.ts';
import { compare, isRational, plus, sum, times, type Exact } from '../exact.ts';
import type { Question } from '../judge.ts';
import { exactOf, intervalOf, mixOf } from '../numerals.ts';
import type { Reason } from '../reason.ts';

export type ExactProfile = readonly (readonly Exact[])[];

const MOST_IRRATIONAL_CELLS = 20_000;

export function profileOf(plays: readonly Play[], game: Game): ExactProfile {
  return plays.map((play, player) => mixOf(play, game.moves[player]!.length).map(exactOf));
}

/** Positive when `x` is the better payoff. */
export function preference(game: Game, x: Exact, y: Exact): number {
  return game.costs ? compare(y, x) : compare(x, y);
}

/** The first of the best. */
export function bestOf(game: Game, payoffs: readonly Exact[]): number {
  return payoffs.reduce(
    (best, payoff, move) => (preference(game, payoff, payoffs[best]!) > 0 ? move : best),
    0,
  );
}

export function average(mix: readonly Exact[], payoffs: readonly Exact[]): Exact {
  return sum(mix.map((probability, move) => times(probability, payoffs[move]!)));
}

/** What each of the player's moves pays. Unlike the solver's, it takes mixes with square roots. */
export function movePayoffs(
  { analysis, game }: Question,
  player: number,
  profile: ExactProfile,
): readonly Exact[] {
  if (profile.every((mix) => mix.every(isRational))) return analysis.movePayoffs(player, profile);
  let payoffs: readonly Exact[] = game.payoffs[player]!;
  if (payoffs.length > MOST_IRRATIONAL_CELLS) {
    const values = { limit: { amount: MOST_IRRATIONAL_CELLS } };
    throw new CannotJudge({ key: 'claim.rootsInLargeGame', values }, 'too-large');
  }
  // Averages over one player at a time, last first. `run` cells in a row share that player's move.
  for (let other = profile.length - 1; other >= 0; other--) {
    if (other === player) continue;
    const mix = profile[other]!;
    const run = other < player ? profile[player]!.length : 1;
    const averaged: Exact[] = Array.from(
      { length: payoffs.length / mix.length },
      () => Rational.ZERO,
    );
    for (const [cell, payoff] of payoffs.entries()) {
      const at = Math.floor(cell / (run * mix.length)) * run + (cell % run);
      averaged[at] = plus(averaged[at]!, times(payoff, mix[Math.floor(cell / run) % mix.length]!));
    }
    payoffs = averaged;
  }
  return payoffs;
}

/** Why these numbers are no distribution, however they were rounded. */
export function refuteDistribution(numerals: readonly Numeral[]): Reason | undefined {
  if (numerals.some(({ value }) => value.sign < 0)) return { kind: 'negative-probability' };
  const end = (side: 'low' | 'high') =>
    sum(numerals.map((numeral) => (numeral.unit ? intervalOf(numeral)[side] : exactOf(numeral))));
  const fits = end('low').compare(Rational.ONE) <= 0 && end('high').compare(Rational.ONE) >= 0;
  return fits ? undefined : { kind: 'bad-total', total: sum(numerals.map(exactOf)) };
}

export function addsUp(numerals: readonly Numeral[]): boolean {
  return sum(numerals.map(exactOf)).compare(Rational.ONE) === 0;
}

/** Linear programs take no square roots. */
export function requireRational(numerals: readonly Numeral[]): void {
  if (numerals.every(({ root }) => !root)) return;
  throw new CannotJudge({ key: 'claim.rootsNotJudged' });
}
