import { expect, test } from 'vitest';
import { acceptedWiki, EN, ES, wikiWith } from './wiki.ts';

const SOURCE = `---
title: Poker
---

\`\`\`payoff
id: poker
players: Ann, Bo

tree: chance
  High (1/2) -> Ann
    Raise -> Bo @raised
      Call -> 2
      Fold -> 1
    Check -> 1
  Low (1/2) -> Ann
    Raise -> Bo @raised
      Call -> -2
      Fold -> 1
    Check -> -1
\`\`\`

The best play is \`payoff: nash = Raise, (1/3, 2/3) | 2/3, 1/3\`, and it is worth $v = \\payoff{value}$.

\`\`\`payoff
id: table
from: poker
transform: strategic-form
show: table
\`\`\`

Honest play earns \`payoff: payoff(Ann, Raise/Check | Call) = 1/2\` in each round.
`;

const TRANSLATION = `---
title: Póquer
translatedFrom: en
---

\`\`\`payoff
id: poker
moves Ann: Raise = Subir, Check = Pasar
moves chance: High = Alta, Low = Baja
\`\`\`

El mejor juego es \`payoff: nash = Subir, (1/3, 2/3) | 2/3, 1/3\`, y vale $v = \\payoff{value}$.

\`\`\`payoff
id: table
\`\`\`

Jugar con honradez da \`payoff: payoff(Ann, Subir/Pasar | Call) = 1/2\` en cada ronda.
`;

const accepted = () => acceptedWiki({ [EN]: SOURCE, [ES]: TRANSLATION });
const rulesOf = (wiki) => wiki.check().map(({ rule }) => rule);

test('an engine translates the labels of a tree once, and its table follows', () => {
  const wiki = wikiWith({ [EN]: SOURCE });
  const words = { Raise: 'Subir', High: 'Alta', Ann: 'Ana' };
  wiki.translate(EN, 'es', (text) => words[text] ?? text);
  expect(wiki.read(ES)).toContain(
    'players: Ann = Ana, Bo = Bo\nmoves Ann: Raise = Subir, Check = Check\nmoves Bo: Call = Call, Fold = Fold\nmoves chance: High = Alta, Low = Low\n',
  );
  expect(wiki.read(ES)).toContain('```payoff\nid: table\n```');
  expect(wiki.errors()).toEqual([]);
});

test('new numbers leave a translation current, and --fix carries the answers over in its labels', () => {
  const wiki = accepted();
  expect(wiki.check()).toEqual([]);
  wiki.edit(EN, 'Call -> 2', 'Call -> 3');
  wiki.edit(EN, 'Call -> -2', 'Call -> -3');
  wiki.edit(EN, '(1/3, 2/3) | 2/3, 1/3', '(1/2, 1/2) | 1/2, 1/2');
  wiki.edit(EN, 'Call) = 1/2', 'Call) = 1');
  expect(rulesOf(wiki)).toContain('wrong-answer');
  wiki.fix();
  expect(wiki.read(ES)).toContain('nash = Subir, (1/2, 1/2) | 1/2, 1/2');
  expect(wiki.check()).toEqual([]);
});

test('a new move of chance makes the labels stale, and a lost one is a mismatch', () => {
  const wiki = accepted();
  wiki.edit(EN, '  Low (1/2)', '  Joker (0) -> 0\n  Low (1/2)');
  expect(rulesOf(wiki)).toEqual(['stale']);
  wiki.edit(EN, 'High', 'King');
  expect(rulesOf(wiki)).toContain('game-mismatch');
});

test('a true claim that asks something else is a claim-mismatch', () => {
  const wiki = accepted();
  wiki.edit(ES, 'nash =', 'spe =');
  expect(rulesOf(wiki)).toEqual(['claim-mismatch']);
});

test('a bare value near a tree is offered its claim', () => {
  const text = SOURCE.replace('$v = \\payoff{value}$', '$v$. The value of the game is 0.33');
  const [{ rule, message }] = wikiWith({ [EN]: text }).check();
  expect([rule, message]).toEqual(['unbound-number', expect.stringContaining('value ≈ 0.33')]);
});

test.each(['po', 'xliff'])('a tree goes through %s and back', async (format) => {
  const wiki = accepted();
  const catalog = await wiki.export(ES, format);
  expect(catalog).not.toContain('-> Bo');
  await wiki.import(catalog.replace('High = Alta', 'High = Rey'), format, ES, true);
  expect(wiki.read(ES)).toBe(TRANSLATION.replace('Alta', 'Rey'));
  expect(wiki.check()).toEqual([]);
});

test('wikitext has the tree as a nested list, and the answers as text', async () => {
  const text = await accepted().export(ES, 'wikitext');
  expect(text).toContain('\n** Alta (1/2) → Ann\n*** Subir → Bo');
  expect(text).toContain('\n**** Fold → 1\n*** Pasar → 1\n** Baja');
  expect(text).toContain('El mejor juego es (Subir/(1/3, 2/3), (2/3, 1/3))');
  expect(text).toContain('Subir/Pasar');
});
