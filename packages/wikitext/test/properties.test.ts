import { readGame, type Example } from '@payoffwiki/notation';
import { exampleOf } from '../../notation/src/example-of.ts';
import * as fc from 'fast-check';
import type { Root } from 'mdast';
import { expect, test } from 'vitest';
import { fromWikitext, toWikitext } from '../src/index.ts';
import { plainText } from '../src/read/phrasing.ts';
import { rawOf } from '../src/syntax/nodes.ts';
import { scan } from '../src/syntax/scan.ts';
import { convert } from './support.ts';

const MARKS = [
  ...'{{ }} { } [[ ]] [ ] | || ! !! = == * # : ; -{ }- $ ` \\ & _ ~~~~ <!-- --> <ref> </ref> <math> </math> <b> </i> <sup> <br> <nowiki> </nowiki> <pre> </pre> <blockquote> </blockquote> &lt; http://a.b'.split(
    ' ',
  ),
  "''",
  "'''",
  ' ',
  '1',
  '3, 0',
  'a',
  '解',
  '。',
];
const LINES = [
  '\n',
  '\n\n',
  '\n{|\n',
  '\n|-\n',
  '\n|}\n',
  '\n| ',
  '\n! ',
  '\n* ',
  '\n== ',
  ' ==\n',
  '\n−\n',
  '\n+\n',
  '\n第1行: 第1行:\n',
];
const WORDS = [
  'sfrac|',
  'math|',
  'Payoff matrix|UL=',
  'cite web|title=',
  'quote|',
  'File:',
  'colspan=2|',
  'the row wins. ',
  'la fila gana. ',
  '红方获胜',
];
const soup = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((each) => each.join(''));
const pages = soup([...MARKS, ...LINES, ...LINES, ...WORDS], 40);

test('the nodes of any text spell it out', async () => {
  await fc.assert(
    fc.property(pages, (text) => rawOf(scan(text)) === text),
    { numRuns: 3000 },
  );
});

test.each([[undefined], [['en', 'zh']], [['en', 'es']]] as [[string, string] | undefined][])(
  'any text imports, split as %j, to Markdown with no error',
  async (languages) => {
    await fc.assert(
      fc.asyncProperty(pages, async (text) => {
        expect((await convert(text, languages)).notes).not.toMatch(/page has a/);
      }),
      { numRuns: Number(process.env.RUNS ?? 300) },
    );
  },
);

test('no word is lost without a note', async () => {
  await fc.assert(
    fc.asyncProperty(pages, pages, async (before, after) => {
      const { source, notes } = await convert(`${before} needle ${after}`);
      expect(source.includes('needle') || /left out|no place|variants/.test(notes)).toBe(true);
    }),
    { numRuns: Number(process.env.RUNS ?? 300) },
  );
});

const label = soup(MARKS, 4).map((text) =>
  `x${text}`.replace(/\s+/g, ' ').replaceAll(' \\', '\\').trim(),
);

test('exported text stays text', async () => {
  await fc.assert(
    fc.property(soup(MARKS, 8), (typed) => {
      const value = `${typed}x`.replace(/\s+/g, ' ').trim();
      const tree: Root = {
        type: 'root',
        children: [{ type: 'paragraph', children: [{ type: 'text', value }] }],
      };
      const [paragraph, more] = fromWikitext(toWikitext(tree).text).pages[0]!.tree.children;
      expect([paragraph?.type === 'paragraph' && plainText(paragraph.children), more]).toEqual([
        value,
        undefined,
      ]);
    }),
    { numRuns: 1000 },
  );
});

const games = fc
  .array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 4 })
  .chain((counts) => {
    const labels = (length: number) =>
      fc.uniqueArray(label, { minLength: length, maxLength: length });
    const cells = counts.reduce((a, b) => a * b);
    const payoff = fc
      .constantFrom('0', '-3', '20/7', '-1.125', '58.30', '1e30')
      .map((text) => readGame(`decimal: point\n${text}`).example!.game.payoffs[0]![0]!);
    return fc.record({
      players: labels(counts.length),
      moves: fc.tuple(...counts.map(labels)),
      payoffs: fc.tuple(
        ...counts.map(() => fc.array(payoff, { minLength: cells, maxLength: cells })),
      ),
      costs: fc.boolean(),
    });
  });

test('an exported game imports as the same game', async () => {
  await fc.assert(
    fc.property(games, (game) => {
      const example: Example = exampleOf(game, { id: 'g' });
      const { text } = toWikitext({
        type: 'root',
        children: [{ type: 'game', example, isMarked: (player) => player === 0 }],
      });
      const [block] = fromWikitext(text).pages[0]!.tree.children;
      expect(block?.type === 'code' && readGame(block.value).example?.game).toEqual({ ...game });
    }),
    { numRuns: 300 },
  );
});
