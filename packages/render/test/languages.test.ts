import { createRequire } from 'node:module';
import * as render from '@payoffwiki/render';
import { judgeClaim } from '@payoffwiki/claims';
import katex from 'katex';
import { expect, test, vi } from 'vitest';
import { plainLabel } from '../src/words/label-math.ts';
import { drawn, fixture, FIXTURES, printed, solved, textOf } from './support.ts';

const { answerToTex, renderAnswer, renderPage, renderText, stringsFor } = render;
const english = stringsFor('en');

test('the public names', () => {
  expect(Object.keys(render).sort()).toEqual([
    'answerToTex',
    'renderAnswer',
    'renderExample',
    'renderPage',
    'renderText',
    'stringsFor',
    'viewProblems',
  ]);
});

test.each(['es', 'zh'])('%s has every string, with the same values in it', (language) => {
  const valuesOf = (strings: render.Strings) =>
    Object.entries(strings)
      .filter(([key]) => language !== 'zh' || !key.endsWith('_one'))
      .map(([key, template]) => [key, [...new Set(template.match(/\{\w+\}/g))].sort()]);
  expect(valuesOf(stringsFor(language))).toEqual(valuesOf(english));
});

test.each(FIXTURES)('%s has no English left in Chinese or Spanish, attributes included', (name) => {
  const game = solved(fixture(name));
  const wordsOf = (text: string) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];
  const { players, moves } = game[0].game;
  const labels = wordsOf([game[0].namedPlayers ? players : [], moves, game[0].title].join(' '));
  for (const language of ['es', 'zh']) {
    const page = renderPage(...game, { language }).replace(/<style>.*<\/style>/s, '');
    const spoken = [...page.matchAll(/ (?:title|aria-label)="([^"]*)"/g)]
      .map(([, value]) => value)
      .join(' ');
    const known = new Set([
      ...labels,
      ...wordsOf(
        Object.values(stringsFor(language))
          .join(' ')
          .replace(/\{\w+\}/g, ''),
      ),
    ]);
    const text = `${page.replace(/<(?:svg|text|th|td|li)\b[^>]*>|<\/?(?:var|span|b|tspan)\b[^>]*>/g, ' ').replace(/<[^>]*>/g, ' ')} ${spoken}`;
    // A figure may cut a long label short.
    const strange = wordsOf(text.replace(/\S*…\S*|&#x\w+;/g, '')).filter(
      (word) => !known.has(word),
    );
    expect(new Set(strange)).toEqual(new Set());
  }
});

test('lists follow the language', () => {
  const block = '| | a | b |\n| Norte | 1 | 0 |\n| Izquierda | 0 | 1 |';
  expect(printed(block, 'solution', 'es')).toContain('Fila juega Norte e Izquierda');
});

test('English needs no Intl', () => {
  vi.stubGlobal('Intl', undefined);
  try {
    expect(renderText(...solved(fixture('penalties')))).toContain('38.54%');
  } finally {
    vi.unstubAllGlobals();
  }
});

test('a fourth language needs only strings', () => {
  const strings = {
    'solution.value': 'Wartość gry to {value}.',
    'solution.saddles': '{count} punktów siodłowych.',
    'solution.saddles_few': '{count} punkty siodłowe.',
  };
  const said = (block: string) => textOf(drawn(block, 'solution', { language: 'pl', strings }));
  expect(said('0.5 0.5')).toMatch(/Wartość gry to 0,5\..*2 punkty siodłowe/);
  expect(said('1 1 1 1 1')).toContain('5 punktów siodłowych');
  expect(said('1 2')).toContain('1 punktów siodłowych');
});

test.each(['constructor', 'not a tag', ''])('the language %j falls back to English', (language) => {
  expect(printed(fixture('red-blue'), 'solution', language)).toBe(
    printed(fixture('red-blue'), 'solution'),
  );
});

function answered(block: string, claim: string) {
  const [example, analysis] = solved(block, []);
  const judgement = judgeClaim(claim, { example, analysis });
  if (judgement.status !== 'right') throw new Error(judgement.issue.message.key);
  return [judgement.answer, example] as const;
}

