import { describe, expect, test } from 'vitest';
import { Rational } from '../src/index.ts';
import {
  analyseTree,
  createTree,
  pathTo,
  pureBehaviour,
  testProfile,
  treeJson,
  type Arithmetic,
  type NodeInput,
} from '../src/tree/index.ts';
import { plain, upTo } from './support/games.ts';
import { chance, decide, leaf, mixes, number, treeOf } from './support/trees.ts';

const ENTRY = treeOf(
  decide(0, { Out: leaf(1, 4), In: decide(1, { Fight: leaf(0, 0), Share: leaf(2, 2) }) }),
);

function poker(stake: bigint | number = 2) {
  const hand = (sign: string, other: string) =>
    decide(0, {
      Raise: decide(1, { Call: leaf(sign + stake, other + stake), Fold: leaf(1, -1) }, 'raised'),
      Check: leaf(`${sign}1`, `${other}1`),
    });
  return treeOf(chance('1/2 1/2', { High: hand('+', '-'), Low: hand('-', '+') }));
}

const guess = (win: NodeInput[], lose: NodeInput[], set: string) =>
  decide(0, { H: decide(1, { h: win, t: lose }, set), T: decide(1, { h: lose, t: win }, set) });

const thrown = (question: () => unknown) => {
  try {
    return question();
  } catch (error) {
    return (error as { fault?: object }).fault ?? (error as { refusal?: object }).refusal;
  }
};

describe('making a tree', () => {
  const fork = (player: number, ...moves: string[]) =>
    decide(player, Object.fromEntries(moves.map((move) => [move, leaf(0, 0)])), 'x');
  const chain = (levels: number) => [
    ...upTo(levels).map(() => ({ player: 0, moves: ['a'] })),
    ...leaf(1, 2),
  ];

  test.each([
    [decide(0, { a: fork(0, 'c'), b: fork(1, 'c') }), { kind: 'set-players', node: 3, first: 1 }],
    [decide(0, { a: fork(1, 'c'), b: fork(1, 'd') }), { kind: 'set-moves', node: 3, first: 1 }],
    [chance('1/2 1/3', { a: leaf(0, 0), b: leaf(0, 0) }), { kind: 'probability-sum', node: 0 }],
    [
      chance('2 -1', { a: leaf(0, 0), b: leaf(0, 0) }),
      { kind: 'negative-probability', node: 0, move: 1 },
    ],
    [[{ player: 0, moves: ['a', 'a'] }], { kind: 'repeated-move', node: 0, move: 1 }],
    [decide(0, { a: leaf(1) }), { kind: 'shape', node: 1 }],
    [decide(0, { a: leaf(1, 1), b: [] }), { kind: 'shape', node: 0 }],
    [chain(1001), { kind: 'too-deep', node: 1001 }],
  ])('fault %#', (nodes, fault) => {
    expect(thrown(() => treeOf(nodes))).toEqual(fault);
  });

  test("a node's branches follow the order of its set's moves", () => {
    const tree = treeOf(decide(0, { a: fork(1, 'c', 'd'), b: fork(1, 'd', 'c') }));
    expect(tree.nodes[4].children).toEqual([6, 5]);
    expect(pathTo(tree, 5)).toEqual(['b', 'd']);
  });
});

test('a threat that is not credible fails in its subgame', () => {
  const threat = testProfile(ENTRY, pureBehaviour(ENTRY, [0, 0]));
  expect(threat.nash()).toBeUndefined();
  expect(plain(threat.spe())).toMatchObject({
    subgame: 2,
    set: 1,
    played: 0,
    from: '0',
    move: 1,
    to: '2',
  });
  expect(
    treeJson(analyseTree(ENTRY)).equilibria.map((each) => [
      each.strategies.join(' | '),
      each.subgamePerfect,
    ]),
  ).toEqual([
    ['1,0 | 1,0', false],
    ['0,1 | 0,1', true],
    ['1,0 | 1/2,1/2', false],
  ]);
});

