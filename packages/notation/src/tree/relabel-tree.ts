import { excerpt } from '@payoffwiki/messages';
import type { Tree } from '@payoffwiki/solver/tree';
import type { Block } from '../block/block.ts';
import { nearestLabelFix, unknownLabel } from '../block/label-kinds.ts';
import { applyList, isKeyed } from '../block/label-list.ts';
import type { Relabelled } from '../block/relabel.ts';
import type { Labels } from '../example.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { splitList } from '../text/split.ts';
import { movesAt, ownerOf } from './example.ts';
import { isChance } from './line.ts';

/**
 * Applies `players` and `moves`. Keys name the `current` labels or, in a translation, those of the
 * `source`. An outline has read its own `players` already.
 */
export function treeLabels(current: Labels, block: Block, source?: Labels): Relabelled {
  const { draft, settings, faults } = block;
  const rule = source ? 'game-mismatch' : 'bad-block';
  const keys = source ?? current;
  const itemsOf = (span: Span) => splitList(span, settings.decimal);
  const span = draft.outline ? undefined : draft.settings.players;
  const list = { kind: 'player', labels: current.players, keys: keys.players, rule } as const;
  const players = span ? applyList({ ...list, span, items: itemsOf(span) }, faults) : list.labels;

  const [moves, done] = [[...current.moves], new Set<number>()];
  for (const { player, labels: typed } of draft.moves) {
    const name = readLabel(player.text);
    const named = players.includes(name) ? players.indexOf(name) : keys.players.indexOf(name);
    const owner = isChance(player.text) ? players.length : named;
    if (owner < 0) {
      const names = [...keys.players, 'chance'];
      const fix = nearestLabelFix(player, names);
      faults.report(player, unknownLabel('player', name, names), 'bad-block', fix);
    } else if (done.size === done.add(owner).size) {
      faults.report(player, { key: 'labels.movesTwice', values: { name: excerpt(name) } });
    } else {
      const own = { kind: 'move', labels: moves[owner]!, keys: keys.moves[owner]!, rule } as const;
      moves[owner] = applyList({ ...own, span: typed, items: itemsOf(typed) }, faults);
    }
  }
  return {
    players,
    moves,
    positional: draft.moves.some(({ labels }) => !isKeyed(itemsOf(labels))),
  };
}

/** The same tree under other labels, which are in the order of its own. */
export function withLabels(tree: Tree, { players, moves }: Labels): Tree {
  const labelsAt = (node: number) => {
    const own = moves[ownerOf(tree.nodes[node]!, tree)]!;
    return movesAt(tree, node).map((move) => own[move]!);
  };
  const sets = tree.sets.map((set) => ({ ...set, moves: labelsAt(set.nodes[0]!) }));
  const nodes = tree.nodes.map((node, index) => {
    if (node.kind === 'leaf') return node;
    return { ...node, moves: node.kind === 'chance' ? labelsAt(index) : sets[node.set]!.moves };
  });
  return { ...tree, players, nodes, sets };
}
