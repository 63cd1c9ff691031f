import { Rational } from '@payoffwiki/solver';
import { equilibriumWithin } from '@payoffwiki/solver/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeClaim, rewriteClaim, writeName } from '../src/index.ts';
import { block, RED_BLUE } from './support.ts';

// Few distinct payoffs, so that ties and continua are the rule.
const payoff = fc.integer({ min: -2, max: 2 });
const games = fc
  .record({
    rows: fc.integer({ min: 2, max: 4 }),
    columns: fc.integer({ min: 2, max: 4 }),
    zeroSum: fc.boolean(),
    costs: fc.boolean(),
  })
  .chain(({ rows, columns, zeroSum, costs }) => {
    const cell = fc.tuple(payoff, payoff).map(([a, b]) => [a, zeroSum ? -a : b] as const);
    const exactly = (length: number) => ({ minLength: length, maxLength: length });
    const weights = (length: number) =>
      fc.array(fc.nat(2), exactly(length)).filter((each) => each.some(Boolean));
    return fc.record({
      cells: fc.array(fc.array(cell, exactly(columns)), exactly(rows)),
      costs: fc.constant(costs),
      x: weights(rows),
      y: weights(columns),
    });
  });

type Sample = typeof games extends fc.Arbitrary<infer Value> ? Value : never;

function read({ cells, costs }: Sample) {
  const table = cells
    .map((row) => `| ${row.map((cell) => `(${cell.join(', ')})`).join(' | ')} |`)
    .join('\n');
  return block(costs ? `payoffs: costs\n${table}` : table);
}

const total = (weights: number[]) => weights.reduce((a, b) => a + b);
const mixOf = (weights: number[]) =>
  weights.map((weight) => `${weight}/${total(weights)}`).join(', ');

test('nash agrees with the definition, worked in whole numbers', async () => {
  await fc.assert(
    fc.property(games, (sample) => {
      const { cells, costs, x, y } = sample;
      const sign = costs ? -1 : 1;
      const rows = x.map((_, i) => total(y.map((weight, j) => sign * weight * cells[i]![j]![0])));
      const columns = y.map((_, j) =>
        total(x.map((weight, i) => sign * weight * cells[i]![j]![1])),
      );
      const usesBest = (weights: number[], pays: number[]) =>
        weights.every((weight, move) => !weight || pays[move] === Math.max(...pays));
      const holds = usesBest(x, rows) && usesBest(y, columns);
      const game = read(sample);
      expect(game.verdict(`nash = ${mixOf(x)} | ${mixOf(y)}`)).toBe(
        holds ? 'right' : 'wrong-answer',
      );
      expect(game.verdict(`nash ≠ ${mixOf(x)} | ${mixOf(y)}`)).toBe(
        holds ? 'wrong-answer' : 'right',
      );
    }),
    { numRuns: 300 },
  );
});

test('the middle of every convex set passes, exactly and rounded', async () => {
  await fc.assert(
    fc.property(games, (sample) => {
      const game = read(sample);
      for (const { mixes } of game.analysis.equilibria().convexSets) {
        const middle = mixes.map((own) =>
          own[0]!.map((_, move) =>
            Rational.sum(own.map((mix) => mix[move]!)).dividedBy(Rational.of(own.length)),
          ),
        );
        const rounded = middle.map((mix) => mix.map((chance) => chance.toFixed(3)).join(', '));
        expect(game.verdict(`nash = ${middle.map(String).join(' | ')}`)).toBe('right');
        expect(game.verdict(`nash ≈ ${rounded.join(' | ')}`)).toBe('right');
        if (game.analysis.constantSum())
          expect(game.verdict(`strategy(Column) ≈ ${rounded[1]}`)).toBe('right');
      }
    }),
  );
});

