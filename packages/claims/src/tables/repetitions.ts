import { Quotient } from '@payoffwiki/algebra';
import type { Example } from '@payoffwiki/notation';
import { Rational, type Analysis, type Profile, type Threshold } from '@payoffwiki/solver';
import { outcomeOf, pureMix } from '@payoffwiki/solver/internal';
import type { Play } from '../answer.ts';
import { CannotJudge } from '../cannot-judge.ts';
import { expressionsIn, functionOf } from '../expressions.ts';
import type { Question } from '../judge.ts';
import { contextOf } from '../judge-claim.ts';
import { onlyWorking, type Working } from '../letters/repetition.ts';
import { Table } from '../letters/table.ts';
import { parseClaim } from '../parse-claim.ts';
import { playOf } from './equilibria.ts';
import { thresholdOf } from './threshold-of.ts';

export interface Repetition {
  /** The path, and then the punishment. */
  readonly plays: readonly Play[];
  /** Undefined if the punishment is no equilibrium, or the letters leave several cases. */
  readonly working: Working | undefined;
}

/** Listing the mixed equilibria of a larger game costs too much for a guess. */
const MOST_CELLS_FOR_MIXES = 36;
const MOST_PUNISHMENTS_TRIED = 20;

/** What the `repeated` view works out: the block's `threshold` claims, or else a natural one. */
export function repetitions(example: Example, analysis: Analysis): Repetition[] {
  const stated = [...example.expects, ...example.asks].flatMap((line) => {
    const { claim } = parseClaim(line.text, contextOf(line, example, analysis));
    return claim?.kind === 'threshold' ? [claim.plays] : [];
  });
  const distinct = new Map(stated.map((plays) => [keyOf(plays), plays]));
  const { game, dominance } = example;
  return (stated.length > 0 ? [...distinct.values()] : naturalPlays(example, analysis)).map(
    (plays) => ({
      plays,
      working: workingOf({ example, analysis, game, dominance, player: 0, move: 0, plays }),
    }),
  );
}

function keyOf(plays: readonly Play[]): string {
  const numbers = (play: Play) =>
    'move' in play
      ? play.move
      : play.mix.map(({ value, expression }) => expression ?? value).join();
  return plays.map(numbers).join('|');
}

function workingOf(question: Question): Working | undefined {
  const { game, plays, example } = question;
  const { letters } = example;
  try {
    const named = expressionsIn(plays).flatMap((each) => functionOf(each, question).letters);
    if (named.some((letter) => !letters?.names.includes(letter))) return undefined;
    if (!letters || (letters.free.length === 0 && expressionsIn(plays).length === 0))
      return asWorking(thresholdOf(question));
    return onlyWorking(plays, new Table(game, letters, letters.values), letters, question);
  } catch (error) {
    if (error instanceof CannotJudge) return undefined;
    throw error;
  }
}

function asWorking({ temptations, least, greatest }: Threshold): Working {
  return {
    temptations: temptations.map((each) => ({
      ...each,
      keeping: Quotient.of(each.keeping),
      leaving: Quotient.of(each.leaving),
      punished: Quotient.of(each.punished),
      bound: each.bound && Quotient.of(each.bound),
    })),
    least: least && Quotient.of(least),
    greatest: greatest && Quotient.of(greatest),
  };
}

/**
 * The worst equilibrium that some outcome improves on for everyone, and the best such outcome that
 * needs a threat. Worst and best go by the total payoff.
 */
function naturalPlays(example: Example, analysis: Analysis): Play[][] {
  const { game } = analysis;
  if (analysis.constantSum()) return [];
  const gains = (payoffs: readonly Rational[]) =>
    game.costs ? payoffs.map((cost) => cost.negated()) : payoffs;
  const total = (payoffs: readonly Rational[]) => Rational.sum(gains(payoffs));
  const cells = game.payoffs[0]!.map((_, cell) => ({
    outcome: outcomeOf(game, cell),
    payoffs: game.payoffs.map((own) => own[cell]!),
  }))
    .filter(
      ({ outcome }) => !outcome.every((_, player) => analysis.isBestResponse(player, outcome)),
    )
    .sort((a, b) => total(b.payoffs).compare(total(a.payoffs)));
  const punishments = equilibriaToTry(example, analysis)
    .map((profile) => ({ profile, payoffs: analysis.payoffs(profile) }))
    .sort((a, b) => total(a.payoffs).compare(total(b.payoffs)));
  for (const { profile, payoffs } of punishments.slice(0, MOST_PUNISHMENTS_TRIED)) {
    const punished = gains(payoffs);
    const path = cells.find((cell) =>
      gains(cell.payoffs).every((gain, player) => gain.compare(punished[player]!) > 0),
    );
    if (path) return [[...path.outcome.map((move) => ({ move })), ...profile.map(playOf)]];
  }
  return [];
}

function equilibriaToTry({ letters }: Example, analysis: Analysis): Profile[] {
  const { moves, payoffs } = analysis.game;
  // With free letters the analysis is of one sample, whose mixes would not hold elsewhere.
  if (!letters?.free.length && moves.length === 2 && payoffs[0]!.length <= MOST_CELLS_FOR_MIXES) {
    const { equilibria } = analysis.equilibria();
    return equilibria.flatMap((each) => (each.kind === 'rational' ? [each.strategies] : []));
  }
  return analysis
    .pureEquilibria()
    .map((outcome) => outcome.map((move, player) => pureMix(moves[player]!.length, move)));
}
