import { CannotJudge } from '../../cannot-judge.ts';
import type { Judge } from '../../judge.ts';
import { amount } from '../amount.ts';

export const judge: Judge<'minimax'> = amount(({ analysis, game, player }) => {
  const players = game.players.length;
  if (players !== 2) throw new CannotJudge({ key: 'claim.minimaxPlayers', values: { players } });
  const { payoff, moves } = analysis.minimax(player);
  return [payoff, { kind: 'held-to', player, move: moves[0]!, payoff }];
});
