import { MemoryFiles, statusOf, Workspace } from '@payoffwiki/workspace';
import { expect, test } from 'vitest';
import { accept, Worksheet } from '../src/internal.ts';

const [EN, ES, RECORD] = ['content/en/a.md', 'content/es/a.md', 'content/es/a.sync.json'];

const SOURCE = `---
title: A duel
---

Two rivals choose a move at the same time.

The winner takes 30 coins from the loser.

\`\`\`payoff
id: duel
players: Red, Blue

|      | Left | Right |
|------|------|-------|
| High | 3    | -1    |
| Low  | -2   | 1     |
\`\`\`

| Round | Who wins it |
| ----- | ----------- |
| 1     | The first   |
`;

const TRANSLATION = `---
title: Un duelo
translatedFrom: en
---

Dos rivales eligen una jugada
al   mismo tiempo.

El ganador le quita 30 monedas al perdedor.

\`\`\`payoff
id: duel
players: Rojo, Azul
decimal: comma
\`\`\`

| Ronda | Quién la gana |
| ----- | ------------- |
| 1     | El primero    |
`;

type Texts = Record<string, string>;
const open = (texts: Texts) => new Workspace(new MemoryFiles(texts));
const written = (texts: Texts, { edits }): Texts => ({
  ...texts,
  ...Object.fromEntries(edits.map(({ path, after }) => [path, after])),
});

function accepted(source = SOURCE, translation = TRANSLATION): Texts {
  const texts = { [EN]: source, [ES]: translation };
  return written(texts, accept(open(texts), [ES]));
}

/** `answers` go by row: a text, the values of a form, or `true` to confirm. */
function fill(texts: Texts, answers: Record<number, string | string[] | true>) {
  const sheet = new Worksheet(open(texts), EN, 'es');
  const entries = Object.entries(answers).map(([at, given]) => {
    const values = given === true ? sheet.rows[at].values : [given].flat();
    return [Number(at), { values, isConfirmed: given === true }] as const;
  });
  const filled = sheet.fill(new Map(entries));
  const after = written(texts, filled);
  const [translation] = statusOf(open(after).open('content')).articles[0].translations;
  return { ...filled, after, states: translation?.paragraphs.map(({ state }) => state) };
}

const stale = (): Texts => ({
  ...accepted(),
  [EN]: SOURCE.replace('choose', 'pick').replace('takes', 'steals'),
});

test('only what was translated or confirmed becomes current, and the rest keeps its bytes', () => {
  const one = fill(stale(), { 2: 'El ganador le roba 30 monedas al perdedor.' });
  expect(one.after[ES]).toBe(TRANSLATION.replace('quita', 'roba'));
  expect(one.states.slice(1, 3)).toEqual(['stale', 'current']);

  const confirmed = fill(stale(), { 1: true });
  expect(confirmed.edits.map(({ path }) => path)).toEqual([RECORD]);
  expect(confirmed.states.slice(1, 3)).toEqual(['current', 'stale']);
});

test.for([
  ['new spacing and emphasis', 'El ganador le  quita 30 *monedas* al perdedor.'],
  ['the source', 'The winner steals 30 coins from the loser.'],
  ['the source with one word translated', 'El winner steals 30 coins from the loser.'],
])('%s translates nothing', ([, text]) => {
  expect(fill(stale(), { 2: text }).states[2]).not.toBe('current');
});

test('a text that is blank or would break the page is refused, and the others are still used', () => {
  const { outcomes, after } = fill(stale(), { 0: 'El duelo', 1: '', 2: '$$\nx', 5: '| 1 |' });
  expect(outcomes.map(({ refusal }) => refusal).join()).toBe(',blank,misfit,,,misfit');
  expect(after[ES]).toBe(TRANSLATION.replace('Un duelo', 'El duelo'));
});

test('a missing paragraph is added alone, and an extra one is removed', () => {
  const more = 'Nobody may leave before round 12 ends.\n\nA draw after 77 turns pays nothing.\n\n';
  const texts = { ...accepted(), [EN]: SOURCE.replace('```payoff', `${more}$&`) };
  const { after, states } = fill(texts, { 4: 'Un empate tras 77 turnos no paga nada.' });
  expect(after[ES]).toBe(
    TRANSLATION.replace('```payoff', 'Un empate tras 77 turnos no paga nada.\n\n$&'),
  );
  expect(states.slice(3, 5)).toEqual(['missing', 'current']);

  const shorter = { ...accepted(), [EN]: SOURCE.replace(/The winner.*\n\n/, '') };
  expect(fill(shorter, { 2: '' }).after[ES]).toBe(TRANSLATION.replace(/El ganador.*\n\n/, ''));
});

