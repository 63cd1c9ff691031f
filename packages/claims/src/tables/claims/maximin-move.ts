import type { Judge } from '../../judge.ts';

export const judge: Judge<'maximin-move'> = {
  solve: ({ analysis, player }) => ({
    kind: 'moves',
    player,
    moves: analysis.maximin(player).moves,
  }),
  refute({ moves }, { analysis, player }) {
    const { payoff } = analysis.maximin(player);
    const extremes = analysis.extremes(player);
    const move = moves.find((each) => !extremes[each]!.worst.equals(payoff));
    return move === undefined
      ? undefined
      : { kind: 'worst-case', player, move, payoff: extremes[move]!.worst };
  },
};
