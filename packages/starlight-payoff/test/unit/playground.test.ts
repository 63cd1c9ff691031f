import { Lines, word } from '@payoffwiki/messages';
import { TREE_VIEWS } from '@payoffwiki/notation';
import { TABLE_VIEWS } from '@payoffwiki/claims';
import { Rational } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftOf, fenced, withSetting } from '../../src/playground/draft.ts';
import { fillFrom, resize, setCell, shapeOf } from '../../src/playground/edits.ts';
import { takeIn } from '../../src/playground/intake.ts';
import { readFile } from '../../src/playground/open-file.ts';
import { dragged, evenMix } from '../../src/playground/shares.ts';
import { placeOf } from '../../src/playground/sheet.ts';
import strings from '@payoffwiki/messages/site/en.json' with { type: 'json' };

const BLOCK = `# A comment
|   | A | B |
|---|---|---|
| 1 | 1 | 2 |
| 2 | 3 | 4 |

expect value = 3
`;
const read = (text: string) => draftOf({ text }, 'en');
const sheet = read(BLOCK).sheet!;
const placesOf = (draft) =>
  draft.issues.map(({ start }) => placeOf(draft.sheet, new Lines(draft.text).pointAt(start)));
const typing = fc.string({
  unit: fc.constantFrom(...'| ｜ \\ " * - : , ; # ` $ ( [ < = 1 . é 中'.split(' '), ' '),
  maxLength: 6,
});

test('an edit in the grid leaves the rest of the block as it was typed', () => {
  expect(setCell(sheet, { table: 0, row: 1, column: 2 }, '5')).toBe(
    BLOCK.replace('2 |\n', '5 |\n'),
  );
});

test('whatever is typed in a cell, the grid keeps its shape, and any fault is at a cell', async () => {
  await fc.assert(
    fc.property(fc.nat(2), fc.nat(2), typing, (row, column, typed) => {
      fc.pre(row + column > 0);
      const draft = read(setCell(sheet, { table: 0, row, column }, typed));
      expect(shapeOf(draft.sheet!)).toEqual([2, 2]);
      expect(placesOf(draft)).not.toContain(undefined);
    }),
    { numRuns: 1000 },
  );
});

test.for([
  ['1 2\n3 4', '1,2,3,4'],
  ['[[1, 2], [3, 4]]', '1,2,3,4'],
  [`rows: Up, Down\n${BLOCK}`, '1,2,3,4'],
  ['Red,Blue,Payoff\nU,L,1\nD,L,3\nU,R,2\nD,R,4', '1,2,3,4'],
] as const)('the grid shows the game that %j means', ([text, cells]) => {
  const { rows } = read(text).sheet!.tables[0]!;
  const shown = rows.slice(1).flatMap((row) => row.slice(1));
  expect(shown.join()).toBe(cells);
});

test('new moves go on from the last, and a pasted range grows the game', () => {
  expect(read(resize(sheet, [1, 4], '0')).example!.game.moves.join('|')).toBe('1|A,B,C,D');
  const filled = fillFrom(sheet, { table: 0, row: 2, column: 2 }, [['7', '8']], '0');
  expect(read(filled).example!.game.payoffs[0]!.join()).toBe('1,2,0,3,7,8');
});

test('a pasted range with a typo has its fault at that cell', () => {
  const draft = draftOf(takeIn('\tL\tR\r\nU\t1\t2\r\nD\t3o\t4\r\n', 'tsv', 'en'), 'en');
  expect(placesOf(draft)).toEqual([{ table: 0, row: 2, column: 1 }]);
});

test.for([
  BLOCK.replace('4 |', '  |'),
  BLOCK.replace('4 |', 'x |'),
  `decimal: comma\n${BLOCK.replace('4 |', '0.5 |')}`,
  BLOCK.replace('B', 'A'),
  BLOCK.replace('4 |', '0,5 |'),
  '1 2\n3',
  `payoffs: costes\n${BLOCK}`,
  '1 2\n3 1e2000',
])('what is wrong with %j is said in each language', (text) => {
  const [{ message }] = draftOf({ text }, 'es').issues;
  expect(new Set(['en', 'es', 'zh-CN'].map((tag) => word(message, tag))).size).toBe(3);
});

test('a file that is not Unicode gets a notice that a browser can act on', async () => {
  const source = await readFile('a.csv', Buffer.from(';Cañón;B\nx;1;2\ny;0;0', 'latin1'), 'es');
  expect(source.text).toContain('Cañón');
  expect(source.fileNotices.map((notice) => word(notice))).toEqual([
    expect.stringMatching(/^(?!.*--encoding).*windows-1252/),
  ]);
});

test.for([
  ['a.xlsx', 'PK\x03\x04\x14\0\x06\0\b\0\0\0!\0[Content_Types].xml xl/workbook.xml', /CSV/],
  ['a.xml', '<?xml version="1.0"?>\n<game><player/></game>', /XML/],
  ['a.ipynb', '{"cells": [], "metadata": {}, "nbformat": 4}', /notebook/],
])('%s is refused, with what it is', async ([name, text, kind]) => {
  const { refusal } = await readFile(name, Buffer.from(text), 'en');
  expect(word(refusal)).toMatch(kind);
});

test('a pasted row whose label starts like a comment is kept', () => {
  const { example } = draftOf(takeIn('\tL\tR\n# 1\t1\t2\nD\t3\t4\n', 'tsv', 'en'), 'en');
  expect(example?.game.moves[0]).toEqual(['# 1', 'D']);
});

test('a setting is added, changed and removed in place, and a fence is not doubled', () => {
  const named = withSetting(withSetting(BLOCK, 'players', 'A, B'), 'players', '$&, C');
  expect(named).toBe(`players: $&, C\n\n${BLOCK}`);
  expect(withSetting(named, 'players', undefined)).toBe(BLOCK);
  expect(fenced(fenced(BLOCK))).toBe(`\`\`\`payoff\n${BLOCK}\`\`\`\n`);
});

test('a dragged mix is always a mix, with the move where it was dragged', async () => {
  const drags = fc.array(fc.tuple(fc.nat(), fc.nat(100)));
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 7 }), drags, (count, moves) => {
      let mix = evenMix(count);
      for (const [move, steps] of moves) {
        mix = dragged(mix, move % count, steps);
        expect(mix[move % count]).toEqual(Rational.of(steps, 100));
        expect(Rational.sum(mix)).toEqual(Rational.ONE);
        expect(mix.filter(({ sign }) => sign < 0)).toEqual([]);
      }
    }),
  );
});

test('the playground offers every view', () => {
  const offered = Object.keys(strings).filter((key) => key.startsWith('playground.view.'));
  const views = new Set([...TABLE_VIEWS, ...TREE_VIEWS]);
  expect(offered.sort()).toEqual([...views].map((view) => `playground.view.${view}`).sort());
});
