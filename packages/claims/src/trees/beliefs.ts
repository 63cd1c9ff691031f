import { Rational } from '@payoffwiki/solver';
import { testProfile, type Behaviour, type Tree } from '@payoffwiki/solver/tree';

const MOST_TRIED = 50;

/** Beliefs at the sets that play does not reach, under which the profile passes. */
export function supportingBeliefs(
  tree: Tree,
  behaviour: Behaviour,
  isWanted: (set: number, belief: readonly Rational[]) => boolean = () => true,
): Map<number, Rational[]> | undefined {
  const tests = testProfile(tree, behaviour);
  const beliefs = new Map<number, Rational[]>();
  for (const [set, { nodes, player }] of tree.sets.entries()) {
    if (nodes.length === 1 || tests.belief(set)) continue;
    // For each node, what each move pays there.
    const pays = nodes.map((node) =>
      tree.nodes[node]!.children.map((child) => tests.payoffs(child)[player]!),
    );
    const belief = beliefsToTry(pays).find(
      (each) => isWanted(set, each) && isBest(behaviour[set]!, each, pays, tree.costs),
    );
    if (!belief) return undefined;
    beliefs.set(set, belief);
  }
  return tests.pbe(beliefs) ? undefined : beliefs;
}

type Pays = readonly (readonly Rational[])[];

/** Certainty of one node, then each belief in two nodes that makes two moves pay the same. */
function beliefsToTry(pays: Pays): Rational[][] {
  const nodes = [...pays.keys()].slice(0, MOST_TRIED);
  const moves = [...pays[0]!.keys()].slice(0, MOST_TRIED);
  const between = (first: number, second: number, share: Rational) =>
    pays.map((_, node) =>
      node === first ? share : node === second ? Rational.ONE.minus(share) : Rational.ZERO,
    );
  const ties = pairsOf(nodes).flatMap(([first, second]) =>
    pairsOf(moves)
      .slice(0, MOST_TRIED)
      .flatMap(([a, b]) => {
        const gap = (node: number) => pays[node]![a]!.minus(pays[node]![b]!);
        if (gap(first).sign * gap(second).sign >= 0) return [];
        return [between(first, second, gap(second).dividedBy(gap(second).minus(gap(first))))];
      }),
  );
  return [...nodes.map((node) => between(node, -1, Rational.ONE)), ...ties];
}

function pairsOf(items: readonly number[]): [number, number][] {
  return items.flatMap((first, at) =>
    items.slice(at + 1).map((second): [number, number] => [first, second]),
  );
}

function isBest(
  mix: readonly Rational[],
  belief: readonly Rational[],
  pays: Pays,
  costs: boolean,
): boolean {
  const expected = mix.map((_, move) =>
    Rational.sum(belief.map((share, node) => share.times(pays[node]![move]!))),
  );
  const isBeaten = (own: Rational) =>
    expected.some((other) => other.compare(own) * (costs ? -1 : 1) > 0);
  return mix.every((chance, move) => chance.sign === 0 || !isBeaten(expected[move]!));
}
