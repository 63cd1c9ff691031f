import type { Outcome } from '@payoffwiki/solver';
import type { Judge, Question } from '../../judge.ts';
import { requireConstantSum } from '../constant-sum.ts';
import { refuteEquilibrium } from '../equilibria.ts';
import { profileOf } from '../payoffs-of.ts';

function saddlesOf(question: Question): readonly Outcome[] {
  requireConstantSum(question, { key: 'claim.noSaddles' });
  return question.analysis.pureEquilibria();
}

export const judge: Judge<'saddle'> = {
  solve(question) {
    const outcomes = saddlesOf(question);
    return outcomes.length > 0 ? { kind: 'outcomes', outcomes } : { kind: 'none' };
  },
  refute(written, question) {
    const claimed = written.kind === 'outcomes' ? written.outcomes : [];
    const saddles = saddlesOf(question);
    const stray = firstNotIn(claimed, saddles);
    if (stray) {
      const profile = profileOf(
        stray.map((move) => ({ move })),
        question.game,
      );
      return { ...refuteEquilibrium(profile, question)!, kind: 'not-a-saddle', outcome: stray };
    }
    const missing = firstNotIn(saddles, claimed);
    return missing && { kind: 'missing-saddle', outcome: missing };
  },
};

function firstNotIn(outcomes: readonly Outcome[], others: readonly Outcome[]): Outcome | undefined {
  const keys = new Set(others.map(String));
  return outcomes.find((outcome) => !keys.has(String(outcome)));
}