test("a block's labels are fields, and its other lines stay", () => {
  const { labels, values } = new Worksheet(open(accepted()), EN, 'es').rows[3];
  expect(labels.map(({ original }) => original).join()).toBe('Red,Blue,High,Low,Left,Right,');
  const { after, states } = fill(accepted(), { 3: values.with(2, 'Alta, muy alta') });
  expect(after[ES]).toContain(
    'id: duel\nplayers: Red = Rojo, Blue = Azul\nrows: High = "Alta, muy alta", Low = Low\ndecimal: comma\n```',
  );
  expect(new Worksheet(open(after), EN, 'es').rows[3].values[2]).toBe('Alta, muy alta');
  expect(states[3]).toBe('current');
});

test('an expect comment that the source has gained follows the paragraph that is translated', () => {
  const [said, dicho] = ['\nRed does well.\n', '\nA Rojo le va bien.\n'];
  const texts = accepted(SOURCE + said, TRANSLATION + dicho);
  texts[EN] = `${SOURCE}\nRed does better.\n<!-- expect favours = Red -->\n`;
  expect(fill(texts, { 0: 'El duelo' }).after[ES]).not.toContain('expect');
  const { after, states } = fill(texts, { 6: 'A Rojo le va mejor.' });
  expect(after[ES]).toMatch(/A Rojo le va mejor\. <!-- expect favours = \w+ -->\n$/);
  expect(states[6]).toBe('current');
});

test('the labels of a block that follows another are not written out when its title changes', () => {
  const block = (title: string) => `\n\`\`\`payoff\nid: again\ntitle: ${title}\n\`\`\`\n`;
  const source = SOURCE + block('Once more\nfrom: duel');
  const texts = accepted(source, TRANSLATION + block('Otra vez'));
  expect(
    fill(texts, { 6: new Worksheet(open(texts), EN, 'es').rows[6].values.with(0, 'De nuevo') })
      .after[ES],
  ).toBe(TRANSLATION + block('De nuevo'));
});

test('a new translation has no files until something is translated', () => {
  expect(fill({ [EN]: SOURCE }, {}).edits).toEqual([]);
  const { edits, states } = fill({ [EN]: SOURCE }, { 0: 'Duelo: 1' });
  expect(edits.map(({ path, before }) => [path, before])).toEqual([
    [ES, undefined],
    [RECORD, undefined],
  ]);
  expect(edits[0].after).toMatch(/^---\ntitle: "Duelo: 1"\ntranslatedFrom: en\n/);
  expect(states).toEqual(['current', ...Array(5).fill('missing')]);
});

test('Windows line ends and byte-order marks stay, in the record too', () => {
  const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const texts = Object.fromEntries(
    Object.entries(stale()).map(([at, text]) => [at, windows(text)]),
  );
  const answers = { 2: 'El ganador le roba 30 monedas\nal perdedor.' };
  for (const path of [ES, RECORD]) {
    expect(fill(texts, answers).after[path]).toBe(windows(fill(stale(), answers).after[path]));
  }
});

test('neither a confirmed empty field nor a comment stands for a paragraph', () => {
  const started = fill({ [EN]: SOURCE }, { 0: 'Un duelo', 1: true });
  expect([started.outcomes[1].refusal, started.states[1]]).toEqual(['blank', 'missing']);
  const { outcomes, edits } = fill(accepted(), { 1: '<!-- later -->' });
  expect([outcomes[1].refusal, edits]).toEqual(['blank', []]);
});

test('a new form is current when every label is filled in, or when it is confirmed', () => {
  const texts = { [EN]: SOURCE.replace('id: duel\n', '') };
  const stateAfter = (values: string[], isConfirmed: boolean) =>
    new Worksheet(open(texts), EN, 'es').fill(new Map([[3, { values, isConfirmed }]])).outcomes[3]
      .state;
  const some = ['Rojo', '', '', '', '', ''];
  expect(stateAfter(some, false)).toBe('unaccepted');
  expect(stateAfter(some, true)).toBe('current');
  expect(stateAfter(['Rojo', 'Azul', 'Alta', 'Baja', 'Izquierda', 'Derecha'], false)).toBe(
    'current',
  );
  expect(stateAfter(['Red', 'Blue', 'High', 'Low', 'Left', 'Right'], true)).toBe('current');
});

