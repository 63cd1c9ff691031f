import { readGame } from '@payoffwiki/notation';
import { renderExample, renderText } from '@payoffwiki/render';
import { Rational } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import type { Element } from 'hast';
import { expect, test } from 'vitest';
import { all, drawn, fixture, grid, printed, rowsOf, solved, textOf } from './support.ts';

const small = fc.integer({ min: -4, max: 4 });

function blocks(
  rows: fc.Arbitrary<number>,
  columns: fc.Arbitrary<number>,
  cell: fc.Arbitrary<unknown>,
) {
  return fc
    .tuple(rows, columns, fc.array(cell, { minLength: 25, maxLength: 25 }), fc.boolean())
    .map(
      ([m, n, cells, costs]) =>
        (costs ? 'payoffs: costs\n\n' : '') + grid(m, n, (row, column) => cells[5 * row + column]),
    );
}

const size = fc.integer({ min: 2, max: 4 });
const number = (text: string) => Rational.parse(text.replace('−', '-'));

test('each tableau on the page follows from the one before, by its marked pivot', async () => {
  await fc.assert(
    fc.property(blocks(size, size, small), (block) => {
      const tables = all(drawn(block, 'simplex'), '.tableau');
      const width = rowsOf(tables.at(-1)!)[0]!.length;
      const entries = (table: Element) =>
        rowsOf(table).map((row) => row.slice(0, width).map(number));
      for (const [index, table] of tables.slice(0, -1).entries()) {
        const marked = all(all(table, 'tbody')[0]!, 'td').findIndex(
          (td) => all(td, '.box').length > 0,
        );
        const [row, column] = [Math.floor(marked / (width + 1)), marked % (width + 1)];
        const before = entries(table);
        const unit = before[row]!.map((entry) => entry.dividedBy(before[row]![column]!));
        const after = before.map((line, at) =>
          at === row ? unit : line.map((entry, j) => entry.minus(line[column]!.times(unit[j]!))),
        );
        expect(entries(tables[index + 1]!)).toEqual(after);
      }
      expect(
        entries(tables.at(-1)!)
          .at(-1)!
          .every(({ sign }) => sign >= 0),
      ).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('the plotted optimum is at the solver’s mix, and on the best point of the drawn lines', async () => {
  await fc.assert(
    fc.property(blocks(fc.constant(2), size, small), (block) => {
      const [example, analysis] = solved(block, ['envelope']);
      const svg = all(renderExample(example, analysis), 'svg')[0]!;
      const numbers = String(all(svg, '.thin')[0]!.properties.d)
        .match(/[\d.]+/g)!
        .map(Number);
      const [left, , right] = numbers as [number, number, number];
      const heights = (p: number) =>
        numbers.flatMap((y, at) => (at % 4 === 1 ? y + p * (numbers[at + 2]! - y) : []));
      const { low, high } = analysis.optimalRange(0, 0);
      const dots = all(svg, '.dot').map(
        ({ properties }) => [Number(properties.cx), Number(properties.cy)] as const,
      );
      for (const [share, [x, y]] of [
        [low, dots[0]!],
        [high, dots.at(-1)!],
      ] as const) {
        expect((x - left) / (right - left)).toBeCloseTo(share.toNumber(), 2);
        // On the screen y grows downwards.
        expect(y).toBeCloseTo(
          (example.game.costs ? Math.min : Math.max)(...heights(share.toNumber())),
          0,
        );
      }
      expect(textOf(svg)).toContain(`v = ${String(analysis.solution().value).replace('-', '−')}`);
    }),
    { numRuns: 60 },
  );
});

test('every view words and draws any small game', async () => {
  const any = fc.integer({ min: 1, max: 4 });
  const tiny = fc.integer({ min: 0, max: 2 });
  const games = fc.oneof(
    blocks(any, any, small),
    blocks(
      any,
      any,
      fc.tuple(tiny, tiny).map((pair) => pair.join(', ')),
    ),
    blocks(
      any,
      any,
      small.map((payoff) => `${payoff}, ${3 - payoff}`),
    ),
  );
  await fc.assert(
    fc.property(games, fc.constantFrom('en', 'es', 'zh'), (block, language) => {
      const game = solved(block);
      const output =
        JSON.stringify(renderExample(...game, { language })) + renderText(...game, { language });
      expect(output).not.toMatch(/NaN|undefined|Infinity|\[object|\{\w+\}/);
    }),
    { numRuns: 80 },
  );
});

test('dominance strikes out each round’s moves and compares them entry by entry', () => {
  const view = drawn(fixture('mixed-dominance'), 'dominance');
  expect(all(view, 's').map(textOf)).toEqual(['M', 'R']);
  expect(textOf(view)).toContain(
    'M is strictly dominated by the mix (U: 1/2, D: 1/2): 1 < 3/2 against L',
  );
  expect(rowsOf(all(view, 'table').at(-1)!)).toEqual([
    ['3, 1', '0, 2'],
    ['0, 2', '3, 1'],
  ]);
});

test('dominance says when nothing reduces, and when it drops an equilibrium', () => {
  expect(printed(fixture('rock-paper-scissors'), 'dominance')).toContain('does not reduce');
  expect(printed('dominance: weak\n\n1, 1 | 0, 0\n0, 0 | 0, 0', 'dominance')).toContain(
    'dropped an equilibrium of the whole game: Row plays 2; Column plays 2.',
  );
});

test('a long reduction folds', () => {
  const dilemma = (own: number, other: number) => Math.min(own, other) + 2 * Math.sign(other - own);
  const view = drawn(
    `dominance: weak\n\n${grid(7, 7, (row, column) => `${dilemma(row, column)}, ${dilemma(column, row)}`)}`,
    'dominance',
  );
  expect(textOf(all(view, 'summary')[0]!)).toMatch(/^\d+ more rounds$/);
});

test('security puts worst cases in the margins', () => {
  const view = drawn(fixture('red-blue'), 'security');
  expect(rowsOf(view)).toEqual([
    ['30', '−10', '20', '−10'],
    ['−10', '20', '−20', '−20'],
    ['30', '20', '20', ''],
  ]);
  expect(textOf(view)).toContain('differ by 30');
  expect(printed(fixture('costs'), 'security')).toContain(
    'By playing 3, Row has a cost of at most 2',
  );
});

test.each([
  ['2 0\n0 3', '1/2 + 1/3 = 5/6, and the value is the reciprocal of that, 6/5'],
  ['1 2 6\n2 6 1\n6 1 2', 'adds up to 9'],
  [fixture('rock-paper-scissors'), 'neither has an advantage'],
  ['3 -1\n-2 4', 'just one solution, which gives the value 1'],
])('a special class has its argument: %j', (block, argument) => {
  expect(printed(block, 'security')).toContain(argument);
});

test('indifference solves the equations, then checks the unused moves', () => {
  const text = printed(fixture('red-blue'), 'indifference');
  expect(text).toContain('B: -10p + 20(1 - p) = 20 - 30p');
  expect(text).toContain('20 - 30p = 40p - 20, that is, when p = 4/7');
  expect(text).toContain('A: 30 × 4/7 - 10 × 3/7 = 90/7 > 20/7');
  expect(printed(fixture('costs'), 'indifference')).toMatch(
    /Row wants that number small.*3: 1\/2 \+ 2 × 1\/2 = 3\/2 > 1/s,
  );
});

test('the row player minimises the sum for payoffs, and maximises it for costs', () => {
  expect(printed(fixture('red-blue'), 'linear-program')).toMatch(
    /add 21.*minimise x₁ \+ x₂.*51x₁ \+ 11x₂ ≥ 1.*167\/7 - 21 = 20\/7/s,
  );
  expect(printed(fixture('costs'), 'linear-program')).toMatch(
    /maximise x₁.*≤ 1.*minimise y₁.*4 - 3 = 1/s,
  );
});

test('correlated explains the author’s distribution, or else the best', () => {
  expect(rowsOf(drawn(fixture('chicken'), 'correlated'))).toEqual([
    ['1/3', '1/3'],
    ['1/3', '0'],
  ]);
  expect(printed(fixture('chicken'), 'correlated')).toContain(
    'With probability 2/3, Ann is told to play Swerve. In that case Ben plays Swerve and Dare with probability 1/2 each. Obeying then pays 4 on average, and switching to Dare pays 7/2.',
  );
  expect(rowsOf(drawn('6, 6 | 2, 7\n7, 2 | 0, 0', 'correlated'))).toEqual([
    ['1/2', '1/4'],
    ['1/4', '0'],
  ]);
});

test.each([
  ['ties', 'envelope', 'the whole stretch 4/9 ≤ p ≤ 2/3 is optimal'],
  [
    'chicken',
    'best-responses',
    'Ann does best with Swerve when q < 2/3 and with Dare when q > 2/3',
  ],
  ['degenerate', 'best-responses', 'p = 1 and 2/3 ≤ q ≤ 1'],
  ['red-blue', 'cycle', 'steps 2 to 5 repeat for ever'],
  ['prisoners', 'cycle', 'comes to rest at (坦白, 坦白)'],
  ['chicken', 'region', 'frontier runs through (2, 7), (6, 6) and (7, 2)'],
  ['penalties', 'observed', 'consistent with the equilibrium'],
  ['red-blue', 'observed', 'Blue played A, which the equilibrium never does'],
] as const)('the %s game’s %s has its text equivalent', (name, view, words) => {
  expect(printed(fixture(name), view)).toContain(words);
});

test('an optimum at an end names the move', () => {
  expect(printed('3 2\n1 0', 'envelope')).toContain(
    'at the end p = 1, and its height is the value, 2. So Row always plays 1.',
  );
});

test('observed play that is far off, or too scant, is said to be', () => {
  expect(printed('observed: 90, 10 | 3, 2\n\n1 -1\n-1 1', 'observed')).toMatch(
    /more than chance would explain.*p < 0\.001.*rough guide/s,
  );
  expect(printed('observed: 60%, 40% | 50%, 50%\n\n1 -1\n-1 1', 'observed')).toContain(
    'number of plays is not given',
  );
});

test('an exercise gives nothing away until it is unfolded', () => {
  const exercise = all(drawn(fixture('red-blue'), 'exercise'), '.exercise')[0]!;
  const answers = all(exercise, '.ask').map((ask) => textOf(all(ask, 'details')[0]!));
  expect(answers).toMatchObject(
    [/False\..*20\/7/, /False\..*Blue plays C/, /True\./].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
  for (const fold of all(exercise, 'details')) fold.children = [];
  expect(textOf(exercise)).toContain('2. The mix (1/2, 1/2) is optimal for Red.');
  expect(textOf(exercise)).not.toMatch(/\/7|False\./);
  expect(all(exercise, '.box')).toEqual([]);
});

test('an exercise carries what a script needs', () => {
  const exercise = all(drawn(fixture('chicken'), 'exercise'), '.exercise')[0]!;
  expect(readGame(String(exercise.properties.dataPayoffExercise)).example).toMatchObject({
    expects: [],
    asks: [{}],
  });
  const board = all(exercise, '.board')[0]!;
  expect(all(board, 'td').flatMap(({ properties }) => properties.dataCell ?? [])).toEqual([
    '0',
    '1',
    '2',
    '3',
  ]);
  expect(all(board, 'th').at(-1)!.properties).toMatchObject({ dataPlayer: '0', dataMove: '1' });
});

test.each([
  ['red-blue', 'favours = none', 'The game is fair.', 'The game favours Red.'],
  ['red-blue', '-maximin(Red) = 20', 'without mixing is −20.', 'without mixing is −10.'],
  ['red-blue', 'value ≠ 20/7', 'The value of the game is not 20/7.', 'False.'],
  ['red-blue', 'value ≈ 2.9', 'is ≈ 2.9.', 'True.'],
  ['red-blue', 'strategy(Red, 1) = 1/2', 'can play 1 with probability 1/2', '4/7'],
  ['red-blue', 'strategy(Red) = 1/2, 1/3', 'is optimal for Red', 'add up to 5/6'],
  ['red-blue', 'saddle = (1, A)', 'The only saddle point is (1, A).', 'has no saddle point'],
  ['red-blue', 'security(Red) = 0', 'security level is 0', '20/7'],
  ['red-blue', 'maximin-move(Red) = 2', '2 has the best worst case', '−20'],
  ['red-blue', 'minimax(Blue) = 30', 'hold the opponent to 30', '20'],
  ['red-blue', 'worst(Red, 1) = 20', 'The worst that Red can get from 1 is 20', '(1, B)'],
  ['red-blue', 'dominated-by(Blue, B) = C', 'move B is dominated by C', 'is not dominated'],
  ['red-blue', 'dominated-by(Blue, A) = none', 'move A is not dominated', 'dominated by C'],
  ['red-blue', 'survivors(Blue) = B', 'just B for Blue', 'B and C'],
  [
    'red-blue',
    'best-response(Blue, 1/2, 1/2) = A',
    'Against (1/2, 1/2), A is a best response for Blue',
    'C is a best',
  ],
  ['red-blue', 'payoff(Red, 1/2, 1/2 | C) = 1', 'When ((1/2, 1/2), C) is played', 'payoff is 0'],
  ['red-blue', 'class = diagonal', 'class “diagonal”', 'False.'],
  [
    'chicken',
    'nash = Dare | Dare',
    '(Dare, Dare) is a Nash equilibrium',
    'switching to Swerve: 2 instead of 0',
  ],
  ['chicken', 'equilibria = infinite', 'infinitely many', 'equilibria is 3'],
  ['chicken', 'pareto = Dare | Dare', 'is Pareto-optimal', 'worse for nobody'],
  ['chicken', 'correlated = 1, 0, 0, 0', 'are a correlated equilibrium', 'Told to play Swerve'],
])('in %s, "ask %s" is worded and answered', (name, claim, question, answer) => {
  const block = `${fixture(name)}ask ${claim}\n`;
  const asked = (language: string) =>
    all(all(drawn(block, 'exercise', { language }), '.ask').at(-1)!, 'p').map(textOf);
  expect(asked('en')).toEqual([expect.stringContaining(question), expect.stringContaining(answer)]);
  expect([asked('en'), asked('es'), asked('zh')].join()).not.toMatch(/\{\w+\}/);
});

test.each(['cycle', 'envelope'] as const)('%s keeps the words of a long name whole', (view) => {
  const block = 'rows: Accommodate, Fight\ncolumns: Enter aggressively, Accommodate\n\n3 -1\n-2 4';
  const labels = all(drawn(block, view), 'text').map(textOf);
  expect(labels).toContain('Accommodate');
  expect(labels.filter((label) => /aggr/.test(label) && label.includes('…'))).toEqual([]);
});
