import { describe, expect, test } from 'vitest';
import { word } from '../../messages/dist/index.js';
import { examine, parseMarkdown } from '../dist/internal.js';
import { html, pipeline, RED_BLUE } from './pipeline.ts';

const examined = (text: string, options = {}) => examine(parseMarkdown(text), text, options);

/** Each issue as its rule, the text that it marks, and its words. */
function issues(text: string, options = {}) {
  return examined(text, options).issues.map(({ rule, start, end, message }) => [
    rule,
    text.slice(start, end),
    word(message),
  ]);
}

test.each([
  ['<div>\n$\\payoff{value = 3}$\n</div>', 'bad-claim', '\\payoff{value = 3}', 'raw HTML'],
  ['[a](b "`payoff: value = 3`")', 'bad-claim', '`payoff: value = 3`', 'title'],
  ['值为｀payoff: value = 3｀。', 'bad-claim', '｀payoff: value = 3｀', 'full-width'],
  [
    '`payoff red-blue value = 3`',
    'bad-claim',
    '`payoff red-blue value = 3`',
    '`payoff red-blue: value = 3`',
  ],
  ['`pay off: value = 3`', 'bad-claim', '`pay off: value = 3`', 'Write `payoff: value = 3`'],
  ['`pago: type = zero-sum`', 'unchecked-claim', '`pago: type = zero-sum`', '`payoff: type ='],
  ['`payoff`: value = 3', 'unchecked-claim', 'payoff`: ', 'one pair of backticks'],
  ['`payoff:` value = 3', 'unchecked-claim', 'payoff:` ', 'one pair of backticks'],
  ['payoff: `value = 3`', 'unchecked-claim', 'payoff: `', 'one pair of backticks'],
  ['{payoff}`value = 3`', 'unchecked-claim', 'payoff}`', 'one pair of backticks'],
  ['`payoff{value = 3}`', 'unchecked-claim', 'payoff{', 'one pair of backticks'],
  ['`payoff(red-blue): value = 3`', 'unchecked-claim', 'payoff(red-blue):', 'payoff ID'],
  ['`payoff#red-blue: value = 3`', 'unchecked-claim', 'payoff#red-blue:', 'payoff ID'],
  ['$v = payoff{value = 3}$', 'unchecked-claim', 'payoff{', '\\payoff{…}'],
  ['It is ‘payoff: value = 3’.', 'unchecked-claim', 'payoff: value =', 'quotation marks'],
  ['Text.\n\n    So `payoff: value = 3`.', 'unchecked-claim', '`payoff: value = 3`', 'indent'],
  ['`\\payoff{value = 3}`', 'unchecked-claim', '\\payoff{value = 3}', 'here it is code'],
  ['```js\nx\n\n`payoff: value = 3` `payoff: value`', 'unchecked-claim', '```js', 'not closed'],
  ['```\n1 2\n3 4\nexpect value = 9\n```', 'unchecked-claim', '```', 'no name'],
  ['expect value = 9', 'unchecked-claim', 'expect value = 9', 'inside a payoff block'],
  ["'''payoff\n1 2\n'''", 'unchecked-claim', "'''payoff", 'does not open a block'],
  [':::payoff\n1 2\n:::', 'unchecked-claim', ':::payoff', 'does not open a block'],
  ['So ```payoff\n1 2\n3 4```', 'unchecked-claim', '```payoff', 'does not open a block'],
  ['Text.\n\n    ```payoff\n    1 2\n    ```', 'unchecked-claim', '```payoff', 'indent'],
  ['<p>\nSo $x^2$.\n</p>', 'unchecked-claim', '$x^2$', 'not typeset'],
  ['$$\nx\n\nThe rest.', 'bad-math', '$$', 'never closed'],
  ['> ```math\n> x +\n> \\alhpa\n> ```', 'bad-math', '\\alhpa', 'spelling'],
  ['$$a + \\alhpa\n$$', 'bad-math', '\\alhpa', 'spelling'],
  ['A <i class="math-inline">\\alhpa</i>.', 'bad-math', '<i class="math-inline">', '\\alhpa'],
  [
    '<pre><code class="language-math">a &amp; b</code></pre>',
    'bad-math',
    '<code class="language-math">',
    "got '&'",
  ],
  ['$x \\href{https://a.org}{b}$', 'bad-math', '\\href', 'in Markdown'],
  ['$\\payoff{value} + \\alhpa$', 'bad-math', '\\alhpa', '"\\payoff{value} + \\alhpa"'],
  ['$\\url{a}$', 'bad-math', '\\url', 'in Markdown'],
  ['$\\includegraphics{a.png}$', 'bad-math', '\\includegraphics', 'in Markdown'],
  ['$\\htmlClass{a}{b}$', 'bad-math', '\\htmlClass', 'in Markdown'],
  ['$\\eqref{a}$', 'bad-math', '\\eqref', '\\tag{1}'],
  [
    '见https://a.org，值为`payoff: value = 3`。',
    'wrong-answer',
    expect.stringContaining('3'),
    '20/7',
  ],
])('%j is %s at %j', (markdown, rule, marked, hint) => {
  expect(issues(RED_BLUE + markdown)).toEqual([[rule, marked, expect.stringContaining(hint)]]);
});