test('a deviation may need two changes', () => {
  const tree = treeOf(decide(0, { a: leaf(1), b: decide(0, { c: leaf(0), d: leaf(2) }) }), ['A']);
  expect(plain(testProfile(tree, pureBehaviour(tree, [0, 0])).nash())).toMatchObject({
    set: 0,
    from: '1',
    to: '2',
    changesLater: true,
  });
});

test('beliefs follow Bayes’s rule, and are asked for where it is silent', () => {
  const bluff = testProfile(poker(), mixes('1 0', '2/3 1/3', '1/3 2/3'));
  expect(plain(bluff.belief(1))).toEqual(['3/4', '1/4']);
  expect(bluff.pbe()).toBeUndefined();
  expect(bluff.pbe(new Map([[1, mixes('1/2 1/2')[0]]]))).toMatchObject({
    kind: 'not-bayes',
    set: 1,
  });
  // No belief of Bo's would make it right to check with a high card.
  expect(testProfile(poker(), mixes('0 1', '1 0', '0 1')).pbe()).toMatchObject({
    kind: 'better-move',
    set: 0,
  });
  expect(() => testProfile(poker(), mixes('1 1', '1 0', '0 1'))).toThrow(/sum of 1/);
});

test('a profile is tested in any exact arithmetic', () => {
  const integers: Arithmetic<bigint> = {
    zero: 0n,
    one: 1n,
    plus: (a, b) => a + b,
    times: (a, b) => a * b,
    dividedBy: (a, b) => a / b,
    compare: (a, b) => Number(a - b),
  };
  const nodes = [{ player: 0, moves: ['a', 'b'] }, { payoffs: [3n] }, { payoffs: [5n] }];
  const tree = createTree({ players: ['A'], nodes }, integers);
  expect(testProfile(tree, [[1n, 0n]], integers).spe()).toMatchObject({ from: 3n, to: 5n });
});

test('backward induction shows its steps and its ties', () => {
  const tree = treeOf(decide(0, { a: leaf(1, 0), b: decide(1, { c: leaf(0, 3), d: leaf(2, 3) }) }));
  const analysis = analyseTree(tree);
  const induction = analysis.backwardInduction();
  expect([induction.tied, induction.steps().map(({ node, best }) => [node, best])]).toEqual([
    true,
    [
      [2, [0, 1]],
      [0, [0]],
    ],
  ]);
  expect(
    analysis
      .pureSubgamePerfect()
      .leaves()
      .map((end) => pathTo(tree, end)),
  ).toEqual([['a'], ['b', 'd']]);
});

test('a centipede of 1,000 levels needs no strategic form', () => {
  const nodes = upTo(1000).flatMap((level) => [
    { player: level % 2, moves: ['Take', 'Pass'] },
    ...(level % 2 ? leaf(level, level + 2) : leaf(level + 2, level)),
  ]);
  const tree = treeOf([...nodes, ...leaf(1002, 1000)]);
  const analysis = analyseTree(tree);
  const { choices, payoffs } = analysis.backwardInduction();
  expect(plain(payoffs)).toEqual(['2', '0']);
  expect(analysis.pureSubgamePerfect().list(2)).toEqual([{ choices, payoffs }]);
  const tests = testProfile(tree, pureBehaviour(tree, choices));
  expect([tests.nash(), tests.spe(), tests.pbe()]).toEqual([undefined, undefined, undefined]);
  expect(thrown(() => analysis.strategicForm('full'))).toMatchObject({
    needs: 'smaller-table',
    cells: 2n ** 1000n,
  });
});

