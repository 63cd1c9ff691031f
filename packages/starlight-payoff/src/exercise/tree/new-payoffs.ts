import type { TreeExample } from '@payoffwiki/notation';
import { Rational } from '@payoffwiki/solver';
import { analyseTree, type Tree, type TreeAnalysis } from '@payoffwiki/solver/tree';
import { restate } from '../draw/restate.ts';
import { seeded, type Random } from '../draw/random.ts';

/** The search looks at about this many nodes in all, whatever the size of the tree. */
const EFFORT = 8000;
/** Counting the pure equilibria of a larger tree, again and again, would hang the page. */
const MOST_SETS_COUNTED = 10;

/** The same exercise with other payoffs. Labels play no part, so languages agree. */
export function newPayoffs(original: TreeExample, seed: number): TreeExample {
  const random = seeded(`${seed} ${payoffsOf(original.tree).join()}`);
  const tree = drawTree(original.tree, random);
  const spellings = new Map(
    [...original.spellings].filter(([node]) => tree.nodes[node]!.kind === 'chance'),
  );
  const example = {
    ...original,
    tree,
    spellings,
    typed: new Map(),
    letters: undefined,
    expects: [],
  };
  return { ...example, asks: restate(example, analyseTree(tree), random) };
}

/** The first draw that is of the model's kind, or else the one that differs least. */
function drawTree(model: Tree, random: Random): Tree {
  const analysis = analyseTree(model);
  const wanted = traitsOf(analysis);
  const drawLeaf = leafDrawer(analysis, random);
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
  return best.tree;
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

/** Whole numbers, over about the model's range. A constant sum is kept. */
function leafDrawer(analysis: TreeAnalysis, random: Random): () => Rational[] {
  const { tree } = analysis;
  const total = analysis.constantSum();
  const all = payoffsOf(tree).map((payoff) =>
    Math.max(-99, Math.min(99, Math.round(payoff.toNumber()))),
  );
  const leaves = all.length / tree.players.length;
  const width = Math.max(Math.max(...all) - Math.min(...all), leaves + 2);
  const least = total
    ? Math.round((Math.max(...all) + Math.min(...all) - width) / 2)
    : Math.min(...all);
  const draw = () => Rational.of(least + random(width + 1));
  return () => {
    if (!total) return tree.players.map(draw);
    const first = draw();
    return [first, total.minus(first)];
  };
}

function payoffsOf({ nodes }: Tree): Rational[] {
  return nodes.flatMap((node) => (node.kind === 'leaf' ? node.payoffs : []));
}
