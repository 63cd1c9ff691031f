import { expect, test } from 'vitest';
import { faults, html, RED_BLUE } from './pipeline.ts';

const below = (markdown: string, language = 'en') =>
  html(`${RED_BLUE}---\n\n${markdown}`, { language }).split('<hr>')[1]!.trim();
const titles = (markdown: string, language?: string) =>
  [...below(markdown, language).matchAll(/title="([^"]*)"/g)].map(([, title]) => title);
const read = (markdown: string, language?: string) =>
  below(markdown, language)
    .replace(/<[^>]*>/g, '')
    .replaceAll('\u00a0', ' ');

test.each([
  ['value = 20/7', 'en', 'The value of the game is 20/7. Checked:'],
  ['value', 'es', 'El valor del juego es 20/7. Calculado'],
  ['-maximin(Red) = 10', 'en', 'guarantee without mixing is −10.'],
  ['nash ≠ 1 | A', 'en', '(1, A) is not a Nash equilibrium of this game.'],
  ['nash ≠ 1 | A', 'zh', '(1, A) 不是这个博弈的纳什均衡。'],
  ['worst(Red, 1) ≠ 3', 'en', 'It is wrong to say: “The worst that Red can get from 1 is 3.”'],
  [
    'payoff(Red, p, 1-p | B)',
    'en',
    'When ((p, 1 − p), B) is played, Red’s expected payoff is 20 − 30p.',
  ],
])('the mark of "%s" states the fact in %s', (claim, language, fact) => {
  for (const markdown of [
    `\`payoff: ${claim}\``,
    `$\\payoff{${claim}}$`,
    `$$\n\\payoff{${claim}}\n$$`,
  ])
    expect(titles(markdown, language)).toEqual([expect.stringContaining(fact)]);
});

test('a formula has one mark for all its claims, and none without a claim', () => {
  expect(titles('$\\payoff{maximin(Red)} < \\payoff{value}$ and $1 < 2$')).toEqual([
    expect.stringMatching(/−10\..*\n.*20\/7\./),
  ]);
});

test.each([
  ['en', '`payoff: nash ≠ 1 | A` is no equilibrium.', '(1, A) is no equilibrium.'],
  [
    'en',
    'It is tempting to play `payoff: strategy(Red) ≠ 1, 0`.',
    'It is tempting to play (1, 0).',
  ],
  ['en', 'The value is *not* `payoff: value ≠ 3`.', 'The value is not 3.'],
  ['en', "It doesn't favour `payoff: favours ≠ Blue`.", "It doesn't favour Blue."],
  ['en', '`payoff: value ≠ 3` is too much.', '3 is too much.'],
  ['en', 'The value is `payoff: value ≠ 3`.', 'The value is ≠ 3.'],
  ['en', 'It is not fair, so it is `payoff: value ≠ 0`.', 'It is not fair, so it is ≠ 0.'],
  ['en', 'Note that `payoff: value ≠ 0`.', 'Note that ≠ 0.'],
  ['en', '`payoff: nash ≠ 1 | A`', '≠ (1, A)'],
  ['es', 'El valor no es `payoff: value ≠ 3`.', 'El valor no es 3.'],
  ['zh', '博弈的值不是 `payoff: value ≠ 3`。', '博弈的值不是 3。'],
])('a denial in %s reads well: %s', (language, markdown, text) => {
  expect(read(markdown, language)).toBe(text);
});

test.each([
  ['-10p + 20(1-p)', 'en', '−10p + 20(1 − p)'],
  ['20 - 30*p^(1)', 'en', '20 − 30 · p^{1}'],
  ['\\frac12 \\left(40 - 60p\\right)', 'en', '\\frac{1}{2}(40 − 60p)'],
  ['20 - 7.5{4p}', 'es', '20 − 7{,}5(4p)'],
])('the answer %s is shown as it was typed', (answer, language, tex) => {
  const markdown = `\`payoff: payoff(Red, p, 1-p | B) = ${answer}\``;
  expect(read(markdown, language)).toBe(tex);
  expect(faults(RED_BLUE + markdown, { language })).toEqual([]);
});

test('a claim with letters may be one side of an equation to solve', () => {
  expect(faults(`${RED_BLUE}$\\payoff{payoff(Red, p, 1-p | B)} = 5$`)).toEqual([]);
});
