// The plugin in other people's pipelines.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toString } from 'mdast-util-to-string';
import rehypeSanitize from 'rehype-sanitize';
import rehypeRaw from 'rehype-raw';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/command.ts';
import { VIEWS } from '../../notation/src/example.ts';
import { TREE_VIEWS } from '../../notation/src/tree/example.ts';
import remarkPayoff, { payoffMarkdown, payoffSchema } from '../dist/index.js';
import { walk } from '../dist/internal.js';
import { RED_BLUE } from './pipeline.ts';

const host = () => unified().use(remarkParse).use(remarkGfm).use(remarkMath).use(remarkStringify);
const preset = () => unified().use(remarkParse).use(payoffMarkdown).use(remarkStringify);
const rules = (processor, text: string) =>
  processor.processSync(RED_BLUE + text).messages.map(({ ruleId }) => ruleId);
const read = (path: string) => readFileSync(join(repository, path), 'utf8');

describe("a host's formulas", () => {
  const FOREIGN = [
    String.raw`$\E[u]$`,
    String.raw`$\bbox[yellow]{x} \require{cancel}$`,
    String.raw`$\href{https://example.org}{x}$`,
    '$$\n\\begin{eqnarray} a &=& b \\end{eqnarray}\n$$',
    String.raw`$\begin{align} a &= b \end{align}$`,
    String.raw`Let \(x^2\) be.`,
    String.raw`<span class="math-inline">\E</span>`,
    String.raw`$\E[u] = \payoff{value = 20/7}$`,
    '$$\n\\begin{eqnarray} v &=& \\payoff{value} \\end{eqnarray}\n$$',
    '```payoff\nrows: $\\E$, b\n1 2\n3 4\n```',
  ];

  test.each(FOREIGN)('%j is judged only if asked, or with the preset', (text) => {
    expect(rules(host().use(remarkPayoff), text)).toEqual([]);
    expect(rules(preset().use(remarkPayoff, { allFormulas: false }), text)).toEqual([]);
    expect(rules(host().use(remarkPayoff, { allFormulas: true }), text)).toEqual(['bad-math']);
    expect(rules(preset().use(remarkPayoff), text)).toEqual(['bad-math']);
  });

  test('the preset counts wherever it stands', () => {
    const processor = unified().use(remarkParse).use(remarkPayoff).use(payoffMarkdown);
    expect(rules(processor.use(remarkStringify), FOREIGN[0])).toEqual(['bad-math']);
  });

  test.each([
    [String.raw`$\E[u] = \payoff{value = 3}$`, 'wrong-answer'],
    [String.raw`$\E[u] = \payoff{value} = 3$`, 'wrong-answer'],
    [String.raw`$\E[u] = \payoff{value$`, 'bad-claim'],
    [String.raw`$\payoff{value$`, 'bad-math'],
    [String.raw`$\payoff{value} + \frac{1}{2$`, 'bad-math'],
    [String.raw`$x^a^b + \payoff{value}$`, 'bad-math'],
    [String.raw`So \(v = \payoff{value = 3}\).`, 'bad-math'],
  ])('%j is still a %s', (text, rule) => {
    expect(rules(host().use(remarkPayoff), text)).toEqual([rule]);
  });

  test('get their answers, and keep their macros', () => {
    const processor = host().use(remarkPayoff);
    const text = RED_BLUE + String.raw`$\E[u] = \payoff{value}$`;
    expect(toString(processor.runSync(processor.parse(text), text))).toMatch(
      /^\\E\[u\] = .*\{20\}\{7\}/,
    );
  });
});

test('mdast-util-to-string reads answers', () => {
  const processor = host().use(remarkPayoff);
  const text = `${RED_BLUE}## \`payoff: favours\` wins \`payoff: value\``;
  const heading = processor.runSync(processor.parse(text), text).children.at(-1);
  expect(toString(heading)).toBe('Red wins 20/7');
  expect(processor.stringify(heading)).toBe('## `payoff: favours` wins `payoff: value`\n');
});

