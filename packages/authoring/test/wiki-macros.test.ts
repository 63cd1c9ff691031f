import { expect, test } from 'vitest';
import { macroExpander } from '../src/convert/wiki-macros.ts';
import { EN, wikiWith } from './wiki.ts';

const r = String.raw;

test.each([
  [r`\newcommand{\pay}[2]{u_{#1}(#2)}\pay{1}{\pay 2x}`, 'u_{1}(u_{2}(x))'],
  [r`\newcommand\by[1]{\times#1}\by{n}`, r`\times n`],
  [r`\global\def\f#1#2{#2#1}\f{\}}a`, r`a\}`],
  [r`\let\old=\phi\renewcommand{\phi}{\old'}\phi`, r`\phi'`],
  [r`\def\a{1}\providecommand{\a}{2}\a\ab`, r`1\ab`],
  [r`\def\pair(#1,#2){#1}`, r`\def\pair(#1,#2){#1}`],
  [r`\def\loop{\loop}\loop`, r`\def\loop{\loop}\loop`],
])('%s becomes %s', (tex, expanded) => {
  expect(macroExpander()(tex)).toBe(expanded);
});

test('wikitext has the macros of the wiki and of the page written out', async () => {
  const wiki = wikiWith({
    'content/payoff.yaml': r`macros: { '\E': '\mathbb{E}[#1]' }`,
    [EN]: ['$$', r`\newcommand{\pay}{u_1}`, '$$', '', r`Red gets $\E{\pay}$.`].join('\n'),
  });
  expect(await wiki.export(EN, 'wikitext')).toBe(r`Red gets <math>\mathbb{E}[u_1]</math>.` + '\n');
});

test('a formula keeps the space that ends its last command', async () => {
  const wiki = wikiWith({ [EN]: r`So $a\ $.` });
  expect(await wiki.export(EN, 'wikitext')).toContain(r`<math>a\ </math>`);
});
