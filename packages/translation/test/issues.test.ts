import { hash } from 'node:crypto';
import { RULES, word, type Issue } from '@payoffwiki/messages';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { align, compare } from '../src/index.ts';
import { proseIssues, silence, SyncRecord } from '../src/internal.ts';
import { file, segmentsIn } from './markdown.ts';

const pageOf = (text: string) => ({ ...file(text), segments: segmentsIn(text), language: 'es' });

function issuesOf(source: string, text: string) {
  const page = pageOf(text);
  const pairs = align(segmentsIn(source), page.segments);
  return proseIssues(page, { source: { language: 'en', pairs } });
}

test.each([
  ['Red wins 1,400 points.', '> Rojo \\* gana\n> 1.040 puntos.', '1.040'],
  ['We have $x + 1$ here.', 'Aquí tenemos $x + 2$.', '$x + 2$'],
  ['See [this](a.md) page.', 'Mira [esta](b.md) página.', '[esta](b.md)'],
  ['See the page.', 'Mira la {mvar | M}} página.', '{mvar | M}}'],
  ['Then it is less than zero.', 'Entonces is less than cero.', 'is less than'],
  ['| a | b |\n|-|-|\n| $P(a|b)$ | 1 |', '| a | b |\n|-|-|\n| $P(a|b)$ | 1 |', '$P(a|b)$'],
])('the range in %j covers the text at fault', (source, text, covered) => {
  expect(issuesOf(source, text).map(({ start, end }) => text.slice(start, end))).toEqual([covered]);
});

test('an issue is worded in the language of its reader', () => {
  const [{ message }] = issuesOf('Red wins 30 points.', 'Rojo gana 20 puntos.');
  expect(word(message, 'es')).toBe(
    'La traducción tiene 20 donde el original tiene 30.\nOriginal, línea 1: «Red wins 30 points.»\nTraducción: «Rojo gana 20 puntos.»',
  );
  expect(word(message, 'zh')).toContain('译文是 20，而原文是 30。');
});

test('a byte-order mark moves no finding', () => {
  const { findings } = compare(
    file('# A\n\nRed wins 30.', 'en'),
    file('\ufeff# B\n\nRojo gana 20.', 'es'),
  );
  expect(findings).toMatchObject([{ line: 3, column: 11, endColumn: 13 }]);
});

describe('a silencing comment', () => {
  const silenced = (comment: string, rules: string[], skipped?: string[]) => {
    const text = `<!-- payoff-ignore ${comment} -->\nUno.\n\nDos.`;
    const start = text.indexOf('Uno');
    const issues = rules.map((rule) => ({ rule, start, end: start + 3 }) as Issue);
    return silence(issues, pageOf(text), { skipped });
  };

  test('silences every warning in the table of rules, and no error', () => {
    for (const [rule, { severity }] of Object.entries(RULES)) {
      const isSilenced = severity === 'warning' && rule !== 'unused-ignore';
      expect(silenced(rule, [rule]).map((issue) => issue.rule)).toEqual(
        isSilenced ? [] : [rule, 'unused-ignore'],
      );
    }
  });

  test('is not unused where its rule did not run', () => {
    expect(silenced('stale', [])).toMatchObject([{ rule: 'unused-ignore', start: 0, end: 28 }]);
    expect(silenced('stale', [], ['stale'])).toEqual([]);
  });

  test('with a misspelt rule gets the nearest one', () => {
    expect(word(silenced('number-mismach', [])[0]!.message)).toContain(
      'Did you mean "number-mismatch"?',
    );
  });
});

test("stored ids are the SHA-256 of UTF-8, as Node's own hash gives it", async () => {
  const text = fc.string({ unit: fc.nat(0xffff).map((code) => String.fromCharCode(code)) });
  await fc.assert(
    fc.property(text, (one) => SyncRecord.idOf([one]) === hash('sha256', one).slice(0, 8)),
    { seed: 1 },
  );
});
