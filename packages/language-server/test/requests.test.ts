import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../../../test/support/command.ts';
import { EN, ES, GAME, RECORD, sharedEditor, SOURCE, TRANSLATION, WIKI } from './wiki.ts';

const editorIn = sharedEditor();
const block = (lines) => `\`\`\`payoff\n${lines}\n\`\`\``;
const TREE =
  'id: entry\ntree: Ann\n  Out -> 0, 2\n  In -> Bo\n    Fight -> -1, -1\n    Share -> 1, 1';
const MORE = `---\ntitle: More\n---\n\n## First part\n\n${block(TREE)}\n`;
const FILES = { ...WIKI, 'content/en/more/my games.md': MORE };

describe('completion', () => {
  test.each([
    [block('from: duel\nsh‸'), 'show', 'show: \n'],
    [block('from: duel\nshow: table, dom‸'), 'dominance', 'table, dominance\n'],
    [block('from: duel\ndominance:‸'), 'weak', 'dominance: weak'],
    [block('from: ‸'), 'duel', 'from: duel'],
    [block('from: duel\neliminate: Hi‸'), 'High', 'eliminate: High'],
    [block('from: ./more/my%20games.md#‸'), 'entry', '#entry'],
    [block('players: A, B\n1 2\n3 4\nexpect maximin(‸'), 'B', 'maximin(B'],
    [block(`${TREE}\nexpect sp‸`), 'spe', 'expect spe'],
    [block(`${TREE}\nshow: ‸`), 'backward-induction', 'show: backward-induction'],
    [`> ${block('from: duel\nex‸').replaceAll('\n', '\n> ')}`, 'expect', '> expect \n'],
    ['```payoff\npla‸', 'players', 'players: '],
    ['So `payoff: pure-n‸` holds.', 'pure-nash', ' pure-nash` holds'],
    ['So `payoff du‸', 'duel', '`payoff duel'],
    ['So $\\payoff{duel: worst(Blue, ‸}$', 'Left', 'Blue, Left}'],
    ['So $\\payoff{payoff(Red, \\frac{1}{2}, \\frac{1}{2} | ‸}$', 'Left', '| Left}'],
    ['> So `payoff: worst(Red,\r\n> L‸`', 'Low', '> Low`'],
    ['$$\n\\payoff{\n  wor‸\n}\n$$', 'worst', '  worst\n'],
    [
      block('rows: "Up, now", Down\n1 2\n3 4\nexpect worst(Row, "Up, n‸'),
      '"Up, now"',
      'Row, "Up, now"\n',
    ],
    ['<!-- expect type = ‸ -->', 'zero-sum', '= zero-sum '],
    ['<!-- payoff-ignore term, wr‸ -->', 'wrong-math', 'term, wrong-math '],
    ['See [it](./mo‸)', './more/my%20games.md', '(./more/my%20games.md)'],
    ['See [it](more/my%20games.md#‸)', 'first-part', '#first-part)'],
    ['See [it](#‸)', 'the-game', '(#the-game)'],
  ])('%j offers %s', async (typed, label, result) => {
    const editor = editorIn(FILES);
    editor.open(EN, `${SOURCE}\n${typed.replace('‸', '')}`);
    const item = (await editor.complete(EN, typed)).find((each) => each.label === label);
    editor.applyEdits(EN, [item.textEdit]);
    expect(editor.text(EN).slice(SOURCE.length)).toContain(result);
  });

  test.each([
    ['`payoff: strategy(‸', ['Rojo', 'Azul']],
    ['`payoff: worst(Rojo, ‸', ['Alto', 'Bajo']],
    ['`payoff: best-response(Rojo, ‸', ['Izquierda', 'Derecha']],
    ['`payoff: strategy(azul) = ‸', ['Izquierda', 'Derecha']],
    ['`payoff: worst(Blue, ‸', ['Izquierda', 'Derecha']],
    ['`payoff: nash = Alto | ‸', ['Izquierda', 'Derecha']],
    ['`payoff: value` and the payoff: ‸', []],
    ['`payoff: value = ‸', []],
  ])('in a translation, %s offers just %j', async (typed, labels) => {
    const editor = editorIn();
    editor.open(ES, `${TRANSLATION}\n${typed.replace('‸', '')}`);
    const items = await editor.complete(ES, `\n${typed}`);
    expect(items.map(({ label }) => label)).toEqual(labels);
  });

  test("a translation's labels start from the source's", async () => {
    const editor = editorIn();
    editor.open(ES, TRANSLATION.replace('Alto, Bajo', 'High = Alto, '));
    const items = await editor.complete(ES, 'Alto, ‸');
    expect(items.map(({ label }) => label)).toEqual(['High', 'Low']);
  });
});

