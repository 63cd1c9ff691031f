import type { ChanceNode, DecisionNode } from '@payoffwiki/solver/tree';
import { variable, type Inline } from '../document.ts';
import { labelLines, lettering, type Lettering } from '../figures/lettering.ts';
import { plain } from '../words/plain.ts';
import type { Sketch } from './layout/sketch.ts';
import type { TreeScene } from './scene.ts';

const WIDEST_NAME = 210;
const WIDEST_MOVE = { upright: 130, sideways: 190 };
const MOST_LINES = 3;
/** Longer payoffs stand one above the other in an upright tree. */
const WIDEST_PAYOFFS = 64;

/** Measures the text of every node. */
export function sketchTree(
  scene: TreeScene,
  outlined: readonly number[],
  isUpright: boolean,
): Sketch {
  const { tree, names, amounts } = scene;
  const inOneLine = (leaf: number) => lettering(amounts.series(amounts.leaf(leaf, withItalics)));
  const isStacked =
    isUpright &&
    tree.nodes.some(({ kind }, node) => kind === 'leaf' && inOneLine(node).width > WIDEST_PAYOFFS);

  function textOf(index: number): Lettering[] {
    const node = tree.nodes[index]!;
    if (node.kind === 'leaf')
      return isStacked
        ? amounts.leaf(index, withItalics).map((payoff) => lettering(payoff))
        : [inOneLine(index)];
    const content = names.mover(node);
    // A figure sets a `move` in bold. Here the bold goes to the player, as in a textbook.
    const name: Inline =
      node.kind === 'chance' ? content : { kind: 'move', player: node.player, content };
    return [lettering(name, WIDEST_NAME)];
  }

  function moveOf(index: number, move: number): Lettering[] {
    const node = tree.nodes[index] as DecisionNode | ChanceNode;
    const width = WIDEST_MOVE[isUpright ? 'upright' : 'sideways'];
    const lines: Inline[] = labelLines(node.moves[move]!, width, MOST_LINES);
    if (node.kind === 'decision')
      return lines.map((content) => lettering({ kind: 'player', player: node.player, content }));
    const probability = withItalics(amounts.at(index, move));
    if (isUpright) lines.push(probability);
    else lines.push([lines.pop()!, ' (', probability, ')']);
    return lines.map((line) => lettering(line));
  }

  function sketch(index: number): Sketch {
    const node = tree.nodes[index]!;
    const isShared = node.kind === 'decision' && tree.sets[node.set]!.nodes.length > 1;
    return {
      node: index,
      move: index === 0 ? [] : moveOf(node.parent, node.move),
      text: textOf(index),
      set: isShared ? node.set : undefined,
      isOutlined: outlined.includes(index),
      children: node.children.map(sketch),
    };
  }

  return sketch(0);
}

/** Nothing typesets TeX inside a figure, so a formula is spelt out with its letters in italics. */
function withItalics(amount: Inline): Inline {
  const parts = plain(amount).split(/([\p{Ll}\p{Lu}])/u);
  return parts.map((part, index) => (index % 2 === 0 ? part : variable(part)));
}