test.each([
  ['red-blue', 'value = 20/7', 'en', '20/7', '{\\frac{20}{7}}'],
  ['red-blue', 'value ≈ 2.86', 'es', '≈ 2,86', '{2{,}86}'],
  ['red-blue', 'strategy(Blue, B) ≈ 57%', 'es', '≈ 57 %', '{57\\,\\%}'],
  ['red-blue', 'strategy(Red) ≈ 0.57, 0.43', 'es', '≈ (0,57; 0,43)', '{(0{,}57; 0{,}43)}'],
  ['red-blue', 'security(Blue) = -2 6/7', 'en', '−2 6/7', '{-2\\,\\frac{6}{7}}'],
  ['red-blue', 'value = 20/7 ≈ 2.86', 'es', '20/7 ≈ 2,86', '{\\frac{20}{7} \\approx 2{,}86}'],
  ['red-blue', 'value = 2.85...', 'en', '2.85…', '{2.85{\\ldots}}'],
  ['red-blue', 'strategy(Red, 2) ≈ 42.8…%', 'es', '≈ 42,8… %', '{42{,}8{\\ldots}\\,\\%}'],
  ['red-blue', 'Favors = RED', 'en', 'Red', '{\\text{Red}}'],
  ['red-blue', 'maximin(Red)', 'en', '−10', '{-10}'],
  ['red-blue', 'saddle = none', 'zh', '无', '{\\text{无}}'],
  ['saddle', 'favours', 'es', 'Columna', '{\\text{Columna}}'],
  ['saddle', 'saddle', 'en', '(3, 2)', '{(\\text{3}, \\text{2})}'],
  ['three-players', 'strategy(Ann, T)', 'en', '(53 − √601)/46', '{\\frac{53 - \\sqrt{601}}{46}}'],
])('in %s, "%s" reads in %s as %s', (name, claim, language, text, tex) => {
  const claimed = answered(fixture(name), claim);
  const element = renderAnswer(...claimed, { language });
  expect(textOf(element)).toBe(text);
  const title = String(element.properties.title);
  const hows = Object.entries(stringsFor(language)).filter(([key]) => key.startsWith('answer.c'));
  expect(hows.filter(([, how]) => title.endsWith(how) && title !== how)).toHaveLength(1);
  expect(answerToTex(...claimed, { language })).toBe(tex);
  expect(() => katex.renderToString(tex, { strict: true })).not.toThrow();
});

test.each([
  ['value = 2 6/7', 'exactly'],
  ['value = 20/7 ≈ 2.86', 'rounds to'],
  ['value = 2.85…', 'cut off'],
])('the mark of "%s" says how it was checked', (claim, how) => {
  expect(renderAnswer(...answered(fixture('red-blue'), claim)).properties.title).toContain(how);
});

test.each(['en', 'es', 'zh'])('the published strings of %s are whole', (language) => {
  const published = createRequire(import.meta.url)(`@payoffwiki/render/strings/${language}.json`);
  expect(published).toEqual(stringsFor(language));
  expect(published).toHaveProperty(['reason.deviation']);
});

test('a label stays text inside a formula', () => {
  const [answer, example] = answered(fixture('red-blue'), 'favours');
  const name = '}\\href{x}{%#&_^~$';
  const tex = answerToTex(answer, {
    ...example,
    game: { ...example.game, players: [name, 'Blue'] },
  });
  const pieces = katex.renderToString(tex, { output: 'mathml' }).matchAll(/<mtext>(.*?)<\/mtext>/g);
  expect([...pieces].map(([, text]) => text).join('')).toBe(name.replace('&', '&amp;'));
});

test.each([
  ['$s_1$', 's₁'],
  ['$x_{12}^*$', 'x₁₂*'],
  ['$\\sigma_A$', 'σ_A'],
  ['bet $\\frac{1}{2}$', 'bet 1/2'],
  ['$\\bar{a}$', 'a\u0304'],
  ['$s_\\text{low}$', 's_(low)'],
  ['$2\\times n$', '2×n'],
  ['$2 \\times n$', '2 × n'],
  ['$\\alpha + \\beta$', 'α + β'],
  ['$\\sum_{i=1}^n x_i$', '∑ᵢ₌₁ⁿ xᵢ'],
  ['$5 or $10', '$5 or $10'],
  ['$5/$10', '$5/$10'],
])('the label %s is plainly %s', (label, plain) => {
  expect(plainLabel(label)).toBe(plain);
});
