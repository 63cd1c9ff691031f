import type { TreeView } from '@payoffwiki/notation';
import { renderExample, renderPage, renderText } from '@payoffwiki/render';
import { expect, test } from 'vitest';
import { all, rowsOf, textOf } from './support.ts';
import { chain, ENTRY, POKER, solvedTree } from './tree-support.ts';

const printed = (block: string, view: TreeView, language = 'en') =>
  renderText(...solvedTree(block, view), { language });
const drawn = (block: string, view: TreeView) => renderExample(...solvedTree(block, view));

test('a terminal prints an outline, with chance and information sets', () => {
  expect(printed(POKER, 'tree')).toBe(`Each leaf gives the payoff to Ann.

  Chance
  ├─ High (1/2) → Ann
  │  ├─ Raise → Bo (information set 1)
  │  │  ├─ Call → 2
  │  │  └─ Fold → 1
  │  └─ Check → 1
  └─ Low (1/2) → Ann
     ├─ Raise → Bo (information set 1)
     │  ├─ Call → -2
     │  └─ Fold → 1
     └─ Check → -1
`);
});

test('a figure has a line for each move, a link for each set, and the same tree as a nested list', () => {
  const figure = drawn(POKER, 'tree');
  const [svg] = all(figure, '.tree');
  expect([all(svg!, '.thin').length, all(svg!, '.link').length]).toEqual([10, 1]);
  const [, , raise] = all(all(figure, '.outline')[0]!, 'li');
  expect(all(raise!, 'li').slice(1).map(textOf)).toEqual(['Call → 2', 'Fold → 1']);
});

test.each([
  ['en', '1. After In, Ben gets 1 from Fight and 2 from Share, and so chooses Share.'],
  ['es', '2. Al principio, Ana obtiene 0 con Out y 2 con In, así que elige In.'],
  ['zh', '博弈的进程是 In → Share：Ana 得到 2，Ben 得到 2。'],
])('backward induction has a sentence for each step, in %s', (language, sentence) => {
  expect(printed(ENTRY, 'backward-induction', language)).toContain(sentence);
});

test('backward induction owns up to a tie, and marks both moves', () => {
  const tied = ENTRY.replace('-1, 1', '-1, 2');
  const text = printed(tied, 'backward-induction');
  expect(text).toContain('That is a tie between Fight and Share, and here Ben takes Fight.');
  expect(text).toContain('The game goes Out: Ana gets 0 and Ben gets 4.');
  expect(text).toContain('together give 2 pure subgame-perfect equilibria');
  const [svg] = all(drawn(tied, 'backward-induction'), '.tree');
  expect([all(svg!, '.chosen').length, all(svg!, '.tied').length]).toEqual([2, 1]);
});

test('costs are paid, and chance is averaged', () => {
  const block =
    'payoffs: costs\nplayers: A, B\ntree: A\n  Safe -> 3, 0\n  Risk -> chance\n    Up (1/4) -> 8, 4\n    Down (3/4) -> 0, 0';
  const text = printed(block, 'backward-induction');
  expect(text).toContain('After Risk, chance moves, and the average over its moves is (2, 1).');
  expect(text).toContain('A pays 3 for Safe and 2 for Risk, and so chooses Risk.');
  expect(text).toContain('On average, A pays 2 and B pays 1.');
});

test('subgames are outlined, and none cuts an information set', () => {
  expect(all(drawn(ENTRY, 'subgames'), '.subgame')).toHaveLength(2);
  expect(all(drawn(POKER, 'subgames'), '.subgame')).toHaveLength(1);
  expect(printed(POKER, 'subgames')).toContain('The only subgame is the whole game.');
});

test('the strategic form says which move is for which set', () => {
  const table = drawn(POKER, 'table');
  expect(rowsOf(table)).toEqual([
    ['0', '1'],
    ['1/2', '0'],
    ['−1/2', '1'],
    ['0', '0'],
  ]);
  expect(textOf(table)).toContain('in this order: after High; after Low.');
});

test('the solution tells the subgame-perfect equilibrium from an empty threat', () => {
  const text = printed(ENTRY, 'solution');
  expect(text).toMatch(/In +Share +\(2, 2\) +yes/);
  expect(text).toMatch(/Out +Fight +\(0, 4\) +no/);
  expect(printed(POKER, 'solution')).toMatch(
    /value of the game is 1\/3[^]*after Low +Raise: 1\/3, Check: 2\/3/,
  );
});

test('a tree without perfect recall is drawn, and says why it is not solved', () => {
  const block = 'players: A, B\ntree: A @x\n  Exit -> 0\n  On -> A @x\n    Exit -> 4\n    On -> 1';
  const page = renderExample(...solvedTree(block));
  expect(all(all(page, '.tree')[0]!, '.link')).toHaveLength(1);
  expect(textOf(page)).toContain('lacks perfect recall: at the start or after On, A has forgotten');
});

test('a huge tree is left out with a note and a file, and is still solved', () => {
  const page = renderExample(...solvedTree(chain(300), 'tree', 'table', 'solution'));
  expect(all(page, 'svg')).toEqual([]);
  expect(all(page, 'a')[0]!.properties.download).toBe('game.payoff');
  for (const words of [
    'it has 601 nodes',
    'strategic form is too large',
    'The game goes Take',
    'Pass (4 times)',
  ])
    expect(textOf(page)).toContain(words);
});

test('an exercise keeps its answers from a terminal', () => {
  const block = `${ENTRY}\nask spe = Out | Fight`;
  expect(textOf(all(drawn(block, 'exercise'), '.ask')[0]!)).toContain('False.');
  expect(printed(block, 'exercise')).not.toMatch(/False\.|chooses/);
});

test('labels stay text', () => {
  const block = ENTRY.replace('Fight', '"<img src=x>"').replace('Share', 'a\u001b[2Jb');
  const views = ['tree', 'backward-induction', 'table', 'solution', 'exercise'] as const;
  expect(renderPage(...solvedTree(block, ...views)).replace(/="[^"]*"/g, '')).not.toContain('<img');
  expect(renderText(...solvedTree(block, ...views))).not.toContain('\u001b');
});
