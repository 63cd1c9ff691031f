import { cellOf, type Game } from '../game.ts';
import { indicesWhere } from '../lists.ts';
import { Rational } from '../rational.ts';
import type { Analysis } from '../types/analysis.ts';
import type { Frequencies, Observation, ObservedPlayer, Play } from '../types/observed.ts';
import { checkOutcome, demand } from '../validate.ts';
import { normalised } from '../vectors.ts';
import { payoffTest } from './payoff-test.ts';
import { predict, predictedResults, type Prediction } from './prediction.ts';
import { Tally } from './tally.ts';
import { frequencyTest, runsTest } from './tests.ts';

export interface ObserveOptions {
  /** The plays are single, and in the order in which they happened, so that runs can be tested. */
  readonly ordered?: boolean | undefined;
}

/** Compares recorded play with the nearest equilibrium. Undefined if no equilibrium was found. */
export function observe(
  analysis: Analysis,
  record: Frequencies | readonly Play[],
  { ordered = false }: ObserveOptions = {},
): Observation | undefined {
  const given = 'shares' in record ? record : frequenciesOf(analysis.game, record);
  const shares = analysis.game.moves.map(({ length }, player) => {
    const own = given.shares[player];
    const valid =
      own?.length === length &&
      own.every(({ sign }) => sign >= 0) &&
      own.some(({ sign }) => sign > 0);
    demand(valid, 'a share for each move, none negative, and some play by each player');
    return normalised(own!);
  });
  const prediction = predict(analysis, shares);
  if (!prediction) return undefined;
  const players = prediction.strategies.map((predicted, player): ObservedPlayer => {
    const [own, plays] = [shares[player]!, given.plays[player]];
    const support = indicesWhere(predicted, (chance) => chance.compare(Rational.ZERO) > 0);
    const counts = plays && support.map((move) => own[move]!.times(plays).toNumber());
    const { payoffs, ...tests } =
      'shares' in record
        ? {
            ...NO_PLAYS,
            payoffs: analysis.movePayoffs(player, shares).map((payoff) => payoff.toNumber()),
          }
        : testPlays(analysis, prediction, player, record, ordered);
    return {
      plays,
      moves: own.map((observed, move) => ({
        observed,
        predicted: predicted[move]!,
        payoff: payoffs[move],
      })),
      unpredicted: indicesWhere(own, ({ sign }) => sign > 0).filter(
        (move) => predicted[move]!.compare(Rational.ZERO) === 0,
      ),
      frequencyTest:
        counts &&
        frequencyTest(
          counts,
          support.map((move) => predicted[move]!.toNumber()),
        ),
      ...tests,
    };
  });
  return { unique: prediction.unique, players };
}

const NO_PLAYS = { recorded: false, payoffTest: undefined, runsTest: undefined };

function frequenciesOf(game: Game, plays: readonly Play[]): Frequencies {
  const counts = game.moves.map((moves) => moves.map(() => 0));
  for (const { moves, count = 1, result = 0 } of plays) {
    demand(
      Number.isSafeInteger(count) && count >= 0 && Number.isFinite(result),
      'whole counts and finite results',
    );
    checkOutcome(game, moves).forEach((move, player) => (counts[player]![move]! += count));
  }
  const shares = counts.map((own) => own.map((count) => Rational.of(count)));
  return { shares, plays: shares.map((own) => Rational.sum(own)) };
}

function testPlays(
  analysis: Analysis,
  prediction: Prediction,
  player: number,
  plays: readonly Play[],
  ordered: boolean,
) {
  const { game } = analysis;
  // A result is the first player's, and tells the second's only where their payoffs are opposed.
  const recorded =
    (player === 0 || analysis.constantSum() !== undefined) &&
    plays.every(({ result }) => result !== undefined);
  const tallies = game.moves[player]!.map(() => new Tally());
  const sequence = new Uint32Array(plays.length);
  const inTable = game.payoffs[recorded ? 0 : player]!.map((payoff) => payoff.toNumber());
  let asInTable = true;
  plays.forEach(({ moves, count = 1, result }, index) => {
    const move = (sequence[index] = moves[player]!);
    if (count === 0) return;
    const payoff = inTable[cellOf(game, moves)]!;
    asInTable &&= !recorded || result === payoff;
    tallies[move]!.add(recorded ? result! : payoff, count);
  });
  const inUse = predictedResults(prediction, player, inTable)
    .map((predicted, move) => ({ seen: tallies[move]!, predicted }))
    .filter(({ seen }) => seen.plays > 0);
  const inSequence = ordered && plays.every(({ count = 1 }) => count === 1);
  const counts = tallies.map((tally) => tally.plays);
  return {
    recorded,
    payoffs: tallies.map((tally) => (tally.plays > 0 ? tally.mean : undefined)),
    payoffTest: payoffTest(inUse, asInTable),
    runsTest: inSequence ? runsTest(sequence, counts) : undefined,
  };
}