test.for([
  ['Dos rivales eligen a la vez\nuna de sus jugadas, y luego\nlas muestran.', 'Dos', 'Hoy dos'],
  ['> Dos rivales eligen a la vez\n> una de sus jugadas, y luego\n> las muestran.', 'Dos', 'Los'],
  ['- Dos rivales eligen a la vez\n  una de sus jugadas.', 'jugadas', 'cartas'],
  ['两位对手在同一时刻各自选择\n一个行动，然后把它亮给对方看。', '对方看', '裁判看'],
])('an edited paragraph keeps its line breaks: %j', ([paragraph, old, word]) => {
  const translation = `---\ntranslatedFrom: en\n---\n\n${paragraph}\n`;
  const marker = /^[>-] /.exec(paragraph)?.[0] ?? '';
  const texts = accepted(`${marker}Two rivals each choose a move, and show it.\n`, translation);
  const [text] = new Worksheet(open(texts), EN, 'es').rows[0].values;
  expect(fill(texts, { 0: text.replace(old, word) }).after[ES]).toBe(
    translation.replace(old, word),
  );
});

const LOOSE = `---
title: A duel
sidebar:
  label: Duel

  order: 2
tableOfContents: false
---

<!-- Keep the names. -->

Two [rivals][r] choose a move.
<!-- Is that so? -->

[r]: https://example.org/en
`;

test.for(['\n', '\r\n'])('settings, comments and link addresses are rows too (%j)', (lineEnd) => {
  const texts = { [EN]: LOOSE.replaceAll('\n', lineEnd) };
  const { rows } = new Worksheet(open(texts), EN, 'es');
  expect(rows.map(({ kind }) => kind).join()).toBe(
    'title,setting,comment,paragraph,comment,definition',
  );
  const { after, states, outcomes, text } = fill(texts, {
    1: rows[1].values[0].replace('Duel', 'Duelo'),
    2: '',
    4: '<!-- ¿Seguro? -->',
    5: '[r]: https://example.org/es',
  });
  const expected = LOOSE.replace('label: Duel', '$&o')
    .replace('false\n', '$&translatedFrom: en\n')
    .replace('<!-- Keep the names. -->\n\n', '')
    .replace('Is that so?', '¿Seguro?')
    .replace('org/en', 'org/es');
  expect(after[ES]).toBe(expected.replaceAll('\n', lineEnd));
  expect(states).toEqual(['missing', 'missing']);
  expect(outcomes[2].state).toBe('removed');
  expect(text.slice(outcomes[4].range.start, outcomes[4].range.end)).toBe('<!-- ¿Seguro? -->');
});

test.for([
  [1, 'sidebar: [open'],
  [1, 'translatedFrom: zh'],
  [1, 'sidebar: a\n---'],
  [2, '<!-- open'],
  [2, '<!-- a --> words'],
  [5, 'words'],
] as const)('row %i does not take %j', ([at, text]) => {
  const { outcomes, edits } = fill({ [EN]: LOOSE }, { [at]: text });
  expect([outcomes[at].refusal, edits]).toEqual(['malformed', []]);
});

test('a table, an aside or a description that the source has lost can be removed', () => {
  const described = (text: string) => text.replace('---\n', '$&description: 7 x\n');
  const aside = (title: string, text: string) => `\n:::tip[${title}]\n${text}\n:::\n`;
  const texts = accepted(
    described(SOURCE) + aside('Look twice', 'Count to 9.'),
    described(TRANSLATION) + aside('Mira bien', 'Cuenta hasta 9.'),
  );
  const untilTable = (text: string) => text.slice(0, text.indexOf('\n|', text.lastIndexOf('```')));
  texts[EN] = untilTable(SOURCE);
  const { rows } = new Worksheet(open(texts), EN, 'es');
  const extras = rows.flatMap(({ state }, at) => (state === 'extra' ? at : []));
  const blank = (indexes: number[]) => Object.fromEntries(indexes.map((at) => [at, '']));
  expect(fill(texts, blank(extras)).after[ES]).toBe(untilTable(TRANSLATION));

  const title = rows.findIndex(({ kind }) => kind === 'label');
  const { outcomes, edits } = fill(texts, blank([title]));
  expect([outcomes[title].refusal, edits]).toEqual(['blank', []]);
});
