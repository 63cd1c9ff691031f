import { spawnSync } from 'node:child_process';
import { Rational, type Game } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { readGame, writeGame } from '../src/index.ts';
import { exampleOf } from '../src/example-of.ts';
import { GAME_FORMATS } from '../src/reading.ts';
import { tidyLabel } from '../src/text/label.ts';
import { faultsOf, labelsOf, matching, numbersOf, read } from './reading.ts';

const AWKWARD = [
  '1',
  '2',
  '-1',
  '0.5',
  '50%',
  '1,200',
  'NaN',
  '=1+1',
  '+x',
  '@a',
  "'",
  '"',
  '\\',
  '|',
  ',',
  ';',
  ':',
  '#',
  '# a',
  '%',
  '&',
  '$',
  '$s_1$',
  '_',
  '*',
  '**b**',
  '^',
  '~',
  '{',
  '}',
  '[',
  ']',
  '(',
  ')',
  '(3',
  '<b>',
  '/',
  '---',
  '`',
  '```',
  ' ',
  'é',
  '石头',
  '，',
  '＝',
  '😀',
  'a',
  'Row',
  'payoff',
  'title: x',
  'when a: b',
  'expect value = 1',
  '\\input{x}',
  '\\begin{pmatrix}',
  '\\end{tabular}',
  'a \\ b',
  'NFG 1 R ',
];

const label = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 3 })
  .map((pieces) => tidyLabel(pieces.join('')) || 'x');

const payoff = fc
  .tuple(fc.oneof(fc.bigInt(-1200n, 1200n), fc.bigInt()), fc.constantFrom(1n, 1n, 3n, 1000n))
  .map(([top, bottom]) => Rational.of(top, bottom));

const games = fc
  .array(fc.uniqueArray(label, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 })
  .chain((moves) => {
    const exactly = (length: number) => ({ minLength: length, maxLength: length });
    const cells = moves.reduce((product, { length }) => product * length, 1);
    const players = fc.uniqueArray(label, exactly(moves.length));
    return fc.record<Game>({
      players: moves.length === 2 ? fc.oneof(players, fc.constant(['Row', 'Column'])) : players,
      moves: fc.constant(moves),
      payoffs: fc
        .tuple(fc.array(fc.array(payoff, exactly(cells)), exactly(moves.length)), fc.boolean())
        .map(([lists, zeroSum]) => {
          return zeroSum
            ? lists.with(
                1,
                lists[0]!.map((value) => value.negated()),
              )
            : lists;
        }),
      costs: fc.constant(false),
    });
  });

describe.each(GAME_FORMATS)('%s', (format) => {
  test('every game comes back exactly, whatever its labels', async () => {
    await fc.assert(
      fc.property(games, fc.constantFrom('en', 'es'), (game, language) => {
        const { text } = writeGame(exampleOf(game), format);
        const { example, problems } = readGame(text, { format, language });
        expect(problems, text).toEqual([]);
        expect(JSON.stringify(example!.game), text).toBe(JSON.stringify(game));
      }),
      { numRuns: Number(process.env.RUNS ?? 200) },
    );
  });

  test('is recognised by its content', () => {
    const example = read('players: Ana, Bo\n| | Café | 石头 |\n| U | 1.50, 2 | 1/3, -4 |');
    expect(read(writeGame(example, format).text).game).toEqual(example.game);
  });

  test('keeps costs, or negates them and says so', () => {
    const { text, notices } = writeGame(read('payoffs: costs\n1 2'), format);
    const example = read(text, { format });
    const kept = format === 'payoff' || format === 'json';
    expect([example.game.costs, numbersOf(example), notices.length]).toEqual(
      kept ? [true, '1 2', 0] : [false, '-1 -2', 1],
    );
  });
});

test('no label is a formula in a spreadsheet', () => {
  const { text } = writeGame(
    read('players: "=a", b\n| | +1 | @x |\n| -y | 1 | -2 |\n| =SUM(A1) | 3 | 4 |'),
    'csv',
  );
  expect(text).toBe(`"""=a"" \\ b","'+1","'@x"\n"'-y",1,-2\n"'=SUM(A1)",3,4\n`);
});

describeWith('pdflatex', findProgram('pdflatex'), 'exported LaTeX', () => {
  test.each([2, 3])('compiles with %i players and awkward labels', (count) => {
    const moves = [AWKWARD.filter((name) => name.trim()), ['[x]', '«þ»'], ['a']].slice(0, count);
    const payoffs = moves.map(() =>
      Array.from({ length: 2 * moves[0]!.length }, () => Rational.of(-1, 3)),
    );
    const game = { players: ['*A&', '%B', '\\C'].slice(0, count), moves, payoffs, costs: false };
    const cwd = folderWith({
      'game.tex': writeGame(exampleOf(game, { title: '100% \\bye {' }), 'latex').text,
    });
    const run = spawnSync('pdflatex', ['-halt-on-error', '-no-shell-escape', 'game.tex'], {
      cwd,
      encoding: 'utf8',
    });
    expect(run.status, run.stdout).toBe(0);
  });
});