test('a rounded nash agrees with a search of the listed convex sets', async () => {
  await fc.assert(
    fc.property(games, (sample) => {
      const tenths = [sample.x, sample.y].map((weights) =>
        weights.map((weight) => Math.round((10 * weight) / total(weights))),
      );
      const boxes = tenths.map((mix) =>
        mix.map((tenth) => {
          const slack = tenth % 10 === 0 ? 0 : 1;
          return {
            low: Rational.of(2 * tenth - slack, 20),
            high: Rational.of(2 * tenth + slack, 20),
          };
        }),
      );
      const game = read(sample);
      const claim = `nash ≈ ${tenths.map((mix) => mix.map((tenth) => (tenth / 10).toFixed(1)).join(', ')).join(' | ')}`;
      expect(game.verdict(claim)).toBe(
        equilibriumWithin(game.analysis, boxes) ? 'right' : 'wrong-answer',
      );
    }),
    { numRuns: 300 },
  );
});

const QUESTIONS = [
  'value',
  'favours',
  'saddle',
  'strategy(Row)',
  'strategy(Column, 2)',
  '-maximin(Column)',
  'security(Row)',
  'maximin-move(Row)',
  'minimax(Row)',
  'worst(Column, 1)',
  'best(Row, 2)',
  'dominated-by(Row, 1)',
  'survivors(Column)',
  'best-response(Row, 2)',
  'payoff(Column, 1 | 2)',
  'nash',
  'equilibria',
  'pareto',
  'class',
  'correlated',
];

test("the solver's own answer passes, and fails under ≠", async () => {
  await fc.assert(
    fc.property(games, (sample) => {
      const game = read(sample);
      for (const question of QUESTIONS.filter((each) => game.verdict(each) === 'right')) {
        const answer = game.shown(question)!.slice(2);
        expect(game.message(`${question} = ${answer}`)).toBeUndefined();
        expect(game.verdict(`${question} ≠ ${answer}`)).toBe('wrong-answer');
      }
    }),
    { numRuns: 60 },
  );
});

test('any label can be written in a claim', async () => {
  const pieces = [
    'a',
    ' ',
    ',',
    '|',
    '(',
    ')',
    '"',
    '”',
    '“',
    '\\',
    'vs',
    'none',
    '，',
    '=',
    '1',
    '$',
    '「',
    '＼',
    '.',
    '≈',
  ];
  const labels = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((each) => each.join(''));
  const { example, analysis } = block(RED_BLUE);
  await fc.assert(
    fc.property(labels, (label) => {
      const game = { ...example.game, moves: [example.game.moves[0]!, ['A', 'B', label]] };
      const name = writeName(label);
      for (const claim of [
        `payoff(Red, 1 | ${name}) = 20`,
        `survivors(Blue) = ${name}, B`,
        `dominated-by(Blue, A) = ${name}`,
      ]) {
        expect(
          judgeClaim(claim, { example: { ...example, game }, analysis }).issue,
        ).toBeUndefined();
      }
    }),
    { numRuns: 1000 },
  );
});

test('no text crashes the judge, and rewriting keeps the verdict', async () => {
  const words = 'Red Blue A B 1 2 0 4/7 3/7 0.5 57% 1e3 none infinite √2 sqrt \\frac'.split(' ');
  const pieces = [...words, ...Array.from('()[{},;|=≈≠-/"\\，（\n\0😀'), ', ', ' vs ', ' = '];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((each) => each.join(''));
  const claims = fc.tuple(
    fc.constantFrom('', ...QUESTIONS),
    fc.constantFrom('', ' = ', ' ≈ ', '('),
    noise,
  );
  const [point, comma] = [block(RED_BLUE), block(`decimal: comma\n${RED_BLUE}`)];
  await fc.assert(
    fc.property(claims, (parts) => {
      const text = parts
        .join('')
        .replace('Row', 'Red')
        .replace(/Column(, \d\))?/, (_, move) => (move ? 'Blue, B)' : 'Blue'));
      const { status, issue } = point.judge(text);
      expect(issue === undefined).toBe(status === 'right');
      if (status !== 'error')
        expect(comma.judge(rewriteClaim(text, point, comma)).status).toBe(status);
    }),
    { numRuns: 5000 },
  );
});
