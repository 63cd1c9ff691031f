import { cached } from '../cached.ts';
import type { Rational } from '../rational.ts';
import { checkMix, demand } from '../validate.ts';
import { expectation, orRationals, sumOf, type Arithmetic } from './arithmetic.ts';
import { betterMove, visitSets, type Play } from './best-reply.ts';
import { irrationalMove, withoutBelief } from './sequential-rationality.ts';
import { demandRecall, forgetfulSet, subgames } from './structure.ts';
import type { Behaviour, Tree, TreeNode } from './tree.ts';
import type { BadBelief, BetterMove, ProfileTests } from './types.ts';

/** With an `arithmetic`, the caller must make sure that each mix and belief holds probabilities. */
export function testProfile(tree: Tree, behaviour: Behaviour): ProfileTests;
export function testProfile<N>(
  tree: Tree<N>,
  behaviour: Behaviour<N>,
  arithmetic: Arithmetic<N>,
): ProfileTests<N>;
export function testProfile<N>(
  tree: Tree<N>,
  behaviour: Behaviour<N>,
  arithmetic?: Arithmetic<N>,
): ProfileTests<N> {
  const { nodes, sets } = tree;
  const numbers = orRationals(arithmetic);
  const check = (mix: readonly N[] | undefined, length: number) => {
    demand(mix?.length === length, `a list of ${length} probabilities`);
    if (!arithmetic) checkMix(mix as readonly Rational[], length);
  };
  demand(behaviour.length === sets.length, `a mix for each of the ${sets.length} sets`);
  sets.forEach(({ moves }, set) => check(behaviour[set], moves.length));

  const play = { tree, behaviour, numbers };
  const values = cached(() => nodeValues(play));
  const reaches = cached(() => nodeReaches(play));
  const withRecall = cached(() => demandRecall(forgetfulSet(tree)));

  function belief(set: number): N[] | undefined {
    const weights = sets[set]!.nodes.map((node) => reaches()[node]!);
    const total = sumOf(weights, numbers);
    if (numbers.compare(total, numbers.zero) === 0) return undefined;
    return weights.map((weight) => numbers.dividedBy(weight, total));
  }

  function pbe(stated: ReadonlyMap<number, readonly N[]> = new Map()) {
    withRecall();
    const beliefs: (readonly N[] | undefined)[] = [];
    for (const [set, { nodes: members }] of sets.entries()) {
      const own = stated.get(set);
      if (own) check(own, members.length);
      const bayes = members.length === 1 ? [numbers.one] : belief(set);
      if (bayes && own?.some((share, k) => numbers.compare(share, bayes[k]!) !== 0)) {
        return { kind: 'not-bayes', set, bayes } satisfies BadBelief<N>;
      }
      beliefs.push(bayes ?? own);
    }
    const missing = [...sets.keys()].filter((set) => !beliefs[set]);
    return irrationalMove(play, beliefs) ?? withoutBelief(play, missing, values);
  }

  return {
    payoffs: (node = 0) => values()[node]!,
    reach: (node) => reaches()[node]!,
    belief,
    nash: cached(() => {
      withRecall();
      return deviation(play, 0, () => undefined);
    }),
    // It is enough to test each subgame with those inside it replaced by what they pay.
    spe: cached(() => {
      withRecall();
      const [roots, payoffs] = [new Set(subgames(tree)), values()];
      for (let root = nodes.length - 1; root >= 0; root--) {
        const ending = (node: number) =>
          node !== root && roots.has(node) ? payoffs[node] : undefined;
        const found = roots.has(root) && deviation(play, root, ending);
        if (found) return found;
      }
      return undefined;
    }),
    pbe,
  };
}

function mixAt<N>({ behaviour }: Play<N>, node: TreeNode<N>): readonly N[] {
  return node.kind === 'leaf'
    ? []
    : node.kind === 'chance'
      ? node.probabilities
      : behaviour[node.set]!;
}

function nodeValues<N>(play: Play<N>): (readonly N[])[] {
  const { nodes } = play.tree;
  const values = nodes.map((node) => (node.kind === 'leaf' ? node.payoffs : []));
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index]!;
    if (node.kind === 'leaf') continue;
    const options = node.children.map((child) => values[child]!);
    values[index] = expectation(mixAt(play, node), options, play.numbers);
  }
  return values;
}

function nodeReaches<N>(play: Play<N>): N[] {
  const { tree, numbers } = play;
  const reaches: N[] = [];
  for (const { parent, move } of tree.nodes) {
    const above = tree.nodes[parent];
    reaches.push(above ? numbers.times(reaches[parent]!, mixAt(play, above)[move]!) : numbers.one);
  }
  return reaches;
}

function deviation<N>(
  play: Play<N>,
  root: number,
  ending: (node: number) => readonly N[] | undefined,
): BetterMove<N> | undefined {
  for (const player of play.tree.players.keys()) {
    for (const visit of visitSets(play, player, [[root, play.numbers.one]], ending)) {
      const found = visit.onPath && betterMove(play, visit, root);
      if (found) return found;
    }
  }
  return undefined;
}
