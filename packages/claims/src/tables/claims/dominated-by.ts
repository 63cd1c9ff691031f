import { Rational, type Domination, type Mix } from '@payoffwiki/solver';
import type { Numeral } from '../../answer.ts';
import type { Judge, Question } from '../../judge.ts';
import { isRounded } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { addsUp, preference, refuteDistribution, requireRational } from '../payoffs-of.ts';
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

function isWeak({ analysis, dominance }: Question): boolean {
  return dominance ? dominance === 'weak' : analysis.constantSum() !== undefined;
}

function compareWith(by: number | Mix, { analysis, game, player, move }: Question) {
  const domination: Domination = { player, move, by, relation: 'weak' };
  return analysis.comparisons(
    domination,
    game.moves.map((moves) => [...moves.keys()]),
  );
}

function counterexample(by: number | Mix, question: Question): Reason | undefined {
  const least = isWeak(question) ? 0 : 1;
  const failed = compareWith(by, question).find(
    ({ dominated, dominating }) => preference(question.game, dominating, dominated) < least,
  );
  if (!failed) return undefined;
  const { against: outcome, dominated: own, dominating: other } = failed;
  return { kind: 'not-dominated', player: question.player, outcome, by, own, other };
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
  const margin = reason && isRounded(mix) ? bestMargin(mix, question) : undefined;
  return margin && (isWeak(question) || margin.sign > 0) ? undefined : reason;
}
