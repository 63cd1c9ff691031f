import { expect, test } from 'vitest';
import { diagnosticOf, inFile, Lines, sentences, shifted, word } from '../src/index.ts';

const guess = { key: 'common.didYouMean', values: { name: 'value' } } as const;

test.each([
  ['en', 'Did you mean "value"?'],
  ['es-MX', '¿Quiso decir «value»?'],
  ['zh_CN', '是否应为“value”？'],
  ['fr', 'Did you mean "value"?'],
])('words a message for %s', (language, expected) => {
  expect(word(guess, language)).toBe(expected);
});

test("users' text is never read as a template", () => {
  expect(word({ ...guess, values: { name: '{name} $& $1' } })).toBe('Did you mean "{name} $& $1"?');
});

test('lists, amounts and sentences follow the language', () => {
  const list = { join: 'and', items: ['A', 'B', 'Izq'] } as const;
  expect(['en', 'es'].map((tag) => word(list, tag))).toEqual(['A, B and Izq', 'A, B e Izq']);
  expect(word({ amount: 1e6 }, 'es')).toBe('1.000.000');
  expect(word(sentences(guess, false, guess), 'zh')).toBe('是否应为“value”？是否应为“value”？');
});

test('an issue survives JSON, and gets its lines with any line ending', () => {
  const issue = { rule: 'bad-claim', message: guess, start: 0, end: 5 } as const;
  const [placed] = JSON.parse(
    JSON.stringify(inFile([shifted(issue, 6)], 'a.md', 'a\r\nb\r`valeu`')),
  );
  expect(diagnosticOf(placed)).toEqual({
    file: 'a.md',
    line: 3,
    column: 2,
    endLine: 3,
    endColumn: 7,
    rule: 'bad-claim',
    severity: 'error',
    message: 'Did you mean "value"?',
  });
});

test('every offset comes back from its line and column', () => {
  const text = 'one\r\n\ntwo\rthree\n';
  const lines = new Lines(text);
  const offsets = Array.from({ length: text.length + 1 }, (_, offset) => offset);
  expect(offsets.map((offset) => lines.offsetAt(lines.pointAt(offset)))).toEqual(offsets);
  expect(lines.rangeOf(1)).toEqual({ start: 0, end: 3 });
});