describe('a subgame with only a mixed equilibrium', () => {
  const outside = (pay: number | string) =>
    analyseTree(treeOf(decide(0, { Out: leaf(pay, 9), In: guess(leaf(4, 0), leaf(0, 4), 'x') })));

  test('gets its subgame-perfect one, though that is not extreme', () => {
    const { equilibria } = treeJson(outside(3));
    expect(equilibria.map(({ subgamePerfect }) => subgamePerfect)).toEqual([false, false, true]);
    expect(equilibria[2]).toMatchObject({
      strategies: [
        [
          ['1', '0'],
          ['1/2', '1/2'],
        ],
        [['1/2', '1/2']],
      ],
      extreme: false,
    });
  });

  test('is mixed by a player who stays out of it, where that makes an extreme one perfect', () => {
    const { equilibria } = outside(2).equilibria();
    expect(
      equilibria.map(({ behaviour, subgamePerfect }) => `${behaviour.join(' ')} ${subgamePerfect}`),
    ).toEqual(['1,0 1/2,1/2 1/2,1/2 true', '0,1 1/2,1/2 1/2,1/2 true']);
  });
});

test('questions that do not fit are refused', () => {
  const driver = treeOf(
    decide(0, { Exit: leaf(0), On: decide(0, { Exit: leaf(4), On: leaf(1) }, 'x') }, 'x'),
    ['A'],
  );
  const recall = { needs: 'perfect-recall', set: 0 };
  expect(thrown(() => analyseTree(driver).equilibria())).toEqual(recall);
  expect(thrown(() => testProfile(driver, mixes('1 0')).nash())).toEqual(recall);
  expect(testProfile(driver, mixes('1/3 2/3')).payoffs()).toEqual([number('4/3')]);
  expect(thrown(() => analyseTree(poker()).backwardInduction())).toEqual({
    needs: 'perfect-information',
    set: 1,
  });
  expect(thrown(() => analyseTree(ENTRY).solution())).toEqual({ needs: 'constant-sum' });
});

describe('the sequence form', () => {
  function kuhn(cards: number) {
    const hand = (a: number, b: number) => {
      const won = (stake: number) => leaf(stake, -stake);
      const sign = Math.sign(a - b);
      const late = decide(0, { Fold: won(-1), Call: won(2 * sign) }, `late${a}`);
      return decide(
        0,
        {
          Check: decide(1, { Check: won(sign), Bet: late }, `checked${b}`),
          Bet: decide(1, { Fold: won(1), Call: won(2 * sign) }, `bet${b}`),
        },
        `first${a}`,
      );
    };
    const deals = upTo(cards).flatMap((a) =>
      upTo(cards).flatMap((b) => (a === b ? [] : [[`${a}-${b}`, hand(a, b)]])),
    );
    return treeOf(
      chance(deals.map(() => `1/${deals.length}`).join(' '), Object.fromEntries(deals)),
    );
  }

  test.each([
    [3, '-1/18'],
    [13, '-5/78'],
  ])('solves Kuhn poker with %i cards', (cards, expected) => {
    const tree = kuhn(cards);
    const { value, behaviour, favoured } = analyseTree(tree).solution();
    expect([String(value), favoured]).toEqual([expected, 1]);
    expect(testProfile(tree, behaviour).nash()).toBeUndefined();
  });

  test('takes payoffs that doubles cannot hold', () => {
    const stake = 10n ** 40n;
    expect(analyseTree(poker(stake)).solution().value).toEqual(Rational.of(stake - 1n, stake + 1n));
  });

  test('its JSON says whether the pair is the only one, and when the budget ended', () => {
    expect(treeJson(analyseTree(poker()))).toMatchObject({
      kind: 'tree',
      value: '1/3',
      complete: true,
    });
    expect(treeJson(analyseTree(kuhn(3)))).toMatchObject({ value: '-1/18', complete: false });
    expect(treeJson(analyseTree(kuhn(3), { budget: 100 }))).toMatchObject({
      complete: false,
      incomplete: 'budget',
      equilibria: [],
    });
    expect(treeJson(analyseTree(kuhn(13)), { all: true })).toMatchObject({
      value: '-5/78',
      incomplete: 'too-large',
    });
  });
});
