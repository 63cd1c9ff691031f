import type { TreeExample } from '@payoffwiki/notation';
import type { Rational } from '@payoffwiki/solver';
import { analyseTree, type Tree, type TreeAnalysis } from '@payoffwiki/solver/tree';
import { restate } from './restate.ts';
import { seeded, type Random } from './random.ts';
import { Scale } from './scale.ts';

/** The search looks at about this many nodes in all, whatever the size of the tree. */
const EFFORT = 8000;
/** Counting the pure equilibria of a larger tree, again and again, would hang the page. */
const MOST_SETS_COUNTED = 10;
const FEWEST_CHOICES = 10;
const MOST_CHOICES = 100;

export function newTree(
  original: TreeExample,
  seed: number,
): { example: TreeExample; isAlike: boolean } {
  const random = seeded(`${seed} ${payoffsOf(original.tree).join()}`);
  const analysis = analyseTree(original.tree);
  const { drawLeaf, spell } = leafDrawer(original, analysis.constantSum(), random);
  const { tree, gap } = drawTree(analysis, drawLeaf);
  const spellings = new Map(original.spellings);
  for (const [index, node] of tree.nodes.entries()) {
    if (node.kind === 'leaf') spellings.set(index, node.payoffs.map(spell));
  }
  const example = {
    ...original,
    tree,
    spellings,
    expects: [],
  };
  const asks = restate(example, analyseTree(tree), random);
  return { example: { ...example, asks }, isAlike: gap === 0 };
}

/** The first draw that is of the model's kind, or else the one that differs least. */
function drawTree(analysis: TreeAnalysis, drawLeaf: () => Rational[]): { tree: Tree; gap: number } {
  const model = analysis.tree;
  const wanted = traitsOf(analysis);
  let best = { tree: model, gap: Infinity };
  for (let spent = 0; spent < EFFORT && best.gap > 0; spent += model.nodes.length) {
    const nodes = model.nodes.map((node) =>
      node.kind === 'leaf' ? { ...node, payoffs: drawLeaf() } : node,
    );
    const tree = { ...model, nodes };
    if (payoffsOf(tree).join() === payoffsOf(model).join()) continue;
    const traits = traitsOf(analyseTree(tree));
    const gap = traits.reduce((sum, trait, rank) => 2 * sum + Number(trait !== wanted[rank]), 0);
    if (gap < best.gap) best = { tree, gap };
  }
  return best;
}

/** What makes two trees of one shape the same exercise, the weightiest first. */
function traitsOf(analysis: TreeAnalysis): boolean[] {
  const isSmall = analysis.tree.sets.length <= MOST_SETS_COUNTED;
  const isPerfect = analysis.perfectInformation();
  const perfect = isSmall ? analysis.pureSubgamePerfect().count : undefined;
  const hasEmptyThreat = perfect !== undefined && analysis.pureEquilibria().count > perfect;
  return [
    analysis.constantSum() !== undefined,
    perfect === 0n,
    isPerfect ? !analysis.backwardInduction().tied : perfect === 1n,
    hasEmptyThreat,
  ];
}

/** Payoffs on each player's scale, with more to choose from than there are leaves. A constant sum is kept. */
function leafDrawer({ tree, spellings }: TreeExample, total: Rational | undefined, random: Random) {
  const leaves = tree.nodes.flatMap((node, index) =>
    node.kind === 'leaf' ? [{ payoffs: node.payoffs, spellings: spellings.get(index) }] : [],
  );
  const count = Math.min(Math.max(FEWEST_CHOICES, leaves.length + 3), MOST_CHOICES);
  const scales = tree.players.map((_, player) => {
    const typed = {
      payoffs: leaves.map((leaf) => leaf.payoffs[player]!),
      spellings: leaves.map((leaf) => leaf.spellings?.[player]),
    };
    return new Scale(typed, count, total);
  });
  const draw = (scale: Scale) => scale.at(random(count));
  return {
    drawLeaf: (): Rational[] => {
      if (!total) return scales.map(draw);
      const first = draw(scales[0]!);
      return [first, total.minus(first)];
    },
    spell: (payoff: Rational, player: number) => scales[total ? 0 : player]!.spellingOf(payoff),
  };
}

function payoffsOf({ nodes }: Tree): Rational[] {
  return nodes.flatMap((node) => (node.kind === 'leaf' ? node.payoffs : []));
}