test('a claim in the front matter is an error, but in a comment', () => {
  expect(issues('---\ntitle: "A `payoff: value = 3`"\n# `payoff: value`\n---\n')).toEqual([
    ['bad-claim', '`payoff: value = 3`', expect.stringContaining('front matter')],
  ]);
});

test.each([
  '```markdown\nIt is `payoff: value = 3` or $\\payoff{value = 3}$.\n```',
  '````\n```payoff\n1 2\nexpect value = 3\n```\n````',
  '<pre>\n`payoff: value = 3`\n</pre>',
  'Type <code>payoff: value = 3</code>, or ``payoff check``.',
  'Her payoff: 3 coins. The payoff matrix: value = 3. We expect value = 3.',
  '`payoff solve game.csv`, `payoff observe a b`, `value = 3`, `\\payoff{CLAIM}`',
  'Her payoff: `payoff: value = 20/7`, as `payoff(value=3)` and `payoff[i]: x = 3` show.',
  '`config: type = module`, `env: path = /usr/bin` and `alarm: threshold = 5`',
  '<p>\nIt costs $5 or $10.\n</p>',
  '$\\def\\payoffs#1{u(#1)}\\payoffs{value}$',
])('%j is on show, or is no claim', (markdown) => {
  expect(issues(RED_BLUE + markdown)).toEqual([]);
});

test.each([
  ['｀payoff: value｀', '`payoff: value`'],
  ['`payof: value = 20/7`', '`payoff: value = 20/7`'],
  ['`payoff red-bleu: value`', '`payoff red-blue: value`'],
  ['```Payof\n1 2\n3 4\n```', '```payoff\n1 2\n3 4\n```'],
  ['So \\(x^2\\).', 'So $x^2$.'],
  ['> $$\n> p = 50%\n> $$', '> $$\n> p = 50\\%\n> $$'],
])('the fix for %j gives %j', (markdown, fixed) => {
  const text = RED_BLUE + markdown;
  const edits = examined(text).issues.flatMap(({ fix }) => fix!);
  const result = edits.reduceRight(
    (all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end),
    text,
  );
  expect(result).toBe(RED_BLUE + fixed);
  expect(issues(result)).toEqual([]);
});

describe('a number that the page sets equal to a claim', () => {
  test.each([
    ['The value `payoff: value` = 3.', '3'],
    ['- **`payoff: value`** = $-1/2$ for Red', '-1/2'],
    ['值`payoff: value`＝3分。', '3'],
    ['$\\payoff{value} = 3$', '3'],
    ['$\\payoff{value}$ = 3', '3'],
    ['$v = \\payoff{value = 20/7} \\approx 2{,}5.$', '2{,}5'],
    [
      '$$\n\\begin{aligned}v &= \\payoff{value} \\\\\n&= \\frac{20}{9}\\end{aligned}\n$$',
      '\\frac{20}{9}',
    ],
    ['```math\n\\payoff{value} = 3\n```', '3'],
    ['$3 = \\payoff{value}$', '3'],
    ['`payoff: strategy(Red)` = (1/2, 1/2)', '(1/2, 1/2)'],
  ])('is wrong in %j', (markdown, number) => {
    expect(issues(RED_BLUE + markdown)).toEqual([
      ['wrong-answer', number, expect.stringContaining('inside the claim')],
    ]);
  });

  test.each([
    '`payoff: value` = 20/7, `payoff: value` = 2.86, `payoff: value` ≈ 2,9 or `payoff: value` ≈ 3',
    '$\\payoff{value} = \\frac{20}{7} \\approx 2.85$ and $\\payoff{value} \\approx 2.85$',
    '$7 \\cdot \\payoff{value} = 20$, $3 - \\payoff{value} = 1/7$ and $\\payoff{value} = 3 - 1/7$',
    '$\\payoff{value} = 5p$, $\\payoff{value} = 2\\frac67$, $x_1 = \\payoff{value}$, $1 + 13/7 = \\payoff{value}$',
    '7 × `payoff: value` = 20, twice `payoff: value` = 40/7, `payoff: value` = 2 6/7',
    'The odds `payoff: strategy(Red, 1)` = 4:3, or `payoff: strategy(Red, 1)` = 4 to 3',
    '`payoff: value` = 3 − 1/7, and move 1 = `payoff: strategy(Red, 1)`',
    '`payoff: strategy(Red, 1)` = 57%, `payoff: strategy(Red, 1)` ≈ 57 cents, `payoff: strategy(Red)` = 4/7, 3/7',
  ])('is right, or is only part of a side, in %j', (markdown) => {
    expect(issues(RED_BLUE + markdown)).toEqual([]);
  });
});

