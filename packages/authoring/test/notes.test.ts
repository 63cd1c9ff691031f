import { word } from '@payoffwiki/messages';
import { examine, parseMarkdown } from '@payoffwiki/remark-payoff/internal';
import { expect, test } from 'vitest';
import { importNotes } from '../src/convert/notes.ts';

const PIPE = '| | Low | High |\n|---|---|---|\n| Low | 1, 1 | 4, 0 |\n| High | 0, 4 | 3, 3 |';
const HTML = `<table>
<tr><td></td><th>Low</th><th>High</th></tr>

<tr><th>Low</th><td>1, 1</td><td>4, 0</td></tr>
<tr><th>High</th><td>0, 4</td><td>3, 3</td></tr>
</table>`;
const ROWS = ' & Low & High \\\\\nLow & 1, 1 & 4, 0 \\\\\nHigh & 0, 4 & 3, 3';
const ARRAY = `\\begin{array}{c|cc}\n${ROWS}\n\\end{array}`;
const BLOCK = `\`\`\`payoff
|      | Low  | High |
|------|------|------|
| Low  | 1, 1 | 4, 0 |
| High | 0, 4 | 3, 3 |
\`\`\``;

const TABLES = {
  pipes: PIPE,
  'pipes with no rule': PIPE.replace('|---|---|---|\n', ''),
  HTML,
  'a formula': `$$\n${ARRAY}\n$$`,
  'a formula in brackets': `\\[\n${ARRAY}\n\\]`,
  tabular: `\\begin{tabular}{c|cc}\n${ROWS}\n\\end{tabular}`,
};
const PLACES = {
  'among prose': (table) => `---\nauthor: A\n---\n\nTwo  *shops*.\n\n${table}\n\n* Last  line`,
  'in a quotation': (table) => `Shops:\n\n${table.replace(/^/gm, '> ')}\n`,
  'in a list': (table) => `1. Shops:\n\n${table.replace(/^/gm, '   ')}\n\n2. Next\n`,
  'with Windows line endings': (table) => `Shops:\n\n${table}\n\nEnd.\n`.replaceAll('\n', '\r\n'),
};

function gamesIn(text: string) {
  const { blocks, issues } = examine(parseMarkdown(text), text, {});
  expect(issues.filter(({ rule }) => rule !== 'bad-article')).toEqual([]);
  return blocks.length;
}

for (const [place, around] of Object.entries(PLACES)) {
  test.each(Object.entries(TABLES))(`a table in %s, ${place}, becomes a block`, (_, table) => {
    const { text } = importNotes(around(table));
    expect(text).toBe(around(BLOCK));
    expect(importNotes(text)).toEqual({ text, tables: [] });
  });
}

test('a table among other HTML is set apart, so that its block is seen', () => {
  const indented = HTML.replace('\n\n', '\n').replace(/^/gm, '    ');
  const { text } = importNotes(`<center>\n${indented}\n    </center>\n`);
  expect(text).toBe(`<center>\n\n${BLOCK}\n\n</center>\n`);
  expect(gamesIn(text)).toBe(1);
});

test('a matrix keeps the name by which the text knows it', () => {
  const notes =
    'The payoffs are\n\n$$\nA = \\begin{pmatrix} 2 & -3 \\\\ -3 & 4 \\end{pmatrix}.\n$$\n';
  const { text } = importNotes(notes);
  expect(text).toContain('```payoff\ntitle: $A$\n');
  expect(gamesIn(text)).toBe(1);
});

test.each([
  ['| | Heads | Tails |\n|-|-|-|\n| Heads | 1 | 0 |\n| Tails | 0 | 1 |'],
  ['| Ann \\ Bo | x | y |\n|-|-|-|\n| u | 1 | 2 |\n| v | 3 | 4 |'],
  ['收益如下：\n\n| | 甲 | 乙 |\n|-|-|-|\n| 丙 | 1 | 2 |\n| 丁 | 3 | 4 |'],
])('one number a cell is a game where something says so: %j', (notes) => {
  expect(gamesIn(importNotes(notes).text)).toBe(1);
});

test.each([
  ['| Word | Meaning |\n|-|-|\n| move | a choice |', 'no numbers'],
  [
    'The game:\n\n| Team | Won | Lost |\n|-|-|-|\n| Red | 7 | 2 |\n| Blue | 3 | 6 |',
    'Nothing says',
  ],
  ['Payoffs:\n\n| | Tea | Rice |\n|-|-|-|\n| 2020 | 7 | 2 |\n| 2021 | 3 | 6 |', 'Nothing says'],
  ['Rotate by\n\n$$\n\\begin{pmatrix} 0 & -1 \\\\ 1 & 0 \\end{pmatrix}\n$$', 'Nothing says'],
  ['The game\n\n$$\n\\begin{pmatrix} 1 & 2 \\end{pmatrix}\n$$', 'one row'],
  [`$$\n${ARRAY} \\quad \\text{if it rains}\n$$`, 'longer formula'],
  ['The game $\\begin{pmatrix} 0 & -1 \\\\ 1 & 0 \\end{pmatrix}$ is fair.', 'part of a sentence'],
  [PIPE.replace('4, 0', '4, x'), '"'],
  [PIPE.replace('| Low | 1', '| [Low](low.md) | 1'), 'links'],
  [`${BLOCK}\n\n${PIPE}\n\nIt has \`payoff: equilibria = 1\`.`, 'about the block above'],
])('a table is left, with the reason: %j', (notes, reason) => {
  const { text, tables } = importNotes(notes);
  expect(text).toBe(notes);
  expect(tables.map(({ obstacle }) => word(obstacle))).toEqual([expect.stringContaining(reason)]);
});

test.each([
  [`~~~html\n${HTML}\n~~~`],
  [`<!--\n${HTML}\n-->`],
  ['Type `<table>` and then `</table>`.'],
  ['<table>\n'.repeat(5000)],
])('code, comments and open tags are no tables (%#)', (notes) => {
  expect(importNotes(notes)).toEqual({ text: notes, tables: [] });
});
