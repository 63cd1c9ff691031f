import { Rational } from '@payoffwiki/solver';
import type { Judge, Question } from '../../judge.ts';
import type { Reason } from '../../reason.ts';
import { requireConstantSum } from '../constant-sum.ts';

function favoured(question: Question): [number | undefined, Reason] {
  const total = requireConstantSum(question, { key: 'claim.noFavourite' });
  const { value, favoured: player } = question.analysis.solution();
  const kind = total.sign === 0 ? 'even-split.zero' : 'even-split';
  return [player, { kind, value, half: total.dividedBy(Rational.of(2)) }];
}

export const judge: Judge<'favours'> = {
  solve(question) {
    const [player] = favoured(question);
    return player === undefined ? { kind: 'none' } : { kind: 'player', player };
  },
  refute(written, question) {
    const [player, reason] = favoured(question);
    return player === (written.kind === 'player' ? written.player : undefined) ? undefined : reason;
  },
};
