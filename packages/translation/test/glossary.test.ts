import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GlossaryError, readGlossary } from '../src/index.ts';
import { findingsAlone } from './markdown.ts';

const glossary = readGlossary(`version: 1
terms:
  row:
    en: row
    es: { preferred: fila, discouraged: [renglón], safe: [hilera], definition: Una línea. }
  dominance:
    es: { preferred: dominancia, discouraged: [predominio, dominio], accepted: [dominio público] }
  dominated:
    es: { preferred: dominado, safe: [superado] }
  zero-sum-game:
    es: { preferred: juego de suma cero, safe: [juego de suma nula] }
    zh: { preferred: 零和博弈, safe: [零和游戏, 零和对策] }
  game:
    zh: { preferred: 博弈, discouraged: [对策] }
  matrix:
    en: { preferred: payoff matrix, safe: [reward matrix] }
`);

const findings = (text: string, language: string) => findingsAlone(text, language, { glossary });

test('a glossary is read as written', () => {
  expect(Object.fromEntries(glossary.terms[0]!.wordings)).toEqual({
    en: { preferred: 'row', accepted: [], discouraged: [], definition: undefined },
    es: {
      preferred: 'fila',
      accepted: [],
      discouraged: [
        { form: 'renglón', safe: false },
        { form: 'hilera', safe: true },
      ],
      definition: 'Una línea.',
    },
  });
});

test.each([
  ['es', 'El renglón y los Renglones.', ['renglón', 'Renglones']],
  ['es', 'El predominio, los dominios y el dominio público.', ['predominio', 'dominios']],
  ['es', 'Un condominio, `renglón`, $dominio$ y [esto](./dominio.md).', []],
  ['zh', '这个零和游戏是一种对策。', ['零和游戏', '对策']],
  ['zh-CN', '零和对策针对策略。', ['零和对策']],
])('%s: %s', (language, text, forms) => {
  expect(findings(text, language).map(({ message }) => /"(.*?)"/.exec(message)![1])).toEqual(forms);
});

test.each([
  ['es', 'Hileras y el renglón de la hilera.', 'Filas y el renglón de la fila.'],
  ['es', 'Las jugadas superadas.', 'Las jugadas dominadas.'],
  ['es', '> Los juegos de\n> suma nula.', '> Los juegos\n> de suma cero.'],
  ['es', 'Un juego de **suma** nula.', 'Un juego de **suma** nula.'],
  ['es', '---\ntitle: "Una hilera"\n---', '---\ntitle: "Una fila"\n---'],
  ['zh', '这是**零和游戏**，零和\n对策。', '这是**零和博弈**，零和博弈。'],
  ['en', 'Reward matrices &amp; a reward matrix.', 'Payoff matrices &amp; a payoff matrix.'],
])('%s: the safe fixes of %j', (language, text, expected) => {
  const fixes = findings(text, language).flatMap(({ fix }) => fix ?? []);
  expect(
    fixes.reduceRight((all, fix) => all.slice(0, fix.start) + fix.text + all.slice(fix.end), text),
  ).toBe(expected);
});

const withTerm = (body: string) => `version: 1\nterms:\n  row:\n    ${body}`;

test.each([
  [withTerm('es: [fila\n  b: c'), 5, 'not valid YAML'],
  ['terms: {}', 1, 'no version'],
  ['version: 2\nwords: 1', 1, 'reads version 1'],
  ['version: 1\nterms:\n  - row', 3, 'no dashes'],
  [withTerm('es: { prefered: fila }'), 4, 'Unknown key "prefered"'],
  [withTerm('es: { safe: [hilera] }'), 4, 'no "preferred"'],
  [withTerm('preferred: fila'), 4, 'Expected a language'],
  [withTerm('es: fila\n    es: hilera'), 5, 'given twice'],
  [withTerm('es: { preferred: fila, safe: [fila] }'), 4, 'both right and discouraged'],
  [withTerm('zh: { preferred: 博弈, safe: [游戏，对策] }'), 4, 'several forms'],
])('%j is refused at line %i', (text, line, cause) => {
  expect(() => readGlossary(text)).toThrow(
    expect.objectContaining({
      name: 'GlossaryError',
      line,
      message: expect.stringContaining(cause),
    }),
  );
});

test('any text is a glossary or a GlossaryError', async () => {
  const pieces = [
    '\n',
    '  ',
    'es',
    ': ',
    'preferred',
    'safe',
    '[',
    ']',
    '{',
    '}',
    ', ',
    '- ',
    '&a ',
    '*a',
    '"',
    '(',
    '? ',
    '!!x ',
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 20 }), (parts) => {
      try {
        expect(readGlossary(withTerm(parts.join(''))).terms.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(GlossaryError);
      }
    }),
    { numRuns: 500 },
  );
});

test('a misspelt key has a range and a fix', () => {
  const text = withTerm('es: { "prefered": fila }');
  const range = { start: text.indexOf('"'), end: text.lastIndexOf('"') + 1 };
  const issue = expect.objectContaining({ ...range, fix: [{ ...range, text: 'preferred' }] });
  expect(() => readGlossary(text)).toThrow(expect.objectContaining({ issue }));
});

test('among 5,000 terms that start alike, the right one is found', () => {
  const terms = Array.from({ length: 5000 }, (_, at) => {
    return `  t${at}:\n    es: { preferred: juego de tipo ${at}a, safe: [juego de clase ${at}a] }`;
  });
  const glossary = readGlossary(`version: 1\nterms:\n${terms.join('\n')}`);
  const found = findingsAlone('Los juegos de clase 4321a y el juego de clase alta.', 'es', {
    glossary,
  });
  expect(found.map(({ fix }) => fix)).toEqual([
    { start: 4, end: 25, text: 'juegos de tipo 4321a' },
  ]);
});

test('a term is found in decomposed Unicode too', () => {
  expect(findings('El renglón.'.normalize('NFD'), 'es')).toMatchObject([
    { column: 4, endColumn: 12 },
  ]);
});

test('a closing bracket may stand in line with its key', () => {
  const loose = withTerm('es: {\n      preferred: fila,\n      safe: [hilera]\n    }');
  expect(readGlossary(loose)).toEqual(
    readGlossary(withTerm('es: { preferred: fila, safe: [hilera] }')),
  );
});
