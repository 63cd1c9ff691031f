import { correlatedWithin } from '@payoffwiki/solver/internal';
import type { Numeral } from '../../answer.ts';
import type { Judge, Question } from '../../judge.ts';
import { intervalOf, isRounded } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { addsUp, refuteDistribution, requireRational } from '../payoffs-of.ts';

export const judge: Judge<'correlated'> = {
  several: true,
  solve({ analysis }) {
    return {
      kind: 'numbers',
      numbers: analysis.bestCorrelated().distribution.map((value) => ({ value })),
    };
  },
  refute({ numbers }, question) {
    requireRational(numbers);
    const fault = refuteDistribution(numbers);
    if (fault) return fault;
    const reason: Reason | undefined = addsUp(numbers)
      ? disobedience(numbers, question)
      : { kind: 'too-far' };
    if (!reason || !isRounded(numbers)) return reason;
    return correlatedWithin(question.analysis, numbers.map(intervalOf)) ? undefined : reason;
  },
};

function disobedience(numbers: readonly Numeral[], { analysis }: Question): Reason | undefined {
  const { incentives } = analysis.correlated(numbers.map(({ value }) => value));
  const broken = incentives.find(({ obeys }) => !obeys);
  if (!broken) return undefined;
  const { player, told, payoffs } = broken;
  const move = broken.alternative!;
  return { kind: 'disobeyed', player, told, move, from: payoffs[told]!, to: payoffs[move]! };
}