describe('hover', () => {
  test("a claim's answer and reason, and a block's solution", async () => {
    const editor = editorIn();
    const claims = '`payoff: strategy(Blue)` $\\payoff{nash = High | Left}$';
    editor.open(EN, `${SOURCE}\n${claims}\n\n${block(`${TREE}\nexpect path = In, Share`)}\n`);
    const texts = [];
    for (const piece of ['payoff: value', 'strategy', 'nash', 'players', 'tree', 'path'])
      texts.push(await editor.hover(EN, piece));
    await expect(texts.join('\n\n=====\n\n')).toMatchFileSnapshot('snapshots/hovers.txt');
    expect(await editor.hover(EN, 'rivals')).toBeUndefined();
  });

  test("a stale paragraph's changed source, with users' text kept as text", async () => {
    const editor = editorIn();
    editor.open(EN, SOURCE.replace('30 coins', '<img src=x> [30](a) ```coins```'));
    editor.open(ES, TRANSLATION);
    const [change, source] = (await editor.hover(ES, 'ganador')).split('The source now says:');
    expect(change).toContain('coins');
    expect(change).not.toMatch(/(?<!\\)[<[`]/);
    expect(source).toMatch(/^\s*````text\nThe winner takes <img src=x> .*\n````$/);
  });

  test('a game file', async () => {
    const editor = editorIn({});
    editor.open('a.payoff', '2 -3\n-3 4\nexpect value = -1/12\n');
    expect(await editor.hover('a.payoff', 'expect')).toMatch(/^This claim is right: -1\/12/);
    expect(await editor.hover('a.payoff', '-3')).toContain('7/12');
  });
});

test('going to a block, from a claim, a translation, a loan and a link', async () => {
  const editor = editorIn(FILES);
  const more = './more/my%20games.md';
  editor.open(
    EN,
    `${SOURCE}\n${block(`from: ${more}#entry`)}\n\n\`payoff duel: saddle\` [A](${more}#first-part)`,
  );
  editor.open(ES, TRANSLATION);
  for (const [name, piece] of [
    [EN, 'value'],
    [EN, 'saddle'],
    [ES, 'players'],
  ]) {
    const place = await editor.define(name, piece);
    expect([place.uri, editor.under(EN, place)]).toEqual([editor.uriOf(EN), GAME.trim()]);
  }
  const uri = editor.uriOf('content/en/more/my games.md');
  expect(await editor.define(EN, '#entry')).toMatchObject({ uri, range: { start: { line: 6 } } });
  expect(await editor.define(EN, '[A]')).toMatchObject({ uri, range: { start: { line: 4 } } });
  expect(await editor.define(EN, 'rivals')).toBeNull();
});

test('quick fixes correct a term, silence a warning and accept a paragraph', async () => {
  const editor = editorIn({ ...WIKI, [EN]: SOURCE.replace('Two rivals', 'Two old rivals') });
  const text = TRANSLATION.replace('la duda', 'el punto de ensilladura').replace('30', '31');
  editor.open(ES, text.replaceAll('\n', '\r\n'));
  expect(await editor.codes(ES)).toEqual(['stale', 'number-mismatch', 'term']);
  const titles = [];
  for (const piece of ['ensilladura', '31', 'rivales']) {
    const [action] = await editor.actions(ES, piece);
    titles.push(action.title);
    await editor.run(action);
  }
  expect(titles).toEqual([
    'Replace "punto de ensilladura" with "punto de silla"',
    'Silence number-mismatch here',
    'Accept this paragraph as up to date',
  ]);
  await editor.diagnostics(ES, (found) => found.length === 0);
  expect(readFileSync(join(editor.folder, RECORD), 'utf8')).toContain('Two old rivals');
});

test.each([
  [
    '| a |\n|-|\n| `payoff: nash = High \\| Left` |',
    'nash',
    '`payoff: nash = 3/7, 4/7 \\| 2/7, 5/7`',
  ],
  ['| a |\n|-|\n| $\\payoff{nash = High \\| Left}$ |', 'nash', '{nash = 3/7, 4/7 \\| 2/7, 5/7}'],
  ['> So `payoff: worst(Red,\r\n> Hihg) = -1`.', 'Hihg', '> High) = -1`'],
  ['- So `payoff: value =\r\n  2/7`.', '2/7', '  1/7`'],
  ['So `payoff dule: value`.', 'dule', '`payoff duel: value`'],
  ['<!-- payoff-ignore term: why -->\n\nFine.', 'term', 'exploited.\n\nFine.'],
  ['Fine. <!-- payoff-ignore term -->', 'term', '\nFine.\n'],
])('the quick fix of %j leaves nothing to report', async (typed, piece, result) => {
  const editor = editorIn({ [EN]: SOURCE });
  editor.open(EN, `${SOURCE}\n${typed}\n`);
  await editor.run((await editor.actions(EN, piece))[0]);
  expect(editor.text(EN)).toContain(result);
  expect(await editor.codes(EN)).toEqual([]);
});

test.each([
  ['translatedFrom: eng', 'translatedFrom'],
  ['translatedfrom: en', 'translatedfrom'],
])('the quick fix of %s names the source', async (line, piece) => {
  const editor = editorIn();
  editor.open(ES, TRANSLATION.replace('translatedFrom: en', line));
  await editor.run((await editor.actions(ES, piece))[0]);
  expect(editor.text(ES)).toBe(TRANSLATION);
});

test.each([
  ['saved', []],
  ['thrown away', ['stale', 'stale']],
])('corrections that are accepted and then %s', async (fate, codes) => {
  const source = SOURCE.replace('Two rivals', 'Two old rivals').replace('winner', 'lucky winner');
  const editor = editorIn({ ...WIKI, [EN]: source });
  const record = () => readFileSync(join(editor.folder, RECORD), 'utf8');
  editor.open(EN, source);
  editor.open(
    ES,
    TRANSLATION.replace('rivales', 'viejos rivales').replace('ganador', 'feliz ganador'),
  );
  for (const piece of ['viejos', 'feliz']) await editor.run((await editor.actions(ES, piece))[0]);
  await editor.diagnostics(ES, (found) => found.length === 0);
  if (fate === 'saved') writeFiles(editor.folder, { [ES]: editor.text(ES) });
  editor.close(ES);
  const found = await editor.diagnostics(ES, ({ length }) => length === codes.length);
  expect(found.map(({ code }) => code)).toEqual(codes);
  expect(record() === WIKI[RECORD]).toBe(fate !== 'saved');
});

test('formatting lines up the tables of blocks, and nothing else', async () => {
  const text = (rows) =>
    `|a|b|\n|-|-|\n\n*  Text  \n\n   \`\`\`payoff\n   title:   A | B\n${rows.map((row) => `   ${row}\n`).join('')}   expect nash =  上 |  Left\n   \`\`\`\n`.replaceAll(
      '\n',
      '\r\n',
    );
  const editor = editorIn({});
  editor.open('a.md', text(['||Left|右边的路|', '|-|-|-:|', '|上|3,3|0, 5|', '|Down|1,1|1, 1|']));
  await editor.format('a.md');
  expect(editor.text('a.md')).toBe(
    text([
      '|      | Left | 右边的路 |',
      '|------|------|---------:|',
      '| 上   | 3,3  |     0, 5 |',
      '| Down | 1,1  |     1, 1 |',
    ]),
  );
  expect(await editor.format('a.md')).toEqual([]);
});

test('formatting a source keeps its translation current', async () => {
  const editor = editorIn();
  editor.open(EN, SOURCE.replace('| High | 3    | -1    |', '|High|3|-1|').replace('------', '-'));
  await editor.format(EN);
  expect(editor.text(EN)).toBe(SOURCE);
  expect([await editor.codes(EN), await editor.codes(ES)]).toEqual([[], []]);
});
