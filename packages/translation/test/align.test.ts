import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { align } from '../src/index.ts';
import { Detector } from '../src/detector.ts';
import { segmentsIn } from './markdown.ts';
import { DIRECTIONS, ESSAY } from './parallel.ts';

/** Each pair as `source indices=translation indices`. */
function pairsOf(source: readonly string[], translation: readonly string[]) {
  return align(segmentsIn(source.join('\n\n')), segmentsIn(translation.join('\n\n')))
    .map((pair) =>
      [pair.source, pair.translation]
        .map((side) => side.map(({ index }) => index).join('+'))
        .join('='),
    )
    .join(' ');
}

describe.each(DIRECTIONS)('%s to %s', (from, to) => {
  const [source, target] = [ESSAY[from], ESSAY[to]];
  const pick = (...order: number[]) => order.map((at) => target[at]!);

  test('the same structure', () => {
    expect(pairsOf(source, target)).toBe('0=0 1=1 2=2 3=3 4=4 5=5 6=6');
  });

  test.each([1, 2, 3, 4, 5, 6])('paragraph %i missing, or extra', (gone) => {
    expect(pairsOf(source, target.toSpliced(gone, 1)).split(' ')[gone]).toBe(`${gone}=`);
    expect(pairsOf(source.toSpliced(gone, 1), target).split(' ')[gone]).toBe(`=${gone}`);
  });

  test('a split paragraph', () => {
    const parts = target[4]!.split(/(?<=\.) |(?<=。)/);
    expect(pairsOf(source, target.toSpliced(4, 1, ...parts))).toBe(
      '0=0 1=1 2=2 3=3 4=4+5+6 5=7 6=8',
    );
  });

  test('merged paragraphs', () => {
    const merged = target.toSpliced(1, 2, `${target[1]} ${target[2]}`);
    expect(pairsOf(source, merged)).toBe('0=0 1+2=1 3=2 4=3 5=4 6=5');
  });

  test('a moved paragraph', () => {
    expect(pairsOf(source, pick(0, 2, 3, 4, 5, 6, 1))).toBe('0=0 2=1 3=2 4=3 5=4 6=5 1=6');
  });

  test('two neighbours of like length, swapped', () => {
    expect(pairsOf(source, pick(0, 2, 1, 3, 4, 5, 6))).toBe('0=0 2=1 1=2 3=3 4=4 5=5 6=6');
  });

  test('a translation wins over the source pasted beside it', () => {
    expect(pairsOf(source, target.toSpliced(2, 0, source[2]!))).toBe(
      '0=0 1=1 =2 2=3 3=4 4=5 5=6 6=7',
    );
  });

  test('the languages are detected, though most is untranslated', () => {
    expect(new Detector().languageOf(segmentsIn(source.join('\n\n')))).toBe(from);
    expect(
      new Detector().languageOf(
        segmentsIn([...target.slice(0, 3), ...source.slice(3)].join('\n\n')),
        from,
      ),
    ).toBe(to);
  });
});

test('a long file with a whole chapter missing', () => {
  const chapters = (language: 'en' | 'zh') =>
    Array.from({ length: 900 }, (_, at) => `${ESSAY[language][1 + (at % 6)]} $x_{${at}}$`);
  const pairs = align(
    segmentsIn(chapters('en').join('\n\n')),
    segmentsIn(chapters('zh').toSpliced(200, 400).join('\n\n')),
  );
  const missing = pairs.filter(({ translation }) => translation.length === 0);
  expect(missing.map(({ source }) => source[0]!.index)).toEqual(
    Array.from({ length: 400 }, (_, at) => 200 + at),
  );
  expect(pairs).toHaveLength(900);
});

test('every segment is in one pair, and pairs follow the translation', async () => {
  const blocks = [
    ...ESSAY.en,
    ...ESSAY.zh,
    '$$\nx\n$$',
    '- a\n- b',
    '```\ncode\n```',
    '| a |\n|---|\n| 1 |',
  ];
  const page = fc
    .tuple(
      fc.constantFrom('', '---\ntitle: T\n---'),
      fc.array(fc.constantFrom(...blocks), { maxLength: 14, size: 'max' }),
    )
    .map(([matter, body]) => segmentsIn([matter, ...body].join('\n\n')));
  await fc.assert(
    fc.property(page, page, (source, translation) => {
      const pairs = align(source, translation);
      const indices = (segments: typeof source) => segments.map(({ index }) => index);
      expect(indices(pairs.flatMap((pair) => pair.translation))).toEqual(indices(translation));
      expect(indices(pairs.flatMap((pair) => pair.source)).sort((a, b) => a - b)).toEqual(
        indices(source),
      );
    }),
    { numRuns: 150 },
  );
});
