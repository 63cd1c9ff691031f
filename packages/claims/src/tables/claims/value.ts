import type { Judge } from '../../judge.ts';
import { amount } from '../amount.ts';
import { requireConstantSum } from '../constant-sum.ts';

export const judge: Judge<'value'> = amount((question) => {
  requireConstantSum(question, { key: 'claim.noValue' });
  const { value, strategies } = question.analysis.solution();
  return [value, { kind: 'optimal-mixes', plays: strategies }];
});
