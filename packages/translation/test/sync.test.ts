import { IssueError, Lines, word } from '@payoffwiki/messages';
import * as fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { align, segment } from '../src/index.ts';
import { readRecord } from '../src/sync/read-record.ts';
import { writeRecord, type SyncRecord } from '../src/sync/record.ts';
import { resolveRecord } from '../src/sync/resolve.ts';
import { track } from '../src/sync/track.ts';
import { digest, fingerprintOf, wordingOf } from '../src/sync/wording.ts';
import { changedWords } from '../src/sync/words.ts';

const parser = unified().use(remarkParse).use(remarkGfm).use(remarkMath);

function issueOf(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (error instanceof IssueError) return error.issue;
  }
  throw new Error('No issue was thrown.');
}

function segmentsOf(paragraphs: readonly string[]) {
  const text = paragraphs.join('\n\n');
  return segment(parser.parse(text), text);
}

function recordOf(source: readonly string[], translation: readonly string[]): SyncRecord {
  const translated = segmentsOf(translation);
  const entries = segmentsOf(source).map((one, at) => ({
    id: digest(String(at), 8),
    source: [wordingOf(one)],
    translation: [fingerprintOf(translated[at]!)],
    kind: one.kind,
  }));
  return { entries };
}

function statesOf(record: SyncRecord, sourceText: string[], translationText: string[]) {
  const [source, translation] = [segmentsOf(sourceText), segmentsOf(translationText)];
  const sides = { source, translation, wordingOf, align: () => align(source, translation) };
  return track(sides, record)
    .map(({ state }) => state)
    .join(' ');
}

const [A, B, C] = [
  'Each player picks *one* move. Neither sees the choice of the other.',
  'The row player then receives 30 coins, written $a + b$.',
  'A saddle point is the least in its row and the greatest in its column.',
];
const [X, Y, Z] = [
  'Cada jugador elige *una* jugada. Ninguno ve la elección del otro.',
  'El jugador de las filas recibe entonces 30 monedas, o $a + b$.',
  'Un punto de silla es el menor de su fila y el mayor de su columna.',
];
const NEW = 'Games of 3 or 4 players come in chapter 12, with many more examples.';
const RECORD = recordOf([A, B, C], [X, Y, Z]);
const ALL_CURRENT = 'current current current';

describe('states', () => {
  test.each([
    ['re-wrapped', [A.replace(' move', '\nmove'), B, C], [X, Y, Z], ALL_CURRENT],
    ['moved', [C, A, B], [X, Y, Z], ALL_CURRENT],
    ['emphasised otherwise', [A.replace('*one*', '__one__'), B, C], [X, Y, Z], ALL_CURRENT],
    ['a formula re-spaced', [A, B.replace(' + ', '+'), C], [X, Y, Z], ALL_CURRENT],
    ['commented', [A, `${B} <!-- check -->`, C], [X, Y, Z], ALL_CURRENT],
    ['quoted', [A, `> ${B}`, C], [X, Y, Z], ALL_CURRENT],
    ['split', [A.replace('. ', '.\n\n'), B, C], [X, Y, Z], ALL_CURRENT],
    [
      'split in three',
      [A, B, C.replace(' the least', '\n\nthe least').replace(' and', '\n\nand')],
      [X, Y, Z],
      ALL_CURRENT,
    ],
    ['merged', [`${A} ${B}`, C], [X, Y, Z], 'current current'],
    ['translation split', [A, B, C], [X.replace('. ', '.\n\n'), Y, Z], ALL_CURRENT],
    ['translation merged', [A, B, C], [`${X} ${Y}`, Z], 'current current'],
    ['translation fixed', [A, B, C], [X, Y.replace('filas', 'hileras'), Z], ALL_CURRENT],
    ['edited', [A, B.replace('30', '-30'), C], [X, Y, Z], 'current stale current'],
    ['a formula edited', [A, B.replace('a + b', 'a * b'), C], [X, Y, Z], 'current stale current'],
    ['edited and moved', [B.replace('30', '40'), C, A], [X, Y, Z], 'current stale current'],
    ['both edited', [A, `${B} Really.`, C], [X, `¡${Y}`, Z], 'current stale current'],
    ['rewritten', [A, 'Nothing alike.', C], [X, Y, Z], 'current stale current'],
    ['added beside an edit', [A, NEW, `${B} So.`, C], [X, Y, Z], 'current missing stale current'],
    ['removed', [A, C], [X, Y, Z], 'current extra current'],
    ['translation removed', [A, B, C], [X, Z], 'current missing current'],
    ['pasted untranslated', [A, B, C, NEW], [X, Y, Z, NEW], `${ALL_CURRENT} untranslated`],
  ])('%s', (_, source, translation, states) => {
    expect(statesOf(RECORD, source, translation)).toBe(states);
  });

  test('of two equal paragraphs, the edited one goes stale', () => {
    const translation = ['Ejemplo', X, 'Ejemplo', Z];
    const record = recordOf(['Example', A, 'Example', C], translation);
    expect(statesOf(record, ['Examples', A, 'Example', C], translation)).toBe(
      `stale ${ALL_CURRENT}`,
    );
    expect(statesOf(record, ['Example', A, 'Examples', C], translation)).toBe(
      'current current stale current',
    );
  });

  test('Chinese may be wrapped anywhere', () => {
    const record = recordOf(['红方赢得30分，**蓝方**失去同样多。'], [X]);
    expect(statesOf(record, ['红方赢得\n30分，\n**蓝方**失\n去同样多。'], [X])).toBe('current');
  });

  test('every segment is in one pair, whatever was edited', async () => {
    const page = (texts: string[]) =>
      fc.array(fc.constantFrom(...texts, '# 1', '- 2'), { maxLength: 7 });
    const sources = page([A, B, C, NEW, `${A} ${B}`, `${C} So.`]);
    await fc.assert(
      fc.property(sources, page([X, Y, Z, `${X} ${Y}`, NEW]), (sourceText, translationText) => {
        const [source, translation] = [segmentsOf(sourceText), segmentsOf(translationText)];
        const pairs = track(
          { source, translation, wordingOf, align: () => align(source, translation) },
          RECORD,
        );
        const indices = (side: 'source' | 'translation') =>
          pairs.flatMap((pair) => pair[side].map(({ index }) => index)).sort((a, b) => a - b);
        expect([indices('source'), indices('translation')]).toEqual([
          [...source.keys()],
          [...translation.keys()],
        ]);
      }),
      { numRuns: 300 },
    );
  });
});

