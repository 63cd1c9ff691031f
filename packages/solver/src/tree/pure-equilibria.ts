import type { Budget } from '../budget.ts';
import { gainsOf } from '../gains.ts';
import { cellOf } from '../game.ts';
import { STEPS_PER_KEPT_BYTE } from '../linear/integers.ts';
import { pureEquilibria as pureCells } from '../pure-equilibria.ts';
import { Rational } from '../rational.ts';
import { expectation, preference, RATIONALS } from './arithmetic.ts';
import type { Payoffs } from './backward-induction.ts';
import { combinations, pieceOf, type Piece } from './piece.ts';
import { product } from './plans.ts';
import { byPayoffs, countOf, summary, type Result, type Way } from './pure-results.ts';
import { planReader, playOut, strategicForm } from './strategic-form.ts';
import { standsAlone } from './structure.ts';
import type { ChanceNode, DecisionNode, Tree } from './tree.ts';
import type { Plan, PureEquilibria } from './types.ts';

type Results = readonly Result[];
type Found = [Payoffs, Way][];

const STEPS_PER_WAY = 300 * STEPS_PER_KEPT_BYTE;

/**
 * The pure profiles that are equilibria of each of these subgames, of which the first is the whole
 * game. `required` keeps only those that make the given moves, by set.
 */
export function pureEquilibria(
  tree: Tree,
  subgames: readonly number[],
  budget: Budget,
  required: Plan = [],
): PureEquilibria {
  const fits = ({ moves }: Way) =>
    moves.every(([set, move]) => move === undefined || (required[set] ?? move) === move);
  const roots = new Set(subgames);
  const results = tree.nodes.map((node, leaf): Results =>
    node.kind === 'leaf' ? [{ payoffs: node.payoffs, count: 1n, ways: [], leaf }] : [],
  );
  for (const root of subgames.toReversed()) {
    const node = tree.nodes[root]!;
    const options = node.children.map((child) => results[child]!);
    if (!standsAlone(tree, node, roots)) {
      const piece = pieceOf(tree, root, (index) => roots.has(index));
      results[root] = byPayoffs(ofPiece(piece, results, budget).filter(([, way]) => fits(way)));
    } else if (node.kind === 'chance') results[root] = ofChance(node, options, budget);
    else if (node.kind === 'decision') {
      results[root] = byPayoffs(
        ofDecision(tree, node, options, budget).filter(([, way]) => fits(way)),
      );
    }
    if (results[root]!.length === 0) return summary(tree, []);
  }
  return summary(tree, results[0]!);
}

/** A result can be chosen if each other move has a result that is no better for the mover. */
function ofDecision(
  tree: Tree,
  node: DecisionNode,
  options: readonly Results[],
  budget: Budget,
): Found {
  const worth = (result: Result) => result.payoffs[node.player]!;
  const noBetter = (level: Rational) =>
    options.map((own) => own.filter((result) => preference(tree, worth(result), level) <= 0));
  const least = options
    .map((own) => own.map(worth).reduce((a, b) => (preference(tree, a, b) > 0 ? b : a)))
    .reduce((a, b) => (preference(tree, a, b) < 0 ? b : a));

  const levels = new Map<string, { counts: bigint[]; all: bigint }>();
  const found: Found = [];
  options.forEach((own, move) => {
    for (const result of own) {
      const level = worth(result);
      if (preference(tree, level, least) < 0) continue;
      const key = level.toString();
      if (!levels.has(key)) {
        budget.spend(100 * options.reduce((sum, { length }) => sum + length, 0));
        const counts = noBetter(level).map(countOf);
        levels.set(key, { counts, all: product(counts) });
      }
      const { counts, all } = levels.get(key)!;
      budget.spend(found.length > 0 ? STEPS_PER_WAY : 1000);
      const count = (all / counts[move]!) * result.count;
      const allowed = () => noBetter(level).with(move, [result]);
      found.push([
        result.payoffs,
        { count, moves: [[node.set, move]], reached: [result], allowed },
      ]);
    }
  });
  return found;
}

/** Adds the branches one at a time, so that equal sums merge early. */
function ofChance(
  { probabilities }: ChanceNode,
  options: readonly Results[],
  budget: Budget,
): Results {
  const payoffs = options[0]![0]!.payoffs.map(() => Rational.ZERO);
  let sums: Results = [{ payoffs, count: 1n, ways: [] }];
  probabilities.forEach((share, move) => {
    const pairs = sums.length * options[move]!.length;
    budget.spend(pairs > 1 ? pairs * STEPS_PER_WAY : 1000);
    sums = byPayoffs(
      [...combinations([sums, options[move]!])].map((pair) => {
        const [sum, result] = pair as [Result, Result];
        const way = {
          count: sum.count * result.count,
          moves: [],
          reached: share.sign > 0 ? pair : [sum],
          allowed: () => [[sum], [result]],
        };
        return [expectation([Rational.ONE, share], [sum.payoffs, result.payoffs], RATIONALS), way];
      }),
    );
  });
  return sums;
}

/** Searches the piece's reduced strategic form, once for each way to end its smaller subgames. */
function ofPiece(piece: Piece, results: readonly Results[], budget: Budget): Found {
  const found: Found = [];
  for (const endings of combinations(piece.cuts.map((cut) => results[cut]!))) {
    const atCut = new Map(piece.cuts.map((cut, k) => [cut, endings[k]!]));
    const resultAt = (node: number) => atCut.get(node) ?? results[node]![0]!;
    const tree = piece.withPayoffs((cut) => resultAt(cut).payoffs);
    const { game, plans } = strategicForm(tree, 'reduced', budget);
    const moveAt = planReader(tree, plans);
    const allowed = () => endings.map((ending) => [ending]);
    for (const outcome of pureCells(gainsOf(game))) {
      budget.spend(STEPS_PER_WAY + 40 * STEPS_PER_KEPT_BYTE * piece.sets.length);
      const moves = piece.sets.map((set, own) => [set, moveAt(outcome, own)] as const);
      const free = tree.sets.filter((_, own) => moveAt(outcome, own) === undefined);
      const count = product([
        ...free.map((set) => BigInt(set.moves.length)),
        ...endings.map((ending) => ending.count),
      ]);
      const { leaves } = playOut(tree, (set) => moveAt(outcome, set)!, budget);
      const reached = leaves.map((leaf) => resultAt(piece.nodes[leaf]!));
      const payoffs = game.payoffs.map((own) => own[cellOf(game, outcome)]!);
      found.push([payoffs, { count, moves, reached, allowed }]);
    }
  }
  return found;
}
