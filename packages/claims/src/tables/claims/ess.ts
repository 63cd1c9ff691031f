import { Rational, type Mix } from '@payoffwiki/solver';
import { Budget, solveLinear } from '@payoffwiki/solver/internal';
import type { Numeral, Statement } from '../../answer.ts';
import { CannotJudge } from '../../cannot-judge.ts';
import type { Judge, Question } from '../../judge.ts';
import { isRounded, mixOf, numeralOf, standsFor } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { addsUp, refuteDistribution, requireRational } from '../payoffs-of.ts';

/** Past this, the search for a stable strategy may take too long to be worth a hint. */
const MOST_MOVES_FOR_A_HINT = 12;

export const judge: Judge<'ess'> = {
  several: true,
  solve,
  suggest: (question) =>
    question.game.moves[0]!.length <= MOST_MOVES_FOR_A_HINT ? solve(question) : undefined,
  refute(written, question) {
    requireSymmetric(question);
    if (written.kind === 'none') {
      const [mix] = question.analysis.stableStrategies();
      return mix && { kind: 'uninvadable', player: 0, mix };
    }
    const play = written.kind === 'moves' ? { move: written.moves[0]! } : { mix: written.numbers };
    const mix = mixOf(play, question.game.moves[0]!.length);
    return refuteDistribution(mix) ?? refuteMix(mix, question);
  },
};

function requireSymmetric({ game, analysis }: Question): void {
  if (game.players.length > 2 || analysis.typeMismatch('symmetric'))
    throw new CannotJudge({ key: 'evolution.notSymmetric' });
}

function solve(question: Question): Statement {
  requireSymmetric(question);
  const [mix] = question.analysis.stableStrategies();
  if (!mix) return { kind: 'none' };
  const move = mix.findIndex((share) => share.equals(Rational.ONE));
  return move < 0
    ? { kind: 'numbers', numbers: mix.map(numeralOf) }
    : { kind: 'moves', player: 0, moves: [move] };
}

function refuteMix(written: readonly Numeral[], question: Question): Reason | undefined {
  requireRational(written);
  const meant = isRounded(written) ? balancedMix(written, question) : undefined;
  if (!meant && !addsUp(written)) return { kind: 'too-far' };
  const invasion = question.analysis.invasion(meant ?? written.map(({ value }) => value));
  if (!invasion) return undefined;
  const { mutant: mix, againstResident, againstMutant } = invasion;
  const isTied = againstResident.mutant.equals(againstResident.resident);
  const { resident: from, mutant: to } = isTied ? againstMutant : againstResident;
  if (!isTied) return { kind: 'invaded', player: 0, mix, from, to };
  return from.equals(to)
    ? { kind: 'invaded.drift', player: 0, mix, payoff: againstResident.mutant, to }
    : { kind: 'invaded.tie', player: 0, mix, from, to };
}

/**
 * The only stable mix that rounded digits can stand for. A written 0 is exact, so the moves in use
 * are known, and a stable mix is the only one at which they all pay the same.
 */
function balancedMix(written: readonly Numeral[], { game, analysis }: Question): Mix | undefined {
  const used = [...written.keys()].filter((move) => written[move]!.value.sign !== 0);
  const payoff = (row: number, column: number) => game.payoffs[0]![row * written.length + column]!;
  const equations = used.map((row, index) =>
    used.map((column) =>
      index === 0 ? Rational.ONE : payoff(row, column).minus(payoff(used[0]!, column)),
    ),
  );
  const totals = used.map((_, index) => (index === 0 ? Rational.ONE : Rational.ZERO));
  const shares = solveLinear(equations, totals, new Budget(analysis.options));
  const mix = shares && written.map((_, move) => shares[used.indexOf(move)] ?? Rational.ZERO);
  return mix?.every((share, move) => standsFor(written[move]!, share)) ? mix : undefined;
}
