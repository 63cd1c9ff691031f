import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pipeline, RED_BLUE } from './pipeline.ts';

/** The value of the game is 20/7, so each of these states something false. */
const CLAIMS = [
  '`payoff: value = 777`',
  '`payoff red-blue: value = 777`',
  '`Payoff ： value=777`',
  '`` payoff: value = 777 ``',
  '`payoff: value` = 777',
  '`payoff: value` $\\approx 777$',
  '`payof: value = 777`',
  '`payoff value = 777`',
  '`payoff red-blue value = 777`',
  '`pago: value = 777`',
  '`ｐａｙｏｆｆ: value = 777`',
  '`\u200bpayoff: value = 777`',
  '`payoff: value = 777',
  'payoff: value = 777`',
  'payoff: value = 777',
  '｀payoff: value = 777｀',
  '‘payoff: value = 777’',
  '“payoff red-blue: value = 777”',
  '\\payoff{value = 777}',
  '`\\payoff{value = 777}`',
  '$\\payoff{value = 777}$',
  '$v = \\payoff {red-blue: value \\approx 777}$',
  '$\\payof{value = 777}$',
  '$\\payoff{value} = 777$',
  '$777 = \\payoff{value}$',
  '$\\payoff{value = 777}',
  '$`\\payoff{value = 777}`$',
  '$$\\payoff{value = 777}$$',
  '$payoff: value = 777$',
  '\\(\\payoff{value = 777}\\)',
];

/** Each puts text somewhere within a line. The last four are not Markdown, or may end early. */
const IN_LINE: ((text: string) => string)[] = [
  (text) => `So ${text} here.`,
  (text) => `**${text}**`,
  (text) => `~~${text}~~`,
  (text) => `[${text}](./a.md)`,
  (text) => `It costs $5, or ${text} for $6.`,
  (text) => `A stray \` and ${text}`,
  (text) => `<span>${text}</span>`,
  (text) => `见https://example.com，值为${text}。`,
  (text) => `见，www.example.com/a，值为${text}。`,
  (text) => `See https://example.com/a${text}`,
  (text) => `[a](./a.md "${text}")`,
  (text) => `![${text}](a.png)`,
  (text) => `<abbr title="${text}">a</abbr>`,
  (text) => `<span class="math-inline">${text}</span>`,
];

const indent = (text: string, prefix: string) => text.replaceAll('\n', `\n${prefix}`);

/** Each puts one line into a block. */
const IN_BLOCK: ((line: string) => string)[] = [
  (line) => line,
  (line) => `## ${line}`,
  (line) => `| a | b |\n|---|---|\n| 1 | ${line} |`,
  (line) => `| a |\n|---|\n| 1 | ${line} |`,
  (line) => `:::tip[${line}]\nText.\n:::`,
  (line) => `:::tip{title="${line}"}\nText.\n:::`,
  (line) => `Text.[^1]\n\n[^1]: ${line}`,
  (line) => `[a]: ./a.md "${line}"`,
  (line) => `<div>\n${line}\n</div>`,
  (line) => `<!--\n\n${line}`,
  (line) => `Text.\n\n    ${line}`,
  (line) => `\`\`\`js\nx\n\n${line}`,
  (line) => `\`\`\`js\nx\n\n${line}\n\n\`\`\`payoff\n1 2\n\`\`\``,
  (line) => `\`\`\`payoff\ntitle: ${line}\n1 2\n3 4\n\`\`\``,
  (line) => `\`\`\`math\n${line}\n\`\`\``,
  (line) => `$$\n${line}\n$$`,
  (line) => `$$x + ${line}\n$$`,
  (line) => `$$\nx + ${line}$$`,
  (line) => `$$\nx\n$$ ${line}`,
  (line) => `So $$\nx\n$$\n\n${line}`,
  (line) => `$$\nx\n\n${line}`,
];

/** Each puts a block into another. */
const AROUND: ((block: string) => string)[] = [
  (block) => `> ${indent(block, '> ')}`,
  (block) => `- ${indent(block, '  ')}`,
  (block) => `1. Look:\n\n   ${indent(block, '   ')}`,
  (block) => {
    const colons = block.includes('::::') ? ':::::' : '::::';
    return `${colons}note\n${block}\n${colons}`;
  },
  (block) => `<details>\n\n${block}\n\n</details>`,
];

const typeset = pipeline({}, { typeset: true }).freeze();

function expectSeen(page: string) {
  expect(typeset.processSync(page).messages, page).not.toEqual([]);
}

const one = <Item>(items: Item[]) => fc.constantFrom(...items);
const line = fc.tuple(one(CLAIMS), one(IN_LINE)).map(([claim, place]) => place(claim));

test('with no claim, these places get no message', () => {
  for (const place of IN_LINE)
    expect(typeset.processSync(RED_BLUE + place('x')).messages).toEqual([]);
});

test('every spelling of a wrong claim is seen in every place within a line', () => {
  for (const claim of CLAIMS) for (const place of IN_LINE) expectSeen(RED_BLUE + place(claim));
});

test('a wrong claim is seen wherever it stands', async () => {
  const around = fc.array(one(AROUND), { maxLength: 2 });
  await fc.assert(
    fc.property(
      fc.oneof(one(CLAIMS), line),
      one(IN_BLOCK),
      around,
      one(['\n', '\r\n']),
      (text, place, outer, ending) => {
        const body = outer.reduce((block, wrap) => wrap(block), place(text));
        expectSeen(`${RED_BLUE}${body}\n`.replaceAll('\n', ending));
      },
    ),
    { numRuns: 1000, seed: 11 },
  );
});

test.each(['title', 'description'])('a wrong claim is seen in the %s', (key) => {
  for (const claim of CLAIMS) expectSeen(`---\n${key}: >\n  Worth ${claim}\n---\n\n${RED_BLUE}`);
});

test('a right claim, and the text around it, stay on the page', async () => {
  const formulas = ['$\nX\n$', '$X\n$', '$\nX$', '$a +\nX$', '$X$', 'X', '`X`'].map(
    (form) => `$${form}$`,
  );
  const forms = [...formulas, '```math\nX\n```'].map((form) =>
    form.replace('X', 'q = \\payoff{value}'),
  );
  const before = one(['', 'Before.\n', 'Before.\n\n', 'Before ']);
  const after = one(['\nAfter.', '\n\nAfter.', ' After.', '. After\nthat.']);
  await fc.assert(
    fc.property(
      one(forms),
      before,
      after,
      fc.array(one(AROUND), { maxLength: 2 }),
      (form, start, end, outer) => {
        fc.pre(!form.startsWith('```') || (!start.endsWith(' ') && end.startsWith('\n')));
        const page = outer.reduce((block, wrap) => wrap(block), start + form + end);
        const file = typeset.processSync(`${RED_BLUE}${page}\n\nLast.`);
        expect(file.messages, page).toEqual([]);
        expect(String(file), page).toMatch(
          /x-tex">[^<]*q = [^<]*\{20\}\{7\}[^<$`A]*<[^]*After[^]*<p>Last/,
        );
      },
    ),
    { numRuns: 150, seed: 11 },
  );
});
