import { word } from '@payoffwiki/messages';
import { createGame } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBlocks, readGame, type BlockReading } from '../src/index.ts';
import { readPlays } from '../src/internal.ts';

const STRAYS = [
  'zzz',
  '7',
  'Stray words',
  'B = A^T',
  'value = 9',
  '"x"',
  '"x": 5,',
  '{ "" 8 9 }',
  'x,y',
  '甲',
];

/** The text with a stray piece at one of the places that `gaps` finds, between two `around`s. */
function withStray(text: string, gaps: RegExp, around: string) {
  const places = Array.from(text.matchAll(gaps), ({ index }) => index);
  return fc
    .tuple(fc.constantFrom(...places), fc.constantFrom(...STRAYS))
    .map(([at, stray]) => text.slice(0, at) + around + stray + around + text.slice(at));
}

/** All that a reading tells its user, but for places, which stray text moves. */
function outcomeOf({ example, issues, notices }: BlockReading): string {
  const { game, title, observed, show, expects } = example ?? {};
  return JSON.stringify([
    game,
    title,
    observed,
    show,
    expects?.map(({ text }) => text),
    issues,
    notices,
  ]);
}

function expectNoticed(texts: fc.Arbitrary<string>, clean: string, read: (text: string) => string) {
  const before = read(clean);
  expect(before).toMatch(/\[\],\[\]\]$/);
  return fc.assert(
    fc.property(texts, (text) => {
      expect(read(text), text).not.toBe(before);
    }),
    { numRuns: 400, seed: 1 },
  );
}

const SPACES_AND_ENDS = /^|$| /gm;

test.each([
  '{ "title": "T", "players": [ "A", "B" ], "costs": true, "payoffs": [ [ [ 1, 2 ], [ 3, 4 ] ] ] }',
  'NFG 1 R "T" { "A" "B" } { 1 2 } "" 1 2 3 4',
  'NFG 1 R "T" { "A" "B" } { { "a" } { "b" "c" } } "" { { "" 1 2 } { "" 3 4 } } 1 2',
])('stray text in %j never gives the same game in silence', async (clean) => {
  await expectNoticed(withStray(clean, SPACES_AND_ENDS, ' '), clean, (text) =>
    outcomeOf(readGame(text)),
  );
});

const BASE = 'id: base\nplayers: Ann, Bo\n| | L | R |\n| U | 3, 1 | 2, 0 |\n| D | 1, 2 | 0, 1 |';
const DERIVED =
  'id: small\nfrom: base\neliminate: Ann: D\nonly: L, R\ntransform: transpose, shift 2\nobserved: 1, 2 | 3';

test.each([' ', '\n'])('nor in a block with "from", set apart by %j', async (around) => {
  await expectNoticed(withStray(DERIVED, SPACES_AND_ENDS, around), DERIVED, (text) =>
    outcomeOf(readBlocks([text, BASE])[0]!),
  );
});

test.each([
  'id: base\nplayers: Ann = Ana, Bo = Beto\nrows: Arriba, Abajo',
  'id: base\nfrom: other',
  'id: base\ntitle: Juego\n| | I | D |\n| A | 3, 1 | 2, 0 |\n| B | 1, 2 | 0, 1 |',
])('nor in the translated block %j', async (clean) => {
  const other = BASE.replace('base', 'other');
  const source = readBlocks([BASE, other]);
  const texts = fc.oneof(...[' ', '\n'].map((around) => withStray(clean, SPACES_AND_ENDS, around)));
  await expectNoticed(texts, clean, (text) =>
    outcomeOf(readBlocks([text, 'id: other'], { source })[0]!),
  );
});

test.each([
  'A,B\nU,L\nD,R',
  'A,,B,count\nU,,L,3\nD,,R,4\nTotal,,,7',
  ',L,R,Total\nU,1,2,3\nD,3,5,8\nTotal,4,7,11',
  'player,move,count\nA,U,3\nB,L,5\nTotal,,8',
  'move,A,B\nU,3,\nL,,5\nTotal,3,5',
])('nor in the plays %j', async (clean) => {
  const moves = [
    ['U', 'D'],
    ['L', 'R'],
  ];
  const game = createGame({
    players: ['A', 'B'],
    moves,
    payoffs: [
      [
        [1, 2],
        [3, 4],
      ],
    ],
  });
  const texts = fc.oneof(withStray(clean, /^|$|,/gm, ' '), withStray(clean, /^|$/gm, '\n'));
  await expectNoticed(texts, clean, (text) => {
    const { plays, issues, notices } = readPlays(text, game);
    return JSON.stringify([plays, issues, notices]);
  });
});

test.each([
  ['{"payoffs": [[[1]]], "sum": 5}', '"sum"', '"sum" is not a key of a game, so it was not read'],
  [
    'NFG 1 R "" { "a" "b" } { 1 1 } { { "" 1 2 } { "" 3 4 } } 1',
    '{ "" 3 4 }',
    'No cell has outcome 2',
  ],
  [
    'NFG 1 R "" { "a" "b" } { 1 1 } "payoff-labels-1:;x,y;1;1" 1 2',
    '"payoff-labels-1:;x,y;1;1"',
    'no longer match',
  ],
])('%j is read, with a notice at %j', (text, part, said) => {
  const { example, notices } = readGame(text);
  expect(example).toBeDefined();
  expect(notices.map(({ start, end, message }) => [text.slice(start, end), word(message)])).toEqual(
    [[part, expect.stringContaining(said)]],
  );
});

test('null in JSON is no label', () => {
  const { example } = readGame('{"title": null, "players": [null, "null"], "payoffs": [[[1]]]}');
  expect([example!.title, example!.game.players]).toEqual([undefined, ['Row', 'null']]);
});

test.each([
  ['from: bsae', 'from: base'],
  ['from: base\nonly: Anne: U', 'from: base\nonly: Ann: U'],
  ['from: base\nplayers: Anne = Ana', 'from: base\nplayers: Ann = Ana'],
])('the fix of %j is the nearest name', (text, fixed) => {
  const [
    {
      fix: [edit],
    },
  ] = readBlocks([text, BASE])[0]!.issues;
  expect(text.slice(0, edit.start) + edit.text + text.slice(edit.end)).toBe(fixed);
});
