import { renderExample, renderPage, stringsFor } from '@payoffwiki/render';
import type { Nodes } from 'hast';
import { expect, test } from 'vitest';
import { all, drawn, fixture, FIXTURES, printed, solved, textOf } from './support.ts';

const GAME = 'players: Rose, Colin\n| | Est | Ouest |\n| Nord | 3 | -2 |\n| Sud | -4 | 3 |';
const MIXED = { 'mix.mixed': '{player} joue {parts}' };
const PART = { 'mix.part': '{move} avec la probabilité {probability}' };

function inFrench(strings: Record<string, string>) {
  const element = drawn(GAME, 'solution', { language: 'fr', strings });
  const marked = all(element, 'span').filter(({ properties }) => properties.lang === 'en');
  return { text: textOf(element), english: marked.map(textOf) };
}

test.each([
  ['none', {}],
  ['the outer one', MIXED],
  ['the inner one', PART],
  ['one, and a copy of the English', { ...stringsFor('en'), ...PART }],
])('a sentence is all English, and says so, if of its strings there is %s', (_, strings) => {
  expect(inFrench(strings).english.join('|')).toContain(
    'Rose plays Nord with probability 7/12 and Sud with probability 5/12',
  );
});

test('a sentence that has all its strings is not marked, though its neighbour is', () => {
  const { text, english } = inFrench({ ...MIXED, ...PART, 'solution.value': 'Valeur : {value}.' });
  expect(text).toContain('Rose joue Nord avec la probabilité 7/12 et Sud');
  expect(text).toMatch(/Valeur : .*The game favours Rose/);
  expect(english.join('|')).toContain('The game favours Rose. There is no saddle point');
  expect(english.join('|')).not.toMatch(/joue|Valeur/);
});

test('English that stands in has its own plurals', () => {
  expect(printed('1 2', 'solution', 'ja')).toContain('There is one saddle point');
});

test('Traditional Chinese gets no Simplified sentence', () => {
  expect(printed('1 2', 'solution', 'zh-TW')).not.toMatch(/\p{sc=Han}/u);
  expect(printed('1 2', 'solution', 'zh-SG')).toBe(printed('1 2', 'solution', 'zh'));
});

test.each(FIXTURES)('%s says the same with no strings as it does in English', (name) => {
  const read = (language: string) =>
    renderPage(...solved(fixture(name)), { language }).replace(/<[^>]*>|[\u2066-\u2069]/g, '');
  // Hebrew writes numbers as English does.
  expect(read('he')).toBe(read('en'));
});

/** The text that no element marks with a language. */
function unmarkedText(node: Nodes): string[] {
  if (node.type === 'text') return [node.value];
  return node.type === 'element' && !node.properties.lang
    ? node.children.flatMap(unmarkedText)
    : [];
}

test.each(FIXTURES)('%s, with no strings, marks every English word but the names', (name) => {
  const [example, analysis] = solved(fixture(name));
  const element = renderExample(example, analysis, { language: 'zh-TW', playground: '/' });
  const words =
    unmarkedText(element)
      .join(' ')
      .match(/\p{L}{3,}/gu) ?? [];
  expect(words.filter((word) => !fixture(name).includes(word))).toEqual([]);
});

/** Every English word becomes an Arabic one, so that no string is missing. */
const ARABIC = Object.fromEntries(
  Object.entries(stringsFor('en')).map(([key, template]) => [
    key,
    template.replace(/\{\w+\}|[^\s{]+/g, (word) => (word.startsWith('{') ? word : 'نص')),
  ]),
);
const LEFT_TO_RIGHT = /payoff-(?:unit|stack|frame|outline)/;

/** The text that runs right to left, given the style sheet. */
function rightToLeftText(node: Nodes, dir = 'rtl'): string[] {
  if (node.type === 'text') return dir === 'rtl' ? [node.value] : [];
  if (node.type !== 'element') return [];
  const isFixed = node.tagName === 'svg' || LEFT_TO_RIGHT.test(String(node.properties.className));
  const inner = isFixed ? 'ltr' : ((node.properties.dir as string | undefined) ?? dir);
  return node.children.flatMap((child) => rightToLeftText(child, inner));
}

test.each(FIXTURES)(
  '%s, with every string in Arabic, has no English and no loose formula',
  (name) => {
    const element = renderExample(...solved(fixture(name)), { language: 'ar', strings: ARABIC });
    expect(all(element, 'span').filter(({ properties }) => properties.lang)).toEqual([]);
    const texts = rightToLeftText(element);
    expect(texts.join()).toContain('نص');
    expect(texts.filter((text) => /[−=≈<>≤≥]|\d[,/]/.test(text))).toEqual([]);
  },
);
