import words from '@payoffwiki/messages/site/en.json' with { type: 'json' };
import { readGame } from '@payoffwiki/notation';
import { plain, sceneOf } from '@payoffwiki/render/internal';
import { analyseTree } from '@payoffwiki/solver/tree';
import { expect, test } from 'vitest';
import { judgeChoices, judgeNone } from '../../src/exercise/tree/judge.ts';
import { draftOf } from '../../src/playground/draft.ts';
import { formatOf, takeIn } from '../../src/playground/intake.ts';

const ENTRY =
  'players: Ana, Ben\ntree: Ana\n\tOut -> 0, 4\n\tIn -> Ben\n\t\tFight -> -1, 1\n\t\tShare -> 2, 2';
const COIN =
  'players: A, B\ntree: A\n L -> B @g\n  L -> -1\n  R -> 1\n R -> B @g\n  L -> 1\n  R -> -1';

function sceneFor(block: string) {
  const example = readGame(block).tree!;
  return sceneOf(example, analyseTree(example.tree), { strings: words });
}

test('either way of breaking a tie is right, if the earlier moves follow it', () => {
  const scene = sceneFor(ENTRY.replace('-1, 1', '-1, 2'));
  const profiles = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ];
  expect(profiles.map((choices) => judgeChoices(scene, choices).status)).toEqual([
    'right',
    'wrong',
    'wrong',
    'right',
  ]);
  expect(plain(judgeChoices(scene, [0, 1]).words)).toContain(
    'At the start, Ana does better with In than with Out',
  );
});

test('"no choices will do" is right only where a player must mix', () => {
  expect([COIN, ENTRY].map((block) => judgeNone(sceneFor(block)).status)).toEqual([
    'right',
    'wrong',
  ]);
});

test('the playground takes a pasted outline with tabs as it is, and an .efg file as an outline', () => {
  expect(takeIn(ENTRY, 'tsv', 'en')).toEqual({ text: ENTRY });
  const efg =
    'EFG 2 R "" { "A" "B" }\np "" 1 1 "" { "L" "R" } 0\nt "" 1 "" { 1, 2 }\nt "" 2 "" { 3, 4 }';
  expect(draftOf(takeIn(efg, formatOf('game.efg'), 'en'), 'en').block).toContain('R -> 3, 4');
});
