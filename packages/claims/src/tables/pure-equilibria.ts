import type { Outcome } from '@payoffwiki/solver';
import type { Stated } from '../answer.ts';
import type { JudgeOf, Question } from '../judge.ts';
import { refuteEquilibrium } from './equilibria.ts';
import { profileOf } from './payoffs-of.ts';

/** A claim that lists every pure equilibrium. `missing` is the reason for one that it leaves out. */
export function allPureEquilibria(
  find: (question: Question) => readonly Outcome[],
  missing: 'missing-saddle' | 'missing-equilibrium',
): JudgeOf<Stated<'outcomes' | 'none'>> {
  return {
    solve(question) {
      const outcomes = find(question);
      return outcomes.length > 0 ? { kind: 'outcomes', outcomes } : { kind: 'none' };
    },
    refute(written, question) {
      const claimed = written.kind === 'outcomes' ? written.outcomes : [];
      const all = find(question);
      const stray = firstNotIn(claimed, all);
      if (stray) {
        const plays = stray.map((move) => ({ move }));
        const deviation = refuteEquilibrium(profileOf(plays, question.game), question)!;
        return { ...deviation, kind: 'not-a-saddle', outcome: stray };
      }
      const outcome = firstNotIn(all, claimed);
      return outcome && { kind: missing, outcome };
    },
  };
}

function firstNotIn(outcomes: readonly Outcome[], others: readonly Outcome[]): Outcome | undefined {
  const keys = new Set(others.map(String));
  return outcomes.find((outcome) => !keys.has(String(outcome)));
}
