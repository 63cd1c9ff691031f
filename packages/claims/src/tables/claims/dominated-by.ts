import { Rational, type Mix } from '@payoffwiki/solver';
import type { Numeral } from '../../answer.ts';
import type { Judge, Question } from '../../judge.ts';
import { isRounded } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { counterexample, isWeak } from '../domination.ts';
import { addsUp, refuteDistribution, requireRational } from '../payoffs-of.ts';
import { bestMargin } from '../rounded/dominator.ts';

export const judge: Judge<'dominated-by'> = {
  several: true,
  solve(question) {
    const [first] = dominatorsOf(question);
    if (first === undefined) return { kind: 'none' };
    if (typeof first === 'number')
      return { kind: 'moves', player: question.player, moves: [first] };
    return { kind: 'numbers', numbers: first.map((value) => ({ value })) };
  },
  refute(written, question) {
    const { player, move } = question;
    if (written.kind === 'numbers') return refuteMix(written.numbers, question);
    const dominators = dominatorsOf(question);
    if (written.kind === 'moves') {
      const known = new Set(dominators);
      const stray = written.moves.find((by) => !known.has(by));
      return stray === undefined
        ? undefined
        : (counterexample(stray, question) ?? { kind: 'differs' });
    }
    return dominators.length > 0
      ? { kind: 'dominated', player, move, by: dominators[0]! }
      : undefined;
  },
};

function dominatorsOf({ analysis, player, move, dominance }: Question): (number | Mix)[] {
  return analysis.dominators(player, move, dominance).map(({ by }) => by);
}

function refuteMix(mix: readonly Numeral[], question: Question): Reason | undefined {
  requireRational(mix);
  const fault = refuteDistribution(mix);
  if (fault) return fault;
  if (mix[question.move]!.value.equals(Rational.ONE)) return { kind: 'differs' };
  const reason: Reason | undefined = addsUp(mix)
    ? counterexample(
        mix.map(({ value }) => value),
        question,
      )
    : { kind: 'too-far' };
  const margin =
    reason && reason.kind !== 'tied' && isRounded(mix) ? bestMargin(mix, question) : undefined;
  return margin && (isWeak(question) || margin.sign > 0) ? undefined : reason;
}
