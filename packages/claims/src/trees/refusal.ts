import { excerpt, type Message } from '@payoffwiki/messages';
import type { TreeExample } from '@payoffwiki/notation';
import type { Refusal, Tree } from '@payoffwiki/solver/tree';
import { CannotJudge } from '../cannot-judge.ts';

/** What a question needs and this tree lacks. */
export function refusalMessage(refusal: Refusal, { tree, game }: TreeExample): Message {
  if (refusal.needs === 'smaller-table')
    return { key: 'refused.largeTable', values: { limit: { amount: refusal.limit } } };
  if (!('set' in refusal)) {
    if (refusal.needs === 'constant-sum' && game.players.length === 2)
      return { key: 'refused.constantSum' };
    return { key: 'refused.twoPlayers', values: { players: game.players.length } };
  }
  const { player, name = '' } = tree.sets[refusal.set]!;
  const values = { player: excerpt(game.players[player]!), name: excerpt(name) };
  return { key: refusal.needs === 'perfect-recall' ? 'refused.recall' : 'refused.hidden', values };
}

/** A belief that is only missing does not show that a profile is no equilibrium. */
export function beliefNeeded(set: number, { sets }: Tree): CannotJudge {
  const values = { name: excerpt(sets[set]!.name ?? '') };
  return new CannotJudge({ key: 'strategy.beliefNeeded', values });
}
