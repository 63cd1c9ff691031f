import type { RiskProduct } from '@payoffwiki/solver';
import { CannotJudge } from '../../cannot-judge.ts';
import type { Judge, Question } from '../../judge.ts';

function productsOf({ analysis }: Question): [RiskProduct, RiskProduct] {
  const [first, second] = analysis.riskProducts();
  if (!first || !second) throw new CannotJudge({ key: 'risk.needsTwoStrict' });
  return [first, second];
}

export const judge: Judge<'risk-dominant'> = {
  solve(question) {
    const [first, second] = productsOf(question);
    if (first.product.equals(second.product)) return { kind: 'none' };
    return { kind: 'outcomes', outcomes: [first.outcome] };
  },
  refute(written, question) {
    const [first, second] = productsOf(question);
    const right = first.product.equals(second.product) ? [] : [first.outcome];
    const claimed = written.kind === 'outcomes' ? written.outcomes : [];
    if (claimed.join('|') === right.join('|')) return undefined;
    return {
      kind: 'risk-products',
      better: first.outcome,
      to: first.product,
      outcome: second.outcome,
      from: second.product,
    };
  },
};
