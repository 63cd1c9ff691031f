import { readGame } from '@payoffwiki/notation';
import { renderExample, renderPage, renderText } from '@payoffwiki/render';
import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { all, drawn, fixture, grid, printed, rowsOf, solved, textOf } from './support.ts';

test('a table has a caption, and a scope on every header', () => {
  const table = drawn(fixture('red-blue'), 'table');
  expect(textOf(all(table, 'caption')[0]!)).toBe('Red against Blue Payoffs to Red');
  const headers = all(table, 'th').map((th) => `${String(th.properties.scope)}:${textOf(th)}`);
  expect(headers.join(' ')).toBe('col:Blue col:Red col:A col:B col:C row:1 row:2');
  expect(all(table, '.box')).toEqual([]);
  expect(table.properties.id).toBe('red-blue');
});

test('a saddle point wears both marks, and says so', () => {
  const table = all(drawn(fixture('saddle'), 'marks'), 'table')[0]!;
  expect(all(table, '.highlight').map(textOf)).toEqual(['−5', '−3', '−3', '−1']);
  expect(all(table, '.box').map(textOf)).toEqual(['4', '−1', '2', '3']);
  expect(all(table, '.box')[1]!.properties.title).toBe('saddle point (both)');
});

test.each([
  ['minima', ['−5', '−3', '−3', '−1'], []],
  ['maxima', [], ['4', '−1', '2', '3']],
] as const)('%s draws one kind of mark', (view, highlighted, boxed) => {
  const table = all(drawn(fixture('saddle'), view), 'table')[0]!;
  expect([all(table, '.highlight').map(textOf), all(table, '.box').map(textOf)]).toEqual([
    highlighted,
    boxed,
  ]);
});

test('marks turn around under costs', () => {
  const marks = drawn(fixture('costs'), 'marks');
  expect(all(all(marks, 'table')[0]!, '.highlight').map(textOf)).toEqual(['3', '4', '2']);
  expect(textOf(all(marks, '.legend')[0]!)).toMatch(/row maximum.*column minimum/);
});

test('other games have best responses underlined and equilibria boxed', () => {
  const table = all(drawn(fixture('prisoners'), 'marks'), 'table')[0]!;
  expect(all(table, '.underline').map(textOf)).toEqual(['0', '0', '5', '5']);
  expect(all(table, '.box').map(textOf)).toEqual(['5, 5']);
});

test('tables keep the digits typed, with the reader’s decimal sign', () => {
  const block = 'digits: 0\n\n58.30, 2/4 | 50%, -1';
  expect(rowsOf(drawn(block, 'table'))).toEqual([['58.30, 2/4', '50%, −1']]);
  expect(rowsOf(drawn(block, 'table', { language: 'es' }))).toEqual([['58,30; 2/4', '50 %; −1']]);
  expect(rowsOf(drawn(block, 'table', { language: 'es-MX' }))[0]![0]).toBe('58.30, 2/4');
});

test('three players get a table for each move of the third', () => {
  const captions = all(drawn(fixture('three-players'), 'table'), 'caption').map(textOf);
  expect(captions).toEqual([
    'Payoffs (Ann, Ben, Carol) When Carol plays In',
    'When Carol plays Out',
  ]);
});

test('a formula in a label is left for KaTeX, or else set plainly', () => {
  expect(toHtml(drawn(fixture('ties'), 'table'))).toContain(
    '<code class="language-math math-inline">s_1</code>',
  );
  expect(all(drawn(fixture('ties'), 'table', { math: 'plain' }), 'th').map(textOf)).toEqual(
    expect.arrayContaining(['s₁', 'α']),
  );
  expect(all(drawn(fixture('ties'), 'envelope'), 'svg').flatMap((svg) => all(svg, 'code'))).toEqual(
    [],
  );
});