describe('remark-stringify', () => {
  test.each([
    'Red wins `payoff: value`, and $v = \\payoff{value = 20/7}$.',
    'Wrong: `payoff: value = 3`, $\\payoff{value = 3}$ and \\payoff{value}.',
    '$$\nv = \\payoff{value}\n$$\n\n```math\n\\payoff{value}\n```',
    '<!-- expect value = 3 -->\n\n<div>\n`payoff: value`\n</div>',
    '* A list:\n\n  ```payoff title="x"\n  1 2\n  3 x\n  ```\n\n> ```payoff\n> 1 2\n> expect value = 9\n> ```',
    '```payoff\n1 x\n```\n\n`payoff: value` and $\\payoff{value}$',
    '| a                       |\n| ----------------------- |\n| `payoff: nash = 1 \\| A` |',
  ])('gives back %j', (text) => {
    const article = `${RED_BLUE}${text}\n`;
    expect(String(host().use(remarkPayoff).processSync(article))).toBe(article);
    expect(String(preset().use(remarkPayoff).processSync(article))).toBe(article);
  });

  test.each([
    '---\ntitle: T\n---\n\n# Mixed strategies {#mixed}\n\n## *Nash* {#nash}',
    'It costs $5 and \\$10, at odds of 3:1, for 1~2 players, as a:b.',
    '$$x = 1$$\n\nSo\n$$y$$\nand $`z`$.\n\n$$a\nb$$',
    '> So $$\n> a\n> $$ for $5,\n> or $6.',
    '> [!NOTE]\n> See [@nash1950, p. 3].',
    '* $$\n  a\n  $$\n\n* Win $5\n  or $6.',
    ':::tip[A title]\nText.\n:::',
    ':::tip Win *$5* [or] more]\nText.\n:::',
    '::::exercise Best reply {#reply}\n:::note Hint\n:::\n::::',
    String.raw`See [@nash_1950] and not [\@nash] or \\eqref{a}, &amp; A&nbsp;B.`,
    '| a        |\n| -------- |\n| $a \\| b$ |',
    '红方**“获胜”**了，\n蓝方输了。',
  ])("gives back the preset's %j", (text) => {
    expect(String(preset().use(remarkPayoff).processSync(`${text}\n`))).toBe(`${text}\n`);
  });

  test("one processor's options for GFM do not reach the next", () => {
    preset().use(remarkGfm, { singleTilde: true }).freeze();
    expect(preset().parse('1~2 and 3~4')).toMatchObject({
      children: [{ children: [{ type: 'text', value: '1~2 and 3~4' }] }],
    });
  });

  test('escapes a loose mark of emphasis, and not the citation beside it', () => {
    const text = String.raw`_For p*, see [@nash]_ and [\@nash] on _x, \* and a_b.`;
    expect(String(preset().processSync(text))).toBe(
      String.raw`*For p\*, see [@nash]* and [\@nash] on \_x, \* and a_b.` + '\n',
    );
  });

  test('keeps money from becoming a formula', () => {
    expect(String(preset().processSync('Pay $5 * $x$.'))).toBe('Pay \\$5 \\* $x$.\n');
  });

  test('puts a title in brackets once a plugin gives its aside an attribute', () => {
    const name = () => (tree) => void (tree.children[0].attributes.id = 'a');
    expect(String(preset().use(name).processSync(':::tip Hi\n:::'))).toBe(':::tip[Hi]{#a}\n:::\n');
  });

  test.each(['before', 'after'])("keeps a plugin's edits from %s the preset", (when) => {
    const shout = () => (tree) =>
      walk(tree, (node) => {
        if (node.type === 'text' || node.type === 'inlineMath')
          node.value = node.value.replace('x', 'y');
      });
    const plugins = when === 'before' ? [shout, payoffMarkdown] : [payoffMarkdown, shout];
    const processor = unified().use(remarkParse).use(plugins).use(remarkStringify);
    expect(String(processor.processSync('# x: {#a}\n\n$x$ is x: no'))).toBe(
      '# y: {#a}\n\n$y$ is y: no\n',
    );
  });

  test.each(globSync('content/*/{gallery,dominance}.md', { cwd: repository }))(
    'changes only the layout of %s',
    (path) => {
      const meaning = (text: string) =>
        JSON.stringify(preset().parse(text), (key, value) =>
          key === 'position' ? undefined : value,
        );
      const written = String(preset().use(remarkPayoff).processSync(read(path)));
      expect(meaning(written)).toBe(meaning(read(path)));
    },
  );
});

describe('payoffSchema', () => {
  const page = (text: string, plugins = []) =>
    String(
      unified()
        .use(remarkParse)
        .use(payoffMarkdown)
        .use(remarkPayoff, { playground: '/playground/' })
        .use(remarkRehype, { allowDangerousHtml: true, clobberPrefix: '' })
        .use(rehypeRaw)
        .use(plugins)
        .use(rehypeStringify)
        .processSync(text),
    );
  const sanitized = (text: string) => page(text, [[rehypeSanitize, payoffSchema]]);

  test('keeps all of every view, answer and error', () => {
    const lessons = ['gallery', 'game-trees', 'hidden-information', 'evolution'];
    const gallery = lessons.map((name) => read(`content/en/${name}.md`)).join('\n');
    const shown = [...gallery.matchAll(/^show: (.*)/gm)].flatMap(([, list]) => list.split(', '));
    expect(shown).toEqual(expect.arrayContaining([...VIEWS, ...TREE_VIEWS]));
    const labels = '```payoff\nrows: $s_1$, b\n1 2\n3 4\n```\n\n$$\n\\payoff{value}\n$$\n\n';
    const text = `${gallery}\n${labels}\`payoff: value = 9\`\n\n\`\`\`payoff\n1 x\n\`\`\``;
    const lines = (html: string) => html.replace(/user-content-|<!--.*?-->/g, '').split(/(?=<)/);
    expect(lines(sanitized(text))).toEqual(lines(page(text)));
  });

  test('lets nothing run, load or restyle the page', () => {
    const html = sanitized(
      '<svg onload="x()" style="top:0" class="payoff modal" data-x="1"><script>x()</script>' +
        '<use href="a.svg"/><a href="javascript:x()"><text>T</text></a></svg>',
    );
    expect(html).toBe('<p><svg class="payoff"><a><text>T</text></a></svg></p>');
  });
});
