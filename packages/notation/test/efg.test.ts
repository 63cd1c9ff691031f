import { analyseTree } from '@payoffwiki/solver/tree';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { trees } from '../../solver/test/support/trees.ts';
import { readGame, writeBlock, writeGame } from '../src/index.ts';
import { treeExampleOf } from '../src/tree/example.ts';
import { faultsOf, labelsOf, matching, numbersOf, read } from './reading.ts';

const HEADER = 'EFG 2 R "" { "Ann" "Bo" }\n';

function treeIn(text: string) {
  const reading = readGame(text);
  expect([reading.problems, reading.notices]).toEqual([[], []]);
  return reading.tree!;
}

test('an inner outcome adds to the leaves below it, and a set or outcome is repeated by its number', () => {
  const example = treeIn(`EFG 2 R "Two \\"rounds\\"" { "Ann" "" }\r
    "A comment"\r
    c "" 1 "" { "High" 0.25 "Low" 3/4 } 1 "Ante" { -1, 1 }
    p "" 2 7 "has raised" { "Call" "" } 2 "" { 10 20 }
    t "" 3 "" { 1/2, 0 }
    t "" 0
    p "" 2 7 0
    t "" 3
    t "" 1 "Ante" { -1, 1 }`);
  expect(example.title).toBe('Two "rounds"');
  expect(writeBlock(example).split('\n').slice(-8, -1)).toEqual([
    'tree: chance',
    '  High (0.25) -> Player 2 @has-raised',
    '    Call -> 19/2, 21',
    '    2 -> 9, 21',
    '  Low (3/4) -> Player 2 @has-raised',
    '    Call -> -1/2, 1',
    '    2 -> -2, 2',
  ]);
});

test('sets of one name or number stay apart', () => {
  const { tree } = treeIn(`${HEADER}p "" 1 1 "x" { "a" "a" } 0
    p "" 2 1 "x" { "c" } 0 t "" 0 p "" 2 2 "x" { "c" } 0 t "" 0`);
  expect(tree.sets.map(({ name, moves }) => `${name} ${moves.join()}`)).toEqual([
    'x a,a (2)',
    'x-2 c',
    'x-3 c',
  ]);
});

test('any tree comes back from .efg and from its outline', async () => {
  const shape = ({ nodes, sets, costs }: ReturnType<typeof treeIn>['tree']) => [
    sets.map((set) => ({ ...set, name: undefined })),
    nodes.map((node) =>
      node.kind === 'leaf' && costs
        ? { ...node, payoffs: node.payoffs.map((cost) => cost.negated()) }
        : node,
    ),
  ];
  const check = fc.property(trees({ forgetful: true }), (tree) => {
    const back = treeIn(writeGame(treeExampleOf(tree), 'efg').text);
    expect(shape(back.tree)).toEqual(shape(tree));
    expect(shape(treeIn(writeBlock(back)).tree)).toEqual(shape(tree));
  });
  await fc.assert(check, { numRuns: 40 });
});

const OUTLINE = `title: Póquer
players: 甲, Íñigo

tree: chance
  高 (1/2) -> Íñigo @加注
    Igualar -> 2
    Pasó -> 1
  低 (1/2) -> Íñigo @加注
    Pasó -> 1
    Igualar -> -2.50
`;

test('labels are written in ASCII and restored, with moves listed in any order', () => {
  const example = treeIn(OUTLINE);
  const { text, notices } = writeGame(example, 'efg');
  expect(text).toMatch(/^[ -~\n]*$/);
  expect(text).toContain('{ "Igualar" "Paso" } 0\nt "" 3 "" { -2.50, ');
  expect(notices).toEqual(matching(/ASCII/));
  const back = treeIn(text);
  expect([back.title, back.game, back.tree.sets[0].name]).toEqual(['Póquer', example.game, '加注']);
  expect(readGame(text.replaceAll('"Igualar"', '"Ver"')).notices).toHaveLength(1);
});

test('a tree becomes a table for a format of tables, and the reverse', () => {
  const csv = writeGame(treeIn(OUTLINE), 'csv');
  expect(numbersOf(read(csv.text))).toBe('-1/4 1');
  expect(csv.notices).toEqual(matching(/reduced strategic form/));

  const table = read('rows: U, D\ncolumns: L, M, R\n1,2 3,4 5,6\n7,8 9,0 1,1');
  const { game } = analyseTree(treeIn(writeGame(table, 'efg').text).tree).strategicForm('full');
  expect([numbersOf({ ...table, game }), labelsOf({ ...table, game })]).toEqual([
    numbersOf(table),
    labelsOf(table),
  ]);
});

test('names that are not kept get a warning', () => {
  const { notices } = readGame(`${HEADER}p "root" 1 1 "x" { "a" } 0 p "next" 1 1 "y" 0 t "" 0`);
  expect(notices.map(({ message }) => message.key)).toEqual(['efg.nodeNames', 'efg.setRenamed']);
});

const FORK = `${HEADER}p "" 1 1 "" { "a" "b" } 0\n`;

test.each([
  ['EFG 1 R "" { "A" }', /^1:1 .*Start the file with EFG 2 R/],
  ['EFG 2 R "" { }', /^1:12 .*lists no players/],
  [HEADER, /has ended where .* the next node/],
  [`${HEADER}t "" 0`, /^2:1 .*only a leaf/],
  [`${FORK}t "" 0`, /has ended where .* the next node/],
  [`${FORK}t "" 0 t "" 0\nt "" 0`, /^4:1 .*goes on after/],
  [`${FORK}x "" 0`, /^3:1 .*has "x" where/],
  [`${FORK}p "" 3 1`, /^3:6 .*no player 3/],
  [`${FORK}p "" 2 1 0`, /^3:8 .*without its moves/],
  [`${FORK}p "" 2 1 "" { } 0`, /^3:13 .*no moves/],
  [`${FORK}p "" 1 1 "" { "b" "a" } 0`, /^3:8 .*had other moves/],
  [`${FORK}t "" 1`, /^3:6 .*without its payoffs/],
  [`${FORK}t "" 0 "" { 1 2 }`, /^3:6 .*Outcome 0/],
  [`${FORK}t "" 1 "" { 1 2 3 }`, /^3:6 .*2 in all, but it has 3/],
  [`${FORK}t "" 1 "" { 1 2 }\nt "" 1 "" { 1 3 }`, /^4:6 .*had other payoffs/],
  [`${FORK}t "" 0\nc "" 1 "" { "x" 0.33 "y" 0.66 } 0 t "" 0 t "" 0`, /^4:1 .*add up to 99\/100/],
  [HEADER + 'p "" 1 1 "" { "a" } 0\n'.repeat(1001) + 't "" 0', /^1003:1 too-large .*1,000 levels/],
])('fault %#', (text, fault) => {
  expect(faultsOf(readGame(text))).toEqual(matching(fault));
});
