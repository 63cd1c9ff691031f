import type { Judge } from '../../judge.ts';
import { amount } from '../amount.ts';
import { average, movePayoffs, profileOf } from '../payoffs-of.ts';

export const judge: Judge<'payoff'> = amount((question) => {
  const { game, player, plays } = question;
  const profile = profileOf(plays, game);
  const payoffs = movePayoffs(question, player, profile);
  return [average(profile[player]!, payoffs), { kind: 'move-payoffs', player, payoffs }];
});
