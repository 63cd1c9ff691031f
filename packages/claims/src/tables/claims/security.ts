import type { Judge } from '../../judge.ts';
import { amount } from '../amount.ts';

export const judge: Judge<'security'> = amount(({ analysis, player }) => {
  const { payoff, mix } = analysis.security(player);
  return [payoff, { kind: 'secured-by', player, mix }];
});
