import { expect, test } from 'vitest';
import { readBlocks, writeBlock } from '../src/index.ts';
import { writeLabelsBlock } from '../src/internal.ts';
import { exampleIn, faultsOf, labelsOf, matching, numbersOf, read } from './reading.ts';

const TABLE = '| | Quiet | Talk |\n| Quiet | 1,1 | 3,0 |\n| Talk | 0,3 | 2,2 |';
const DILEMMA = `id: pd\ntitle: Dilemma\nplayers: Ann, Bo\npayoffs: costs\nshow: table\ndecimal: point\n${TABLE}\nexpect nash = Talk | Talk\nask best(Ann, Quiet) = 1.0`;
const SPANISH = 'Ana: Callar, Confesar; Bo: Quiet, Talk';

function translated(texts: string[], source = [DILEMMA]) {
  return readBlocks(texts, { language: 'es', source: readBlocks(source) });
}

test('a block of labels inherits the numbers, the claims and every setting but decimal', () => {
  const [reading] = translated(['id: pd\nplayers: Ana, Bo\nrows: Callar, Confesar']);
  const example = exampleIn(reading);
  expect([labelsOf(example), numbersOf(example)]).toEqual([SPANISH, '1,1 3,0 / 0,3 2,2']);
  expect(example).toMatchObject({
    title: 'Dilemma',
    show: ['table'],
    decimal: undefined,
    game: { costs: true },
    sourceLabels: { players: ['Ann', 'Bo'] },
    expects: [{ text: 'nash = Talk | Talk', inherited: true }],
  });
  expect(reading!.translates).toEqual({ block: 0, copy: false, positional: true });
});

test('keyed labels go in any order, and are not positional', () => {
  const [reading] = translated([
    'id: pd\nplayers: Ann = Ana\nrows: Talk = Confesar, Quiet = Callar',
  ]);
  expect(labelsOf(exampleIn(reading))).toBe(SPANISH);
  expect(reading!.translates?.positional).toBe(false);
});

test('a translation is written as a block that stands alone, claims and all', () => {
  const [reading] = translated([
    'id: pd\ndecimal: comma\nplayers: Ana; Bo\nrows: Callar; Confesar',
  ]);
  expect(writeBlock(exampleIn(reading))).toContain(
    'expect nash = Confesar | Talk\nask best(Ana, Callar) = 1,0',
  );
});

test.each([
  'id: pd\n| Ana \\ Bo | Quiet | Talk |\n| Callar | 1,1 | 3,0 |\n| Confesar | 0,3 | 2,2 |',
  'id: pd\ndecimal: comma\nplayers: Ana, Bo\nrows: Callar, Confesar\n1,0;1 3;0\n0;3 2;2',
])('a full copy with the same numbers is accepted: %j', (text) => {
  const [reading] = translated([text]);
  expect(labelsOf(exampleIn(reading))).toBe(SPANISH);
  expect(reading).toMatchObject({ translates: { copy: true }, example: { game: { costs: true } } });
});

test.each([
  [
    'id: pd\n| 1, 1 | 3, 0 |\n| 0, 4 | 2, 2 |',
    /^3:3 game-mismatch .*0, 4 here, but 0, 3 in the source/,
  ],
  ['id: pd\n1,1 3,0\n0,4 2,2', /^3:1 game-mismatch/],
  ['id: pd\n1,1 3,0', /game-mismatch This game is 1×2, but the source's is 2×2/],
  ['id: pd\nrows: Callar', /^2:7 game-mismatch This gives 1 label/],
  ['id: pd\nrows: Talk, Quiet', /game-mismatch .*another order/],
  ['id: pd\nrows: Quite = Callar', /^2:7 game-mismatch .*Did you mean "Quiet"/],
  ['id: pd\nrows: Quiet = Callar, Confesar', /^2:23 bad-block "Confesar" has no key/],
  ['id: pd\npayoffs: gains', /^2:10 game-mismatch/],
  ['id: dp\nrows: a, b', /^1:5 game-mismatch .*Did you mean "pd"/],
])('%j is a fault', (text, fault) => {
  expect(faultsOf(translated([text])[0]!)).toEqual(matching(fault));
});

test('a decimal comma in a copy needs its setting', () => {
  const [reading] = translated(['id: a\n58,30 94,97'], ['id: a\n58.30 94.97']);
  expect(faultsOf(reading!)).toEqual(matching(/ambiguous-number/));
});

test('blocks with no id match by order, and only when there are equally many', () => {
  const source = ['1 2', DILEMMA, '3 4'];
  const inOrder = translated(['rows: a', 'rows: b', 'id: pd'], source);
  expect(inOrder.map((reading) => numbersOf(exampleIn(reading))).slice(0, 2)).toEqual([
    '1 2',
    '3 4',
  ]);
  expect(faultsOf(translated(['rows: a'], source)[0]!)).toEqual(
    matching(/game-mismatch The source has 3 blocks/),
  );
  expect(faultsOf(translated(['3 5'], source)[0]!)).toEqual(matching(/game-mismatch/));
  expect(translated(['3 4'], source)[0]).toMatchObject({ problems: [] });
});

test('a block with no id that could translate either of two gets a notice', () => {
  const source = ['id: one\n1 2', '3 4'];
  const keysOf = (texts: string[]) =>
    translated(texts, source).flatMap(({ notices }) => notices.map(({ message }) => message.key));
  expect(keysOf(['rows: a'])).toEqual(['translated.doubtfulMatch']);
  for (const texts of [['rows: a', 'id: one'], ['rows: a', 'rows: b'], ['id: one'], ['3 4']]) {
    expect(keysOf(texts)).toEqual([]);
  }
});

test('a translation may add an example of its own', () => {
  expect(numbersOf(exampleIn(translated(['id: pd', 'id: extra\n5 6'])[1]))).toBe('5 6');
});

const REDUCED = 'id: small\nfrom: pd\neliminate: Ann: Quiet\ntransform: transpose';

test.each(['id: small', 'id: small\nfrom: pd', REDUCED, REDUCED.replace('Ann: Quiet', 'Callar')])(
  'a block with "from" takes the labels of its translated parent: %j',
  (text) => {
    const [reading] = translated(
      [text, 'id: pd\nplayers: Ana, Bo\nrows: Callar, Confesar'],
      [DILEMMA, REDUCED],
    );
    expect(labelsOf(exampleIn(reading))).toBe('Bo: Quiet, Talk; Ana: Confesar');
  },
);

test('other steps than the source’s are a mismatch', () => {
  const [, reading] = translated(
    ['id: pd', 'id: small\nfrom: pd\nonly: Ann: Quiet'],
    [DILEMMA, REDUCED],
  );
  expect(faultsOf(reading!)).toEqual(matching(/game-mismatch/));
});

test('the block for a new translation keys every worded label, for any number of players', () => {
  const source = 'id: three\nplayers: Ann, Bo, Cy\nwhen Cy: In\n| | "a, b" |\n| 1 | 1,2,3 |';
  const labels = { players: ['Ana', 'Bo', 'Ciro'], moves: [['1'], ['a = b'], ['Dentro']] };
  const block = writeLabelsBlock(read(source), labels);
  expect(block).toBe(
    'id: three\nplayers: Ann = Ana, Bo = Bo, Cy = Ciro\ncolumns: "a, b" = "a = b"\nmoves Cy: In = Dentro\n',
  );
  expect(exampleIn(translated([block], [source])[0]).game).toMatchObject(labels);
});
