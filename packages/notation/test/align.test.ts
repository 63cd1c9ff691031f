import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository } from '../../../test/support/command.ts';
import { widthOf } from '../../render/src/text/width.ts';
import { readGame } from '../src/index.ts';
import { alignTables } from '../src/table/align.ts';

const aligned = (text: string): string =>
  alignTables(text, widthOf).reduceRight(
    (all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end),
    text,
  );

test.each([
  ['|A|Bee\nUp|1|2\nDown|30|4', '     | A  | Bee\nUp   | 1  | 2\nDown | 30 | 4'],
  ['A|Bee\nUp|1|2\nDown|30|4', '       A  | Bee\nUp   | 1  | 2\nDown | 30 | 4'],
  ['1|20\n300|4', '1   | 20\n300 | 4'],
  [
    '||"a|b"|c\\|d|\n|:-:|--|--|\n|é|1|2|\n|Down|3|4|',
    '|      | "a|b" | c\\|d |\n|:----:|-------|------|\n|  é   | 1     | 2    |\n| Down | 3     | 4    |',
  ],
  [
    '+--+-+-+\n| |A|B|\n+==+=+=+\n|Up|1|2|\n+--+-+-+',
    '+----+---+---+\n|    | A | B |\n+====+===+===+\n| Up | 1 | 2 |\n+----+---+---+',
  ],
  ['｜｜左｜右｜\n｜上｜1｜2｜', '｜    ｜ 左 ｜ 右 ｜\n｜ 上 ｜ 1  ｜ 2  ｜'],
  ['2 -30\n-3 4', ' 2  -30\n-3    4'],
  ['L Right\nUp 1,1 0,0\nDown 10,2 3,3', '         L  Right\nUp     1,1    0,0\nDown  10,2    3,3'],
])('%j is lined up', (text, expected) => {
  expect(aligned(text)).toBe(expected);
  expect(aligned(expected)).toBe(expected);
  expect(readGame(expected).example.game).toEqual(readGame(text).example.game);
});

test.each([',A,B\nUp,1,22\nDown,3,4', '\tA\tB\nUp\t1\t22', 'tree: A\n  x -> 1\n  yy -> 22', ''])(
  '%j stays as it is',
  (text) => expect(aligned(text)).toBe(text),
);

test.each([
  'Up │ 1 │ 2\n title │ 1 │ 3',
  'M122│ 1  │ 0.5 │ -3\n x = 1 │ 10  │  1/2 │ +4 ',
  '|  M285 |  M859 |\n   |2 |10 | 1 |\n| $x$ |10 |  -3 |\n\n|--|10 |  10 |',
])('%j keeps its game, which depends on its spaces', (text) => {
  const { game } = readGame(text).example;
  expect(readGame(aligned(text)).example.game).toEqual(game);
});

test('no block of the course or the docs changes its game, however it was spaced', () => {
  const blocks = globSync('{content,docs}/**/*.md', { cwd: repository })
    .flatMap((path) => readFileSync(join(repository, path), 'utf8').split('```payoff\n').slice(1))
    .map((rest) => rest.slice(0, rest.indexOf('```')))
    .flatMap((text) => [text, text.replace(/ *\| */g, '|'), text.replace(/(?<=\S) +/g, ' ')]);
  const gameOf = (text) => readGame(text, { format: 'payoff' }).example?.game;
  const changed = blocks.filter((text) => gameOf(text) && aligned(text) !== text);
  expect(changed.length).toBeGreaterThan(30);
  for (const text of changed) {
    expect(gameOf(aligned(text))).toEqual(gameOf(text));
    expect(aligned(aligned(text))).toBe(aligned(text));
  }
});