describe('Gambit files', () => {
  const header = 'NFG 1 D "A \\"big\\" game" { "" "B" }';

  test('the first player’s move varies fastest', () => {
    const example = read(`${header} { 2 3 } "comment"\n1 0 2 0 3 0 4 0 5.500000 0 6/1 1e1`);
    expect([example.title, labelsOf(example)]).toEqual(['A "big" game', 'Row: 1, 2; B: 1, 2, 3']);
    expect(numbersOf(example)).toBe('1,0 3,0 11/2,0 / 2,0 4,0 6,10');
  });

  test('outcomes count from 1, and 0 pays nothing', () => {
    const example = read(
      `${header} { { "a" "a" } { "" "x" } } ""\n{ { "" 1, 2 } { "win" 3 4 } }\n2 0 1 2`,
    );
    expect([labelsOf(example), numbersOf(example)]).toEqual([
      'Row: a, a (2); B: 1, x',
      '3,4 1,2 / 0,0 3,4',
    ]);
  });

  test('an export holds only what Gambit accepts, and an edited label is not restored', () => {
    const { text, notices } = writeGame(
      read('| | Café | 石头 |\n| U | +3 | 1e+2 |\n| D | 50% | 0.10 |'),
      'nfg',
    );
    expect(text).toMatch(
      /^[ -~\n]*\{ "Cafe" "2" \}[ -~\n]*\n\n3 -3\n1\/2 -1\/2\n100 -100\n0.10 -0.10\n$/,
    );
    expect(notices).toHaveLength(1);
    expect(read(text.replace('"Cafe"', '"Tea"')).game.moves[1]).toEqual(['Tea', '2']);
  });

  test.each([
    [`${header} { 2 2 }\n1 2 3`, /^2:6 bad-block The file ends after 3 of its 8 payoffs/],
    [`${header} { 1 1 }\n1 2 3`, /^2:5 bad-block The file goes on/],
    [`${header} { 1 1 }\n1 x`, /^2:3 bad-block "x" is not a number/],
    [`${header} { 1 1 }\n{ { "" 1 2 } } 2`, /^2:16 bad-block There is no outcome 2/],
    [`${header} { 1 1 }\n{ { "" 1 } } 1`, /^2:3 bad-block This outcome needs 2 payoffs/],
    [`${header} { 1 }`, /moves of 1 player/],
    ['NFG 2 R "" { "1" "2" }', /not the header of a strategic game/],
  ])('%j is a fault', (text, fault) => {
    expect(faultsOf(readGame(text))).toEqual(matching(fault));
  });
});

describe('JSON', () => {
  test('a number is read from its digits', () => {
    const example = read('{"payoffs": [[[0.1, 9007199254740993, 1e-30]]], "value": {"a": [null]}}');
    expect(numbersOf(example)).toBe(`1/10 9007199254740993 1/1${'0'.repeat(30)}`);
  });

  test.each([
    ['{"payoffs": [[1, 2], [3, 4]]}', /^1:13 .*\[A\] for a zero-sum game/],
    ['{"payoffs": [[[1, 2],\n [3]]]}', /^2:2 .*1 item, where the first like it has 2/],
    ['{"payoffs": [[[1, null]]]}', /^1:19 .*"null" is not a number/],
    ['{"payoffs": [[[1]]], "cost": true}', /^1:22 .*Did you mean "costs"/],
    ['{"payoffs": [[[1]]], "moves": [["a", "b"], ["c"]]}', /^1:32 .*names 2 moves/],
    ['{"payoffs": [[[1 2]]]}', /^1:18 .*needs a comma/],
    ['{"payoffs": [[[1]]]', /has ended/],
    ['{}', /no "payoffs"/],
  ])('%j is a fault', (text, fault) => {
    expect(faultsOf(readGame(text))).toEqual(matching(fault));
  });
});

test.each([
  ['nfg', 'NFG 1 R "" ', '{'],
  ['nfg', 'NFG 1 R "" { "a" "b" } { 2 2 } ', '{ '],
  ['json', '', '{'],
  ['json', '{"title": ', '['],
  ['json', '{"payoffs": ', '[\n'],
  ['latex', '', '\\begin{pmatrix}'],
  ['csv', '1,', '('],
  ['payoff', '| 1 | ', '{'],
] as const)('deep nesting in %s is too large: %j then %j', (format, start, opener) => {
  const { problems } = readGame(`${start}${opener.repeat(100_000)}1`, { format });
  expect(problems).toMatchObject([
    { rule: 'too-large', message: 'Brackets are nested past the limit of 100 levels.' },
  ]);
});

test('labels that are words of the block come back from tab-separated values', () => {
  const example = read('{"moves": [["rows", "ask"], ["a"]], "payoffs": [[[1], [2]], [[3], [4]]]}');
  expect(read(writeGame(example, 'tsv').text).game).toEqual(example.game);
});
