import type { TreeExample } from '@payoffwiki/notation';
import type { ChanceNode, DecisionNode, Tree } from '@payoffwiki/solver/tree';
import { formula, joined, label, type Inline } from '../document.ts';
import { Names } from '../words/names.ts';
import type { Wording } from '../words/wording.ts';

const MOST_PATHS_NAMED = 3;
const LONGEST_RUN = 3;

/** Names a place in a tree by the moves that lead there, which need no other translation. */
export class TreeNames extends Names {
  readonly #tree: Tree;
  readonly #words: Wording;

  constructor(example: TreeExample, words: Wording) {
    super(example, words);
    this.#tree = example.tree;
    this.#words = words;
  }

  mover(node: DecisionNode | ChanceNode): Inline {
    return node.kind === 'chance' ? this.#words.say('tree.chance') : this.player(node.player);
  }

  moveAt(index: number, move: number): Inline {
    const node = this.#tree.nodes[index] as DecisionNode | ChanceNode;
    const content = label(node.moves[move]!);
    return node.kind === 'chance' ? content : { kind: 'move', player: node.player, content };
  }

  moveIn(set: number, move: number): Inline {
    return this.moveAt(this.#tree.sets[set]!.nodes[0]!, move);
  }

  /** "In → Fight". A long run of one move is counted: "Pass (5 times) → Take". */
  path(index: number): Inline {
    const { nodes } = this.#tree;
    const runs: { name: string; moves: Inline[] }[] = [];
    for (let node = nodes[index]!; node.parent >= 0; node = nodes[node.parent]!) {
      const name = (nodes[node.parent] as DecisionNode | ChanceNode).moves[node.move]!;
      if (runs.at(-1)?.name !== name) runs.push({ name, moves: [] });
      runs.at(-1)!.moves.unshift(this.moveAt(node.parent, node.move));
    }
    const steps = runs
      .reverse()
      .flatMap(({ name, moves }) =>
        moves.length > LONGEST_RUN
          ? [this.#words.say('tree.times', { move: label(name), times: moves.length })]
          : moves,
      );
    return formula(joined(steps, '\u00a0→ '));
  }

  /** "at the start", or "after High → Raise or Low → Raise". */
  where(nodes: readonly number[]): Inline {
    const words = this.#words;
    const isLong = nodes.length > MOST_PATHS_NAMED;
    const later = nodes.filter((node) => node > 0).slice(0, isLong ? 1 : undefined);
    if (later.length === 0) return words.say('tree.atStart');
    const paths = words.list(
      later.map((node) => this.path(node)),
      'disjunction',
    );
    if (isLong) return words.say('tree.afterMany', { paths, total: nodes.length });
    return words.say(nodes[0] === 0 ? 'tree.atStartOrAfter' : 'tree.after', { paths });
  }

  whereSet(set: number): Inline {
    return this.where(this.#tree.sets[set]!.nodes);
  }
}
