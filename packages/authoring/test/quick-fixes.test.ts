import { Checker } from '@payoffwiki/check/internal';
import { word } from '@payoffwiki/messages';
import { select } from '@payoffwiki/workspace';
import { expect, test } from 'vitest';
import { quickFixes } from '../src/internal.ts';
import { applyEdits } from '../src/translate/edit/edits.ts';
import { acceptedWiki, EN, ES, RECORD, SOURCE, TRANSLATION, wikiWith } from './wiki.ts';

async function issuesIn(wiki, path) {
  const workspace = wiki.open();
  const { issues } = await new Checker(workspace).verdict(select(workspace, [path]));
  return issues.filter(({ file }) => file === path);
}

function pageIn(wiki, path) {
  const located = wiki.open().locate(path);
  return located.wiki.read(located.article).find((page) => page.path === path);
}

/** Applies the first fix of a kind for the first issue, or for a range. */
async function applyFix(wiki, path, kind, at?) {
  const page = pageIn(wiki, path);
  const fixes = quickFixes(at ?? (await issuesIn(wiki, path))[0], page);
  const { edits, record, title } = fixes.find((fix) => fix.kind === kind);
  wiki.write(path, page.mark + applyEdits(page.text, edits));
  if (record) wiki.write(record.path, record.text);
  return word(title);
}

const block = (lines) => `\`\`\`payoff\n${lines}\n\`\`\``;

test.each([
  ['`payoff: value = 2/7`', '`payoff: value = 1/7`'],
  ['`payoff: value = -1/7`', '`payoff: value = 1/7`'],
  ['$\\payoff{strategy(Red) = 1/2, 1/2}$', '$\\payoff{strategy(Red) = 3/7, 4/7}$'],
  [block('from: duel\nexpect value = -1/7'), block('from: duel\nexpect value = 1/7')],
  ['`payoff: vaule`', '`payoff: value`'],
  ['`payoff: worst(Red, Hihg) = -1`', '`payoff: worst(Red, High) = -1`'],
  ['`payoff dule: value`', '`payoff duel: value`'],
  [block('from: duel\nshow: solutoin'), block('from: duel\nshow: solution')],
  [block('from: ./more/my games.md#cion'), block('from: ./more/my games.md#coin')],
  ['[A](more/my-games.md#coin "B")', '[A](./more/my%20games.md#coin "B")'],
  ['[A](#the-gmae)', '[A](#the-game)'],
  [
    '<!-- payoff-ignore wrong-mth -->\n$1 + 1 = 3$',
    '<!-- payoff-ignore wrong-math -->\n$1 + 1 = 3$',
  ],
  ['The value is 1/7.', 'The value is `payoff: value = 1/7`.'],
  ['So $v = \\frac{1}{7}$.', 'So $v = \\payoff{value = 1/7}$.'],
  [
    'Red plays High 3/7 of the time.',
    'Red plays High `payoff: strategy(Red, High) = 3/7` of the time.',
  ],
])('%s becomes %s', async (wrong, right) => {
  const head = SOURCE.slice(0, SOURCE.indexOf('Red wins'));
  const lender = `---\ntitle: More\n---\n\n${block('id: coin\n1 -1\n-1 1')}\n`;
  const wiki = wikiWith({ [EN]: `${head}${wrong}\n`, 'content/en/more/my games.md': lender });
  await applyFix(wiki, EN, 'correct');
  expect(wiki.read(EN)).toBe(`${head}${right}\n`);
  expect(await issuesIn(wiki, EN)).toEqual([]);
});

test('a number that answers several claims offers each of them', async () => {
  const game = block('players: A, B\nrows: Up, Down\ncolumns: In, Out\n2 -3\n-3 4');
  const wiki = wikiWith({
    [EN]: `---\ntitle: T\n---\n\n${game}\n\nIt is played 7/12 of the time.\n`,
  });
  const [issue] = await issuesIn(wiki, EN);
  expect(quickFixes(issue, pageIn(wiki, EN)).map(({ title }) => word(title))).toEqual([
    'Replace "7/12" with "`payoff: strategy(A, Up) = 7/12`"',
    'Replace "7/12" with "`payoff: strategy(B, In) = 7/12`"',
    'Silence unbound-number here',
  ]);
});

const GLOSSARY =
  'version: 1\nterms:\n  a:\n    en: { preferred: payoff, discouraged: [pay-out] }\n';

test.each([
  ['a paragraph', 'One line,\nand a pay-out.'],
  ['a heading', '## A pay-out'],
  ['an item', '- One\n- [x] A pay-out\n- Three'],
  ['a quotation', '> One line,\n> and a pay-out.'],
  ['a quoted heading', '> ## A pay-out\n>\n> Text.'],
  ['a row', '| A | B |\n|---|---|\n| pay-out | |\n| C | D |'],
  ['the label of an aside', ':::note[A pay-out]\nText.\n:::'],
  ['an aside', ':::note\nA pay-out.\n:::'],
  ['a footnote', 'Text.[^1]\n\n[^1]: A pay-out.'],
  ['a display', '$$\n1 + 1 = 3\n$$'],
  ['a display in a list', '1. Text\n\n   $$\n   1 + 1 = 3\n   $$\n\n2. More'],
  ['a description', 'Text.', 'description: >\n  A pay-out\n'],
])('silencing %s changes no text, and keeps translations current', async (_, body, field = '') => {
  const text = (origin) => `---\ntitle: T\n${origin}${field}---\n\nFirst.\n\n${body}\n\nLast.\n`;
  const source = `\ufeff${text('').replaceAll('\n', '\r\n')}`;
  const files = {
    [EN]: source,
    [ES]: text('translatedFrom: en\n'),
    'content/glossary.yaml': GLOSSARY,
  };
  const wiki = wikiWith(files);
  wiki.accept(ES, { all: true });
  const shown = () =>
    pageIn(wiki, EN).segments.map(({ kind, text }) => [kind, text.replace(/ +/g, ' ').trim()]);
  const [before, counts] = [shown(), wiki.counts()];
  await applyFix(wiki, EN, 'silence');
  expect(await issuesIn(wiki, EN)).toEqual([]);
  expect(wiki.read(EN)).not.toMatch(/[^\r]\n/);
  expect([shown(), wiki.counts()]).toEqual([before, counts]);
});

test('an error cannot be silenced', async () => {
  const wiki = wikiWith({ [EN]: SOURCE.replace('1/7', '2/7') });
  const [issue] = await issuesIn(wiki, EN);
  expect(quickFixes(issue, pageIn(wiki, EN)).map(({ kind }) => kind)).toEqual(['correct']);
});

test('accepting a stale paragraph does what the command does, and leaves the others', async () => {
  const [byFix, byCommand] = [acceptedWiki(), acceptedWiki()];
  for (const wiki of [byFix, byCommand]) {
    wiki.edit(EN, 'Two rivals', 'Two old rivals');
    wiki.edit(EN, 'The winner', 'The happy winner');
  }
  await applyFix(byFix, ES, 'accept');
  byCommand.accept(`${ES}:8`);
  expect(byFix.read(RECORD)).toBe(byCommand.read(RECORD));
  expect(byFix.linesOf('stale')).toEqual([10]);
});

test('a paragraph with no issue can be accepted, once', async () => {
  const wiki = wikiWith();
  const start = TRANSLATION.indexOf('rivales');
  await applyFix(wiki, ES, 'accept', { start, end: start });
  expect(wiki.counts().current).toBe(1);
  expect(quickFixes({ start, end: start }, pageIn(wiki, ES))).toEqual([]);
});