test.each([
  ['Red wins 30 points.', 'Red loses -30 points.', 'Red [-wins 30-]{+loses -30+} points.'],
  ['红方赢得三十分。', '红方失去三十分。', '红方[-赢得-]{+失去+}三十分。'],
  ['a b c d e f g h i', 'a b c d e f g h i j', '… f g h i {+j+}'],
])('the change from %s is shown', (before, after, shown) => {
  expect(changedWords(before, after)).toBe(shown);
});

describe('the record', () => {
  const text = writeRecord(RECORD);

  test('version 1 spells and hashes a paragraph in one way for ever', () => {
    const [one] = segmentsOf([
      'A _b_ __c__ ~~d~~ `` e`f `` $g + h$ [i](j "t") ![k](l)\\\n\\* <b>m</b> <!-- n --> 鞍\n点',
    ]);
    expect(wordingOf(one!)).toBe(
      'A *b* **c** ~~d~~ `` e`f `` $g + h$ [i](j) ![k](l) \\* <b>m</b> 鞍 点',
    );
    expect(fingerprintOf(one!)).toBe('9ec2fd9c4073');
  });

  test('is read back, also as Windows saves it', () => {
    expect(readRecord(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(RECORD);
  });

  test.each([
    [text.replace('"kind"', '"kin"'), 'entry 1 has the unknown field "kin"', 4],
    [text.replace('"id": "', '"id": "../'), 'entry 1 has no valid "id"', 4],
    [text.replace('"source"', '<<<<<<< HEAD\n'), 'not valid JSON', 6],
    [text.replace('      "source"', '<<<<<<< HEAD\n'), 'merge conflict', 6],
    ['', 'it is empty', 1],
    ['[]', 'not a JSON object', 1],
    ['{"version": 7}', 'has version 7', 1],
  ])('names its fault (%#)', (damaged, cause, line) => {
    const { start, message } = issueOf(() => readRecord(damaged));
    expect(new Lines(damaged).pointAt(start).line).toBe(line);
    expect(word(message)).toContain(cause);
  });

  test('keeps what either side of a conflict added', () => {
    const [first, second, third] = RECORD.entries.map((entry) => JSON.stringify(entry));
    const conflicted = `{"version": 1, "entries": [${first},\n<<<<<<< a\n${second}\n=======\n${third}\n>>>>>>> b\n]}`;
    expect(new Set(resolveRecord(conflicted, () => true).entries)).toEqual(new Set(RECORD.entries));
  });

  test('is either refused or usable, however it is damaged', async () => {
    const junk = fc.oneof(
      fc.string({ maxLength: 4 }),
      fc.json({ maxDepth: 1 }),
      fc.constantFrom(
        '\n<<<<<<< a\n',
        '\n=======\n',
        '\n>>>>>>> b\n',
        '\n|||||||\n',
        '`',
        '$',
        '"__proto__":1,',
      ),
    );
    const cuts = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), junk), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.property(cuts, fc.boolean(), (edits, resolving) => {
        const damaged = edits.reduce(
          (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
          text,
        );
        let record: SyncRecord;
        try {
          record = resolving ? resolveRecord(damaged, () => true) : readRecord(damaged);
        } catch (error) {
          return error instanceof IssueError;
        }
        expect(readRecord(writeRecord(record))).toEqual(record);
        return statesOf(record, [A, B, C], [X, Y, Z]) !== '';
      }),
      { numRuns: 1000 },
    );
  });
});
