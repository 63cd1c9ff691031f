import type { Judge } from '../../judge.ts';
import { amount } from '../amount.ts';

export const judge: Judge<'maximin'> = amount(({ analysis, player }) => {
  const { payoff, moves } = analysis.maximin(player);
  return [payoff, { kind: 'worst-case', player, move: moves[0]!, payoff }];
});