test('labels stay text in every view, page and terminal', () => {
  const [example, analysis] = solved(fixture('red-blue'));
  const name = '</style><script>"{player}$&\u001b[2J';
  const game = {
    ...example.game,
    players: [name, 'b'],
    moves: [
      [name, 'x'],
      [name, 'y', 'z'],
    ],
  };
  const labelled = { ...example, game, title: name };
  expect(all(renderExample(labelled, analysis), 'th').map(textOf)).toContain(name);
  // An attribute's value is quoted, and may hold a bracket.
  expect(renderPage(labelled, analysis).replace(/="[^"]*"/g, '')).not.toContain('<script');
  expect(renderText(labelled, analysis)).not.toContain('\u001b');
});

test('past 2,500 cells a page says what it left out and offers the whole game', () => {
  const page = drawn(
    grid(60, 70, (row, column) => row - column),
    'marks',
    { playground: '/play/' },
  );
  expect(rowsOf(page).flat()).toHaveLength(2500);
  expect(textOf(page)).toContain(
    'first 50 × 50 moves of this 60 × 70 game are drawn; 1700 cells are left out',
  );
  const [file, ...others] = all(page, 'a');
  const text = decodeURIComponent(String(file!.properties.href).replace(/^[^,]*,/, ''));
  expect(readGame(text).example!.game.payoffs[0]).toHaveLength(4200);
  expect(others).toEqual([]);
});

test('the playground link holds the block', () => {
  const href = String(
    all(drawn(fixture('chicken'), 'table', { playground: '/es/playground/' }), 'a')[0]!.properties
      .href,
  );
  const [address, block] = href.split('#game=');
  expect(address).toBe('/es/playground/');
  expect(readGame(decodeURIComponent(block!)).example!.game).toEqual(
    solved(fixture('chicken'))[0].game,
  );
});

test('a terminal table lines up around wide characters', () => {
  expect(printed(fixture('prisoners'), 'table', 'zh')).toContain(
    [
      '  甲        保持沉默   坦白',
      '  ─────────────────────────',
      '  保持沉默      1, 1  10, 0',
      '  坦白         0, 10   5, 5',
    ].join('\n'),
  );
});

test.each(['en', 'zh'])('terminal prose in %s wraps and loses nothing', (language) => {
  const game = solved(fixture('red-blue'), ['solution']);
  const wrapped = renderText(...game, { language, width: 30 });
  const widths = wrapped.split('\n').map((line) => line.replace(/[\u3000-\uffff]/g, '  ').length);
  expect(Math.max(...widths)).toBeLessThanOrEqual(30);
  expect(wrapped.replace(/\s/g, '')).toBe(renderText(...game, { language }).replace(/\s/g, ''));
});

test('matrix draws each player’s matrix, side by side where they fit', () => {
  const game = 'title: A dilemma\npayoffs: symmetric, costs\n1 5\n0 2.50';
  const tables = all(drawn(game, 'matrix'), 'table');
  expect(tables.map((table) => all(table, 'td').map(textOf).join(' '))).toEqual([
    '1 5 0 2.50',
    '1 0 5 2.50',
  ]);
  expect(printed(game, 'matrix')).toMatch(
    /A dilemma[^]*Costs to Row +Costs to Column\n\n +⎡.*⎤ +⎡.*⎤\n/,
  );
  expect(renderText(...solved(game, ['matrix']), { width: 24 })).not.toMatch(/⎤ +⎡/);
});

test.each([
  ['value > 0', 'The value of the game is greater than 0.'],
  ['-maximin(Row) ≤ 3', 'without mixing is at least −3.'],
  ['maximin(Row) < -value', 'without mixing is x. The value of the game is y. Then x < −y.'],
  ['type = zero-sum', 'The game is of the type “zero-sum”.'],
])('an exercise asks %s in words', (claim, sentence) => {
  expect(textOf(drawn(`2 -3\n-3 4\nask ${claim}`, 'exercise'))).toContain(sentence);
});