describe('the game of a claim', () => {
  const block = (id: string, rows = '') => `\`\`\`payoff\nid: ${id}\n${rows}\`\`\`\n\n`;
  const [one, two] = [block('one', '1 2\n3 4\n'), block('two', '70 80\n90 99\n')];
  const claim = 'It is `payoff: value`.\n\n';
  const rules = (text: string, source?: string) =>
    issues(text, { source: source && examined(source) }).map(([rule]) => rule);

  test.each([
    [one + two + claim, ['ambiguous-claim']],
    [`${one}<!-- a note -->\n\n${two}Text.\n\n$\\payoff{value}$`, ['ambiguous-claim']],
    [`${one}Text.\n\n${two}${claim}`, []],
    [`${one}${two}\`payoff two: value\` \`payoff: value = 90\``, []],
    [one + block('again', 'from: one\n') + claim, []],
  ])('in %j gives %j', (text, expected) => {
    expect(rules(text)).toEqual(expected);
  });

  test.each([
    ['lacks a block', block('one') + claim + claim, ['game-mismatch']],
    ['has a block too low', block('one') + claim + claim + block('two'), ['game-mismatch']],
    [
      'has a block too high',
      `${block('one')}Texto.\n\n${block('two')}${claim}${claim}`,
      ['game-mismatch'],
    ],
    [
      'has the games in another order',
      block('two') + claim + block('one') + claim,
      ['ambiguous-claim', 'ambiguous-claim'],
    ],
    ['is complete', block('one') + claim + block('two') + claim, []],
    ['stops early', block('one') + claim, []],
    ['starts late', block('two') + claim, []],
    ['names its block', `${block('one')}${claim}\`payoff two: value\`\n\n${block('two')}`, []],
  ])('in a translation that %s', (_, text, expected) => {
    expect(rules(text, one + claim + two + claim)).toEqual(expected);
  });
});

describe('a macro', () => {
  const typeset = (text: string, options = {}) =>
    pipeline(options, { typeset: true }).processSync(text);

  test('lasts for the rest of its page, and may be defined again', () => {
    const file = typeset(
      '$\\newcommand{\\g}{u}$\n\n$$\n\\g \\label{one}\n$$\n\n$\\newcommand\\g[1]{w#1}$ $\\g{z}$',
    );
    expect(file.messages).toEqual([]);
    expect(String(file)).toMatch(/<mi>u<\/mi>[^]*<mi>w<\/mi><mi>z<\/mi>/);
  });

  test('reaches no other page, nor the text before it', () => {
    const processor = pipeline({}, { typeset: true });
    const count = (text: string) => processor.processSync(text).messages.length;
    const pages = [
      '$\\def\\g{u}$ $\\g$',
      '$\\g$',
      '$\\g$ $\\def\\g{u}$',
      'A[^1]\n\n[^1]: $\\def\\g{u}$\n\n$\\g$',
    ];
    expect(pages.map(count)).toEqual([0, 1, 1, 1]);
  });

  test('may come from the options, also for a label', () => {
    const page = '$\\g$\n\n```payoff\nrows: $\\g$, b\n1 2\n3 4\n```';
    const file = typeset(page, { macros: { '\\g': 'u' } });
    expect(file.messages).toEqual([]);
    expect(String(file)).toContain('<mi>u</mi>');
    expect(typeset(page).messages).toHaveLength(2);
  });
});

test('a warning is a message with a range, and stops and draws nothing', () => {
  const file = pipeline({ throwOnError: true }).processSync(`${RED_BLUE}\`\\payoff{value}\``);
  const place = { start: { line: 10, column: 2 }, end: { line: 10, column: 16 } };
  expect(file.messages).toMatchObject([{ ruleId: 'unchecked-claim', fatal: false, place }]);
  expect(String(file)).toContain('<code>\\payoff{value}</code>');
});

test.each([
  ['es', /lang="es">.*No hay ningún bloque/],
  ['zh', /lang="zh">.*上方没有 payoff 代码块/],
  ['fr', /lang="en">.*No payoff block/],
])('an error on a page in %s says which language it is in', (language, box) => {
  expect(html('`payoff: value`', { language })).toMatch(box);
});
