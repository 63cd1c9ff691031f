import { diagnosticOf, inFile } from '@payoffwiki/messages';
import { parseMarkdown } from '@payoffwiki/remark-payoff/internal';
import { expect, test } from 'vitest';
import { mdxSyntax } from '../src/rules/mdx.ts';
import { wikiWith } from './samples.ts';

const syntaxIn = (text: string) =>
  inFile(mdxSyntax({ path: 'a.mdx', tree: parseMarkdown(text), text }), 'a.mdx', text).map(
    (issue) => {
      const { line, message } = diagnosticOf(issue);
      return { line, kind: message };
    },
  );

test.for([
  ["import { Tabs } from 'x';", 1, 'import'],
  ['A.\n\nexport const a = 1;', 3, 'export'],
  ['<div>\n<Tabs />\n</div>', 2, 'component'],
  ['> Press <Key name={a} />.', 1, 'component'],
  ['One line,\nand {1 + 1}.', 2, 'expression'],
  ['{/* A remark */}', 1, 'expression'],
] as const)('%j is MDX', ([text, line, kind]) => {
  expect(syntaxIn(text)).toEqual([{ line, kind: expect.stringContaining(kind) }]);
});

test.for([
  '---\ntitle: "{A}"\n---\n\nImport duties rise.',
  '`<Tabs>` and $\\frac{1}{2}$ and \\{a\\} and \\<A> and <kbd>K</kbd>',
  "```js\nimport { a } from 'x';\n```",
  '- import duties',
])('%j is plain Markdown', (text) => {
  expect(syntaxIn(text)).toEqual([]);
});

test('MDX is an error in a wiki, and not in a page that stands alone', () => {
  const { errors } = wikiWith({ 'content/en/a.mdx': 'A.\n\n<Tabs />', 'b.mdx': '<Tabs />' });
  expect(errors()).toEqual([expect.stringMatching(/a.mdx:3 bad-article.*MDX component/)]);
  expect(errors('b.mdx')).toEqual([]);
});
