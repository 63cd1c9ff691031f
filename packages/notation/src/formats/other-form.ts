// A format holds either tables or trees, so a game of the other kind is converted for it.
import { CallError } from '@payoffwiki/messages';
import { OutOfBudget } from '@payoffwiki/solver';
import { createTree, Refused, TREE_LIMITS, type NodeInput } from '@payoffwiki/solver/tree';
import type { Example } from '../example.ts';
import { cellCount } from '../faults.ts';
import { treeExampleOf, type TreeExample } from '../tree/example.ts';
import { tableOf } from '../tree/strategic-form.ts';

/** The reduced strategic form, which is what Gambit exports too. */
export function asTable(example: TreeExample): Example {
  const { tree, title } = example;
  if (tree.players.length < 2) throw new CallError({ key: 'efg.tableOfOne' });
  try {
    return { ...tableOf(example, 'reduced'), title };
  } catch (error) {
    if (!(error instanceof Refused || error instanceof OutOfBudget)) throw error;
    throw new CallError({ key: 'efg.tableTooLarge' });
  }
}

/** The players move in turn, and none sees the others' moves. */
export function asTree({ game, title }: Example): TreeExample {
  const { players, moves, payoffs, costs } = game;
  const sizes = moves.map(({ length }) => length);
  const size = sizes.reduce((all, _, player) => all + cellCount(sizes.slice(0, player + 1)), 1);
  if (size > TREE_LIMITS.nodes) {
    throw new CallError({
      key: 'outline.tooLarge',
      values: { limit: { amount: TREE_LIMITS.nodes } },
    });
  }
  let cell = 0;
  function* from(player: number): Generator<NodeInput> {
    if (player === players.length) {
      yield { payoffs: payoffs.map((own) => own[cell]!) };
      cell++;
      return;
    }
    yield { player, moves: moves[player]!, set: `set${player + 1}` };
    for (let move = 0; move < sizes[player]!; move++) yield* from(player + 1);
  }
  return treeExampleOf(createTree({ players, costs, nodes: from(0) }), { title });
}
