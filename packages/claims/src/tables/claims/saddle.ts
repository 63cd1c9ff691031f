import type { Judge } from '../../judge.ts';
import { requireConstantSum } from '../constant-sum.ts';
import { allPureEquilibria } from '../pure-equilibria.ts';

export const judge: Judge<'saddle'> = allPureEquilibria((question) => {
  requireConstantSum(question, { key: 'claim.noSaddles' });
  return question.analysis.pureEquilibria();
}, 'missing-saddle');
