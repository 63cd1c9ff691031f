import { describe, expect, test } from 'vitest';
import { diagnosticOf, inFile, word } from '@payoffwiki/messages';
import { parseDocument } from '@payoffwiki/workspace';
import { documentIssues } from '../src/rules/prose.ts';
import { unboundNumbers } from '../src/rules/unbound-number.ts';

function proseDiagnostics({ document }) {
  const warnings = inFile(documentIssues(document, {}), document.path, document.text);
  return warnings
    .map((issue) => diagnosticOf(issue))
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

const block = (body: string) => `\`\`\`payoff\nid: red-blue\n${body}\n\`\`\`\n\n`;
const GAME = block(
  'players: Red, Blue\n| | Left | Mid | Right |\n| Up | 30 | -10 | 20 |\n| Down | -10 | 20 | -20 |',
);
const LABELS = {
  es: block('players: Rojo, Azul\nrows: Subir, Bajar\ndecimal: comma'),
  zh: block('players: 红方, 蓝方\nrows: 上, 下'),
};

function warnings(prose: string) {
  return proseDiagnostics({ document: parseDocument('en.md', GAME + prose) });
}

function against(original: string, language: 'es' | 'zh', prose: string) {
  const source = parseDocument('en.md', GAME + original);
  const document = parseDocument('to.md', LABELS[language] + prose, { language, source });
  expect([...source.issues, ...document.issues]).toEqual([]);
  return proseDiagnostics({ document }).map(
    ({ rule, message }) => `${rule}: ${message.split('\n')[0]}`,
  );
}

describe('claim-mismatch', () => {
  const original = 'It plays `payoff: strategy(Red, Up) ≈ 0.57` and gets `payoff: value = 20/7`.';

  test('labels, notation and order are the translator’s', () => {
    expect(
      against(
        original,
        'es',
        'Gana `payoff: value=20/7` si juega `payoff red-blue: strategy(Rojo; Subir) ≈ 0,57`.',
      ),
    ).toEqual([]);
  });

  test('a true claim that is not the source’s', () => {
    expect(
      against(
        original,
        'zh',
        '它选 `payoff: strategy(红方, 下) ≈ 0.43`，得 `payoff: value = 20/7`。',
      ),
    ).toEqual([
      'claim-mismatch: The translation claims `strategy(红方, 下) ≈ 0.43` where the source claims `strategy(Red, Up) ≈ 0.57`.',
    ]);
  });

  test('a claim typed as a plain number', () => {
    expect(against('It gets `payoff: value = 20/7`.', 'es', 'Gana 20/7.')).toEqual([
      expect.stringMatching(/^claim-mismatch: The source claims `value = 20\/7`/),
      expect.stringMatching(/^unbound-number/),
    ]);
  });

  test('inside a formula', () => {
    const source = String.raw`So $v = \payoff{maximin(Red)}$ holds.`;
    expect(against(source, 'es', String.raw`Así que $v = \payoff{maximin(Rojo)}$.`)).toEqual([]);
    expect(against(source, 'es', String.raw`Así que $v = \payoff{maximin(Azul)}$.`)).toEqual([
      expect.stringMatching(/^claim-mismatch/),
    ]);
  });
});

describe('labels as terms', () => {
  const original = 'Here Red should play Down against Blue.';

  test.each([
    ['zh', '这里红方应当选下来对付蓝方。'],
    ['es', 'Aquí Rojo (Red) bajará contra Azul.'],
  ] as const)('%s: %s', (...args) => expect(against(original, ...args)).toEqual([]));

  test.each([
    ['zh', '这里瑞德应当选下来对付蓝方。', 'calls the player Red "红方", and this text does not'],
    ['zh', '这里红色应当选下来对付蓝方。', 'calls the player Red "红方"'],
    ['es', 'Aquí Red debe jugar Bajar contra Azul.', 'keeps "Red"'],
    ['es', 'Aquí Rojo debe jugar Descender contra Azul.', 'calls the move Down "Bajar"'],
  ] as const)('%s: %s drifts', (language, prose, message) => {
    expect(against(original, language, prose)).toEqual([expect.stringContaining(message)]);
  });

  test('a capital at the start of a sentence names no move', () => {
    expect(against('Up to now all is well.', 'es', 'Hasta ahora todo va bien.')).toEqual([]);
  });
});

describe('unbound-number', () => {
  test.each([
    ['Red wins 20/7 a game.', '`payoff: value = 20/7`'],
    ['The value of the game is about 2.86.', '`payoff: value ≈ 2.86`'],
    ['Red goes up 57% of the time.', '`payoff: strategy(Red, Up) ≈ 57%`'],
    [String.raw`So $v = \frac{20}{7}$.`, String.raw`\payoff{value = 20/7}`],
    ['The value is 3.', 'It is not the value'],
    ['Red goes up with probability 0.3.', 'It is not the value'],
    ['## Later\n\nRecall the 20/7.', '`payoff: value = 20/7`'],
  ])('%s', (prose, message) => {
    expect(warnings(prose)).toMatchObject([
      { rule: 'unbound-number', severity: 'warning', message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    'Red wins 30 in row 1, as was known in 1928.',
    'Against 1/2 and 1/2, Blue plays `payoff: best-response(Blue, 1/2, 1/2) = Right`.',
    'Red earns $30p - 10(1 - p)$, on 12/25/2020 too.',
    '## History\n\nSome 40% of the readers stop here.',
    '<!-- payoff-ignore unbound-number -->\nToss a coin, which shows heads 1/2 of the time.',
  ])('%j is left alone', (prose) => expect(warnings(prose)).toEqual([]));

  const FILLER = 'Many people have written on this subject over the years.\n\n';
  const COINS =
    '```payoff\nplayers: Even, Odd\n| | Heads | Tails |\n| Heads | 1 | -1 |\n| Tails | -1 | 1 |\n```\n\n';
  const numbersIn = (text: string, language = 'en') =>
    unboundNumbers(parseDocument('a.md', text, { language })).map(
      ({ message }) => /^No claim checks (\S+)\. /.exec(word(message))![1],
    );

  test.each([
    ['right below', 'Each side has probability 1/2.'],
    ['after a long list', `${'- a point\n'.repeat(9)}\nEach side has probability 1/2.`],
    ['far below, by a player', `${FILLER.repeat(9)}Even shows each side 1/2 of the time.`],
    ['far below, by a move', `${FILLER.repeat(9)}One shows Heads 1/2 of the time.`],
    ['in a long discussion', `${`${FILLER.repeat(3)}Odd waits.\n\n`.repeat(3)}So take 1/2.`],
    ['under a heading, by a player', `## Later\n\n${FILLER.repeat(9)}Odd takes 1/2.`],
    ['under a heading, by a claim', '## Later\n\nIt is worth `payoff: value`.\n\nSo take 1/2.'],
    ['under the next heading', '## Solution\n\nEach player mixes with probability 1/2.'],
  ])('finds an answer %s', (_, prose) => expect(numbersIn(COINS + prose)).toEqual(['1/2']));

  test.each([
    ['far below', `${FILLER.repeat(5)}Each player has 1/2 of the cake, or 0.3 of it.`],
    ['under a heading', '## History\n\nSome 50% of the readers stop here.'],
    ['far under a heading', `## Poker\n\n${FILLER.repeat(5)}A player bluffs 1/2 of the time.`],
    ['below another table', '| a | b |\n| - | - |\n| 1 | 2 |\n\nHere a player takes 1/3.'],
    ['below a matrix', '$$\n\\begin{pmatrix} 1 & 2 \\end{pmatrix}\n$$\n\nThe value is 2.'],
  ])('is silent about other things %s', (_, prose) => expect(numbersIn(COINS + prose)).toEqual([]));

  test('finds an answer anywhere, if it is too unusual to be a coincidence', () => {
    const far = `${GAME}## Later\n\n${FILLER.repeat(9)}`;
    expect(numbersIn(`${far}Recall 20/7, or 2.857%, and 3/11.`)).toEqual(['20/7']);
    expect(numbersIn(`${far}Its value is about 2.86, say 57% of them.`)).toEqual(['2.86']);
  });

  describe.each(['en', 'es', 'zh', 'und'])('in %s', (language) => {
    test.each([
      '$(0,1)$',
      '$[0,1]$',
      String.raw`$\{0,1\}$`,
      String.raw`$p = \left(0,1\right)$`,
      '$v = (3,4)$',
      '$(0,1]$',
      '(0,1)',
      '[0,1]',
      ']0,1[',
      '{0,2}',
      '（0,1）',
      '(0,125)',
      '(0,1,0)',
    ])('%s is no decimal', (pair) => {
      expect(numbersIn(`${GAME}x ${pair}.`, language)).toEqual([]);
    });

    test.each(['(3/7,4/7)', '$(3/7,4/7)$'])('%s holds two answers', (pair) => {
      expect(numbersIn(`${GAME}x ${pair}.`, language)).toEqual(['3/7', '4/7']);
    });
  });

  test('a comma is decimal only where the page writes one', () => {
    expect(numbersIn(`${GAME}Number them 0,1 and $0,2$. The value is 2,3 or 4.`)).toEqual([]);
    expect(numbersIn(`${GAME}Con 0,57 y $p = 0,43$.`, 'es')).toEqual(['0,57', '0,43']);
    expect(numbersIn(`${GAME}Con (0,57; 0,43).`, 'es')).toEqual(['0,57', '0,43']);
    expect(numbersIn(`${GAME}Con $(0{,}57)$.`, 'es')).toEqual(['0,57']);
    const withComma = GAME.replace('players:', 'decimal: comma\nplayers:');
    expect(numbersIn(`${withComma}With 0,57.`)).toEqual(['0,57']);
  });

  test('marks the number, and offers its only claim as the fix', () => {
    const document = parseDocument('a.md', `${GAME}Red *wins* 20/7, not 1/9.`);
    const [answer, other] = unboundNumbers(document);
    const start = document.text.indexOf('20/7');
    expect(answer).toMatchObject({ start, end: start + 4 });
    expect(answer!.fix).toEqual([{ start, end: start + 4, text: '`payoff: value = 20/7`' }]);
    expect(other!.fix).toBeUndefined();
    expect(word(answer!.message, 'zh')).toContain('没有断言检查 20/7');
  });

  test('is reported in the source, and not again in each translation', () => {
    expect(against('It wins 20/7 a game.', 'es', 'Gana 20/7 por partida.')).toEqual([]);
  });

  test('needs a game', () => {
    expect(proseDiagnostics({ document: parseDocument('a.md', 'The value is 1/2.') })).toEqual([]);
  });
});
