import { expect, test } from 'vitest';
import { Lines, word } from '../../messages/dist/index.js';
import { examine, parseMarkdown } from '../dist/internal.js';

/** 4,000 lines, and more than the first piece of a long text. */
const BEFORE = `\`\`\`\n${'A line of code\n'.repeat(3997)}\`\`\`\n\n`;
const staircase = (steps: number) =>
  Array.from({ length: steps }, (_, step) => `${'  '.repeat(step)}- a\n`).join('');
const asides = (depth: number) => `${':::note\n'.repeat(depth)}a\n`;

function refusalOf(text: string) {
  try {
    parseMarkdown(text);
    return undefined;
  } catch ({ issue }) {
    return { message: word(issue.message), line: new Lines(text).pointAt(issue.start).line };
  }
}

test.each([
  ['stars', 'a* '.repeat(100_000), /10,000 emphasis marks/, 1],
  ['brackets', '['.repeat(100_000), /10,000 emphasis marks and brackets/, 1],
  ['dollars', '$5 '.repeat(100_000), /50,000 marks/, 1],
  ['open comments', 'a <!-- '.repeat(4000), /never close/, 1],
  ['open titles', '[ (]('.repeat(4000), /never close/, 1],
  ['a quotation', '> a quoted line\n'.repeat(10_001), /quotation .* 10,000 lines/, 1],
  ['indented lists', staircase(1000), /100 levels/, 101],
  ['a table', `${'|a'.repeat(2001)}\n${'|-'.repeat(2001)}`, /2,000 bars/, 1],
  ['asides', asides(100_000), /Asides .* 100 levels/, 101],
])('too much of %s is refused at its line', (_, text, message, line) => {
  expect(refusalOf(BEFORE + text)).toEqual({
    message: expect.stringMatching(message),
    line: 4000 + line,
  });
});

test.each([
  ['emphasis', '*a* '.repeat(5000), 1],
  ['stars in code', `\`${'* '.repeat(20_000)}\``, 1],
  ['stars in a list', '- *a* *b* *c*\n'.repeat(2000), 1],
  ['indented lists', staircase(100), 1],
  ['nested asides', asides(100), 1],
  ['asides in a row', ':::note\na\n:::\n'.repeat(200), 200],
])('%s within the limits is read', (_, text, blocks) => {
  expect(parseMarkdown(text).children).toHaveLength(blocks);
});

test('front matter is read whole, or refused', () => {
  const page = (keys: number) => `---\n${'key: abc\n\n'.repeat(keys)}---\n\n${BEFORE}`;
  expect(parseMarkdown(page(2999)).children[0].type).toBe('yaml');
  expect(refusalOf(page(4000))?.message).toMatch(/front matter .* 30,000 characters/);
});

test.each(['{', 'x+y'])('a formula of 90,000 times %s is too large', (tex) => {
  const text = `$${tex.repeat(90_000)}$`;
  expect(examine(parseMarkdown(text), text).issues).toMatchObject([{ rule: 'too-large' }]);
});
