import { describe, expect, test } from 'vitest';
import { readBlocks, readGame, writeBlock, writeGame } from '../src/index.ts';

const TABLE = '| | C | D |\n|---|---|---|\n| C | 3 | 0 |\n| D | 5 | 1.5 |';
const read = (text) => {
  const { example, problems } = readGame(text);
  expect(problems).toEqual([]);
  return example;
};
const second = ({ game }) => game.payoffs[1].join(' ');
const keys = ({ issues }) => issues.map(({ message }) => message.key);

describe('the column player’s payoffs', () => {
  test.each([
    ['payoffs: symmetric', '3 5 0 3/2', false],
    ['payoffs: symmetric, costs', '3 5 0 3/2', true],
    ['Payoffs： Costs，symmetric', '3 5 0 3/2', true],
    ['payoffs: symmetric costs', '3 5 0 3/2', true],
    ['sum: 10', '7 10 5 17/2', false],
    ['sum: -1/2\npayoffs: costs', '-7/2 -1/2 -11/2 -2', true],
    ['sum: 0', '-3 0 -5 -3/2', false],
  ])('follow from %s, and are kept in every format', (setting, payoffs, costs) => {
    const example = read(`${setting}\nties: keep\n\n${TABLE}`);
    expect([second(example), example.game.costs]).toEqual([payoffs, costs]);
    expect(writeBlock(example)).toMatch(/\| D +\| 5 +\| 1\.5 +\|/);
    expect(read(writeBlock(example))).toEqual(example);
    for (const format of costs ? ['json'] : ['json', 'csv', 'nfg', 'latex']) {
      expect(second(readGame(writeGame(example, format).text, { format }).example)).toBe(payoffs);
    }
  });

  test.each([
    ['payoffs: symmetric\n1 2 3\n4 5 6', 'implied.notSquare'],
    ['payoffs: symmetric\n1,1 2,2\n4,4 5,5', 'implied.pairs'],
    ['sum: 1\n1,0 0,1\n0,1 1,0', 'implied.pairs'],
    ['payoffs: symmetric\n| | B | A |\n| A | 1 | 2 |\n| B | 3 | 4 |', 'implied.otherOrder'],
    [`payoffs: symmetric\nsum: 1\n${TABLE}`, 'implied.both'],
    [`payoffs: costs, gains\n${TABLE}`, 'implied.costsAndGains'],
    [`sum: much\n${TABLE}`, 'implied.badSum'],
    [`ties keep\n${TABLE}`, 'setting.needsColon'],
  ])('refuse %j', (text, key) => expect(keys(readGame(text))).toEqual([key]));

  test('leave rows and captions that start with a like word alone', () => {
    expect(read('L R\nSun: 1 2\nSum: 3 4\nLies: 5 6\nTies: 7 8').game.payoffs[0]).toHaveLength(8);
    expect(read(`sum of two dice\n${TABLE}`).title).toBe('sum of two dice');
  });

  test('are written as pairs once a step has broken the rule', () => {
    const [, same, cut] = readBlocks([
      `id: g\npayoffs: symmetric\n${TABLE}`,
      'from: g\ntransform: shift 1',
      'from: g\nonly: Row: C',
    ]);
    expect(writeBlock(same.example)).toContain('payoffs: symmetric');
    expect(writeBlock(cut.example)).toContain('| 3, 3 | 0, 5 |');
  });

  test('hold in a translation, which may repeat the settings and not change them', () => {
    const source = readBlocks([`payoffs: symmetric\nties: keep\n${TABLE}`]);
    for (const text of ['rows: C = Sí, D = No', TABLE, `payoffs: symmetric\n${TABLE}`]) {
      const [{ example, problems }] = readBlocks([text], { source, language: 'es' });
      expect([problems, second(example), example.game.keepTies]).toEqual([[], '3 5 0 3/2', true]);
    }
    for (const text of ['ties: drop', 'sum: 1']) {
      expect(keys(readBlocks([text], { source })[0])).toEqual(['translated.otherSetting']);
    }
  });
});

describe('ties: keep', () => {
  const game =
    'id: g\ndominance: weak\nties: keep\n| | L | R |\n| U | 1, 1 | 0, 0 |\n| D | 0, 0 | 0, 0 |';
  test('lets moves go together, and keeps a move that is left tied', () => {
    const [, both, tied] = readBlocks([
      game,
      'from: g\neliminate: R, D',
      'from: g\nonly: R\neliminate: D',
    ]);
    expect(both.example.game.moves).toEqual([['U'], ['L']]);
    expect(tied.problems.map(({ rule }) => rule)).toEqual(['wrong-answer']);
  });
});
