import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, Rational } from '../src/index.ts';
import { analyseTree, testProfile, type Behaviour, type Tree } from '../src/tree/index.ts';
import { product, pure, upTo } from './support/games.ts';
import {
  asBehaviour,
  canGain,
  ends,
  isNash,
  isPerfect,
  payoff,
  pureProfiles,
  slowSubgames,
  trees,
} from './support/trees.ts';

const forAll = <T>(things: fc.Arbitrary<T>, check: (thing: T) => void) =>
  fc.assert(fc.property(things, check), { numRuns: 80 });
const sorted = (items: readonly unknown[]) => [...new Set(items.map(String))].sort();
const payoffsOf = (tree: Tree, behaviour: Behaviour) =>
  tree.players.map((_, player) => payoff(tree, behaviour, player));

test.each([false, true])('pure equilibria and their paths, forgetful: %s', async (forgetful) => {
  await forAll(trees({ forgetful, cells: 64 }), (tree) => {
    const analysis = analyseTree(tree);
    expect(analysis.subgames()).toEqual(slowSubgames(tree));
    const nash = pureProfiles(tree).filter((choices) => isNash(tree, asBehaviour(tree, choices)));
    const perfect = nash.filter((choices) => isPerfect(tree, asBehaviour(tree, choices)));
    for (const [found, expected] of [
      [analysis.pureEquilibria(), nash],
      [analysis.pureSubgamePerfect(), perfect],
    ] as const) {
      expect(found.count).toBe(BigInt(expected.length));
      expect(sorted(found.list(100).map(({ choices, payoffs }) => [choices, payoffs]))).toEqual(
        sorted(expected.map((choices) => [choices, payoffsOf(tree, asBehaviour(tree, choices))])),
      );
      const leaves = expected.flatMap((choices) =>
        ends(tree, asBehaviour(tree, choices)).map(([end]) => end),
      );
      expect(sorted(found.leaves())).toEqual(sorted(leaves));
    }
    if (analysis.perfectInformation())
      expect(perfect).toContainEqual(analysis.backwardInduction().choices);
  });
});

test.each([false, true])(
  'each pure profile has one cell in each strategic form, forgetful: %s',
  async (forgetful) => {
    await forAll(trees({ forgetful, cells: 40 }), (tree) => {
      const analysis = analyseTree(tree);
      for (const form of ['full', 'reduced'] as const) {
        const { game, plans } = analysis.strategicForm(form);
        for (const choices of pureProfiles(tree)) {
          const fitting = plans.map((own, player) =>
            upTo(own.length).filter((plan) =>
              analysis
                .setsOf(player)
                .every((set, k) => (own[plan][k] ?? choices[set]) === choices[set]),
            ),
          );
          expect(fitting.map(({ length }) => length)).toEqual(tree.players.map(() => 1));
          const cell = fitting.reduce((at, [plan], player) => at * plans[player].length + plan, 0);
          expect(game.payoffs.map((own) => own[cell])).toEqual(
            payoffsOf(tree, asBehaviour(tree, choices)),
          );
        }
      }
    });
  },
);

const someMix = (length: number, die: number) =>
  die % 4 === 0 ? upTo(length).map(() => Rational.of(1, length)) : pure(length, die % length);

test('the tests of a profile agree with trying every deviation', async () => {
  const dice = fc.array(fc.nat(35), { minLength: 30, maxLength: 30 });
  await forAll(fc.tuple(trees(), dice), ([tree, thrown]) => {
    const random = tree.sets.map(({ moves }, set) => someMix(moves.length, thrown[set % 30]));
    const equilibria = analyseTree(tree).pureEquilibria().list(6);
    for (const behaviour of [
      random,
      ...equilibria.map(({ choices }) => asBehaviour(tree, choices)),
    ]) {
      const tests = testProfile(tree, behaviour);
      expect(tests.payoffs()).toEqual(payoffsOf(tree, behaviour));
      expect(!tests.nash()).toBe(isNash(tree, behaviour));
      expect(!tests.spe()).toBe(isPerfect(tree, behaviour));
      const beliefs = tree.sets.map(
        ({ nodes }, set) => tests.belief(set) ?? someMix(nodes.length, thrown[29 - (set % 30)]),
      );
      const irrational = tree.sets.some(({ player, nodes }, set) =>
        canGain(
          tree,
          behaviour,
          player,
          nodes.map((node, k) => [node, beliefs[set][k]]),
        ),
      );
      expect(tests.pbe(new Map(beliefs.entries()))?.kind).toBe(
        irrational ? 'better-move' : undefined,
      );
    }
  });
});

test('extreme equilibria are those of the full table, and are marked rightly', async () => {
  await forAll(trees({ players: 2, cells: 64 }), (tree) => {
    const analysis = analyseTree(tree);
    const { equilibria } = analysis.equilibria();
    const table = analyse(analysis.strategicForm('full').game).equilibria().equilibria;
    expect(sorted(equilibria.map(({ payoffs }) => payoffs))).toEqual(
      sorted(table.map(({ payoffs }) => payoffs)),
    );
    for (const { behaviour, payoffs, subgamePerfect } of equilibria) {
      expect(isNash(tree, behaviour)).toBe(true);
      expect(payoffs).toEqual(payoffsOf(tree, behaviour));
      expect(subgamePerfect).toBe(isPerfect(tree, behaviour));
      if (!subgamePerfect)
        expect(lookalikes(tree, behaviour).some((other) => isPerfect(tree, other))).toBe(false);
    }
    expect(isPerfect(tree, analysis.subgamePerfect().behaviour)).toBe(true);
  });
});

/** The profiles that differ only by pure moves at sets that their player's own moves avoid. */
function lookalikes(tree: Tree, behaviour: Behaviour) {
  const avoids = (player: number, index: number): boolean => {
    const { parent, move } = tree.nodes[index];
    const above = tree.nodes[parent];
    if (!above) return false;
    const own = above.kind === 'decision' && above.player === player;
    return (own && behaviour[above.set][move].sign === 0) || avoids(player, parent);
  };
  const options = tree.sets.map(({ player, nodes, moves }) =>
    avoids(player, nodes[0]) ? upTo(moves.length) : [-1],
  );
  return product(options).map((choices) =>
    behaviour.map((mix, set) => (choices[set] < 0 ? mix : pure(mix.length, choices[set]))),
  );
}

test('three players get their pure equilibria, marked rightly', async () => {
  await forAll(trees({ players: 3, cells: 48 }), (tree) => {
    for (const { behaviour, subgamePerfect } of analyseTree(tree).equilibria().equilibria) {
      expect(isNash(tree, behaviour)).toBe(true);
      const candidates = subgamePerfect ? [behaviour] : lookalikes(tree, behaviour);
      expect(candidates.some((other) => isPerfect(tree, other))).toBe(subgamePerfect);
    }
  });
});

test('the sequence form gives the value and a subgame-perfect pair', async () => {
  await forAll(trees({ players: 2, zeroSum: true, cells: 600 }), (tree) => {
    const { behaviour, value } = analyseTree(tree).solution();
    expect(value).toEqual(payoff(tree, behaviour, 0));
    expect(isPerfect(tree, behaviour)).toBe(true);
  });
});
