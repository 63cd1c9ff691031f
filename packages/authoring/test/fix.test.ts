import { describe, expect, test } from 'vitest';
import { fix } from '../src/internal.ts';
import {
  acceptedDiskWiki,
  acceptedWiki,
  EN,
  ES,
  RECORD,
  SOURCE,
  TRANSLATION,
  wikiWith,
} from './wiki.ts';

const GLOSSARY = `version: 1
terms:
  round:
    en: round
    es: { preferred: ronda, discouraged: [manga, asalto], safe: [manga] }
`;

describe('check --fix', () => {
  test('carries a number over, keeps the paragraph current, and changes no other byte', () => {
    const typed = `\ufeff${TRANSLATION.replace('*mismo*', '_mismo_  ').replaceAll('\n', '\r\n').trimEnd()}`;
    const wiki = acceptedDiskWiki({ [EN]: SOURCE, [ES]: typed });
    wiki.edit(EN, '| 3 ', '| 4 ');
    wiki.edit(EN, '1/7', '1/4');
    const { status, stderr } = wiki.run('check', '--fix', '--strict');
    expect([status, stderr]).toEqual([0, `Fixed 1 claim in ${ES}.\n`]);
    expect(wiki.read(ES)).toBe(typed.replace('1/7', '1/4'));
  });

  test('does not rewrite a claim in labels that a reordering has displaced', () => {
    const claim = (names: string) => `\`payoff: strategy(${names}) = 3/7\``;
    const translation = TRANSLATION.replace('`payoff: value = 1/7`', claim('Rojo, Alto'));
    const source = SOURCE.replace('`payoff: value = 1/7`', claim('Red, High'));
    const wiki = acceptedWiki({ [EN]: source, [ES]: translation });
    const [high, low] = ['| High | 3    | -1    |\n', '| Low  | -2   | 1     |\n'];
    wiki.edit(EN, high + low, low + high);
    wiki.fix();
    expect(wiki.errors()).not.toEqual([]);
    expect(wiki.read(ES)).toBe(translation);
  });

  test.each([
    ['its sign', '| 1 ', '-1/5` in each'],
    ['a word too', '| 4 ', '1/4` in every'],
  ])('leaves a paragraph stale in which %s changed, even after accept', (_, cell, claim) => {
    const wiki = acceptedWiki();
    wiki.edit(EN, '| 3 ', cell);
    wiki.edit(EN, '1/7` in each', claim);
    wiki.fix();
    expect(wiki.errors()).toEqual([]);
    expect(wiki.read(ES)).toContain(`value = ${claim.split('`')[0]}\``);
    wiki.accept();
    expect(wiki.linesOf('stale')).toEqual([19]);
  });

  test("writes claims in the translation's order, labels and decimal mark, with no record", () => {
    const source = `${SOURCE.replace('| 3 ', '| 4 ')}
So $v \\approx \\payoff{value ≈ 0.25}$, with \`payoff: strategy(Red, High) = 3/8\` for the first move.

| Profile | Kind |
| --- | --- |
| \`payoff: nash = 3/8, 5/8 \\| 1/4, 3/4\` | mixed |
`.replace('1/7', '1/4');
    const translation = (
      share: string,
      value: string,
      profile: string,
    ) => `${TRANSLATION.replace('id: duel', 'id: duel\ndecimal: comma')}
Con \`payoff: strategy(Rojo, Alto) = ${share}\` para la primera jugada, $v \\approx \\payoff{value ≈ ${value}}$.

| Perfil | Tipo |
| --- | --- |
| \`payoff: nash = ${profile}\` | mixto |
`;
    const wiki = wikiWith({
      [EN]: source,
      [ES]: translation('3/7', '0,14', '3/7; 4/7 \\| 2/7; 5/7'),
    });
    wiki.fix();
    expect(wiki.errors()).toEqual([]);
    expect(wiki.read(ES)).toBe(
      translation('3/8', '0,25', '3/8; 5/8 \\| 1/4; 3/4').replace('1/7', '1/4'),
    );
  });

  test('carries an expect line into a full copy of the table', () => {
    const source = SOURCE.replace('| 1     |\n', '| 1     |\n\nexpect value = 1/7\n');
    const copy = source.replace('title:', 'translatedFrom: en\ntitle:');
    const wiki = wikiWith({
      [EN]: source,
      [ES]: copy.replace('expect value = 1/7', 'expect value = 2'),
    });
    wiki.fix(EN);
    expect(wiki.read(ES)).toBe(copy);
  });

  test('carries no wrong claim, and keeps a right one that is worded otherwise', () => {
    const translation = TRANSLATION.replace('= 1/7', '≈ 0.14');
    const wiki = acceptedWiki({ [EN]: SOURCE, [ES]: translation });
    wiki.fix();
    wiki.edit(EN, '1/7', '2/7');
    wiki.edit(EN, '| 3 ', '| 4 ');
    wiki.fix();
    expect(wiki.errors()).not.toEqual([]);
    expect(wiki.read(ES)).toBe(translation);
  });

  test('replaces only the terms that the glossary marks safe', () => {
    const translation = TRANSLATION.replace('cada ronda', 'cada manga o asalto');
    const wiki = acceptedWiki({
      [EN]: SOURCE,
      [ES]: translation,
      'content/glossary.yaml': GLOSSARY,
    });
    wiki.edit(EN, 'Red wins', 'Red gains');
    expect(wiki.fix()).toEqual([{ path: ES, claims: 0, terms: 1 }]);
    expect(wiki.read(ES)).toBe(translation.replace('manga', 'ronda'));
    wiki.accept();
    expect(wiki.linesOf('stale')).toEqual([19]);
  });

  test('leaves a term that a comment or a setting silences', () => {
    const text = 'Una manga.\n\n<!-- payoff-ignore term -->\nOtra manga.\n';
    const wiki = wikiWith({ [ES]: text, 'content/glossary.yaml': GLOSSARY });
    wiki.write('content/payoff.yaml', 'rules:\n  term: off\n');
    expect(wiki.fix()).toEqual([]);
    wiki.write('content/payoff.yaml', undefined);
    wiki.fix();
    expect(wiki.read(ES)).toBe(text.replace('manga', 'ronda'));
  });

  test('returns its edits, and changes nothing itself', () => {
    const wiki = acceptedWiki();
    wiki.edit(EN, '| 3 ', '| 4 ');
    wiki.edit(EN, '1/7', '1/4');
    expect(fix(wiki.open(), [EN]).edits).toEqual([
      { path: ES, before: TRANSLATION, after: TRANSLATION.replace('1/7', '1/4') },
      { path: RECORD, before: wiki.read(RECORD), after: expect.stringContaining('1/4') },
    ]);
    expect(wiki.read(ES)).toBe(TRANSLATION);
  });

  test('passes an answer on to a translation of a translation', () => {
    const chinese = TRANSLATION.replace('translatedFrom: en', 'translatedFrom: es');
    const wiki = wikiWith({ [EN]: SOURCE, [ES]: TRANSLATION, 'content/zh/duel.md': chinese });
    wiki.edit(EN, '| 3 ', '| 4 ');
    wiki.edit(EN, '1/7', '1/4');
    wiki.fix(EN);
    expect(wiki.read('content/zh/duel.md')).toBe(chinese.replace('1/7', '1/4'));
  });
});

describe('check --fix changes answers, and never questions', () => {
  const DUEL = '| | Left | Right |\n| High | 3 | -1 |\n| Low | -2 | 1 |';
  const RICHER = DUEL.replace('3', '4');
  const MEETING = '| | Left | Right |\n| High | 2,1 | 0,0 |\n| Low | 0,0 | 1,2 |';
  const spanish = (text: string) =>
    text.replaceAll('Red', 'Rojo').replaceAll('High', 'Alto').replaceAll('Low', 'Bajo');
  const listed = (claims: string, and: string) =>
    claims
      .split(' & ')
      .map((claim) => `\`payoff${claim.includes(':') ? ' ' : ': '}${claim}\``)
      .join(and);
  const sourceWith = (table: string, claims: string) =>
    `\`\`\`payoff\nid: other\n5 6\n7 8\n\`\`\`\n\n\`\`\`payoff\nid: duel\nplayers: Red, Blue\n${table}\n\`\`\`\n\nWe find ${listed(claims, ' and then ')} here.\n`;
  const translationWith = (claims: string) =>
    `---\ntranslatedFrom: en\n---\n\n\`\`\`payoff\nid: other\n\`\`\`\n\n\`\`\`payoff\nid: duel\nplayers: Red = Rojo\nrows: High = Alto, Low = Bajo\n\`\`\`\n\nHallamos ${spanish(listed(claims, ' y luego '))} aquí.\n`;

  /** Accepts a translation, changes its source, and fixes it. */
  function fixed([table, claims]: string[], [newTable, newClaims]: string[], hasRecord = true) {
    const wiki = wikiWith({ [EN]: sourceWith(table, claims), [ES]: translationWith(claims) });
    expect(wiki.errors()).toEqual([]);
    if (hasRecord) wiki.accept();
    wiki.write(EN, sourceWith(newTable, newClaims));
    expect(wiki.errors().filter(({ file }) => file === EN)).toEqual([]);
    wiki.fix();
    return { text: wiki.read(ES), isStale: wiki.status().paragraphs.at(-1)!.state === 'stale' };
  }

  test.each([
    ['move', DUEL, 'strategy(Red, High) = 3/7', DUEL, 'strategy(Red, Low) = 4/7'],
    ['move and payoffs', DUEL, 'strategy(Red, High) = 3/7', RICHER, 'strategy(Red, Low) = 5/8'],
    ['player', DUEL, 'strategy(Red) = 3/7, 4/7', RICHER, 'strategy(Blue) = 1/4, 3/4'],
    ['kind', DUEL, 'strategy(Red, High) = 3/7', RICHER, 'strategy(Red) = 3/8, 5/8'],
    ['kind of number', DUEL, 'value = 1/7', RICHER, 'security(Red) = 1/4'],
    ['profile', DUEL, 'payoff(Red, High | Left) = 3', RICHER, 'payoff(Red, Low | Right) = 1'],
    [
      'mix in the profile',
      DUEL,
      'payoff(Red, 1/2, 1/2 | Left) = 1/2',
      RICHER,
      'payoff(Red, 2/3, 1/3 | Left) = 2',
    ],
    ['block', DUEL, 'duel: value = 1/7', RICHER, 'other: value = 7'],
    ['sign', DUEL, 'value = 1/7', RICHER, '-value = -1/4'],
    ['relation', DUEL, 'value = 1/7', RICHER, 'value ≠ 1/7'],
    ['rounding', DUEL, 'value = 1/7', RICHER, 'value ≈ 0.25'],
    ['choice of equilibrium', MEETING, 'nash = High | Left', MEETING, 'nash = Low | Right'],
    [
      'order of questions',
      DUEL,
      'strategy(Red, High) = 3/7 & strategy(Red, Low) = 4/7',
      DUEL,
      'strategy(Red, Low) = 4/7 & strategy(Red, High) = 3/7',
    ],
    ['order of answers', DUEL, 'value ≠ 1 & value ≠ 2', DUEL, 'value ≠ 2 & value ≠ 1'],
    ['place of an answer', DUEL, 'value ≠ 1 & value ≠ 2', DUEL, 'value ≠ 2 & value ≠ 3'],
  ])('another %s leaves the claim, and the paragraph stale', (_, table, claims, ...changed) => {
    const { text, isStale } = fixed([table, claims], changed);
    expect({ text, isStale }).toEqual({ text: translationWith(claims), isStale: true });
    expect(fixed([table, claims], changed, false).text).toBe(translationWith(claims));
  });

  test.each([
    [DUEL, 'strategy(Red, High) = 3/7', RICHER, 'strategy(Red, High) = 3/8'],
    [DUEL, 'value ≈ 0.14', DUEL, 'value ≈ 0.143'],
    [DUEL, 'value = 1/7 & value = 1/7', RICHER, 'value = 1/4 & value = 1/4'],
    [DUEL, 'value ≈ 0.1 & value ≈ 0.143', RICHER, 'value ≈ 0.3 & value ≈ 0.250'],
  ])('%#: new numbers are carried, and the paragraph stays current', (...[a, b, table, claims]) => {
    expect(fixed([a, b], [table, claims])).toEqual({
      text: translationWith(claims),
      isStale: false,
    });
  });

  test.each([
    [
      'a move that is named by a digit',
      ['| | 1 | 2 |\n| High | 1 | 2 |\n| Low | 0 | 0 |', 'best-response(Blue, High) = 1'],
      ['| | 1 | 2 |\n| High | 2 | 1 |\n| Low | 0 | 0 |', 'best-response(Blue, High) = 2'],
    ],
    [
      'a mix that is longer',
      [DUEL, 'strategy(Red) = 3/7, 4/7'],
      [`${DUEL}\n| Far | -9 | -9 |`, 'strategy(Red) = 3/7, 4/7, 0'],
    ],
  ])('%s is carried, and the paragraph is stale', (_, before, after) => {
    expect(fixed(before, after)).toEqual({ text: translationWith(after[1]!), isStale: true });
  });

  test('one paragraph can have an answer carried and a question left', () => {
    expect(
      fixed(
        [DUEL, 'value = 1/7 & strategy(Red, High) = 3/7'],
        [RICHER, 'value = 1/4 & strategy(Red, Low) = 5/8'],
      ),
    ).toEqual({ text: translationWith('value = 1/4 & strategy(Red, High) = 3/7'), isStale: true });
  });
});
