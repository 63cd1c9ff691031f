import { word } from '@payoffwiki/messages';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBlocks, readGame, writeBlock, type BlockReading } from '../src/index.ts';
import { writeLabelsBlock } from '../src/internal.ts';

const POKER = `id: poker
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

expect nash = Raise, (1/3, 2/3) | 2/3, 1/3
`;

const ENTRY = `id: entry
players: Entrant, Incumbent

tree: Entrant
  Out -> 0, 4
  In -> Incumbent
    Fight -> -1, 0
    Share -> 1, 2
`;

function treeOf(text: string, language?: string) {
  const { tree, example, problems } = readGame(text, { language });
  expect(problems).toEqual([]);
  expect(example).toBeUndefined();
  return tree;
}

/** Each issue as its rule, the text of its range, and its key. */
function faults(text: string, { issues }: BlockReading = readGame(text)) {
  return issues.map(({ rule, start, end, message }) => {
    for (const language of ['es', 'zh']) expect(word(message, language)).not.toBe(word(message));
    return [rule, text.slice(start, end), word(message)].join(' § ');
  });
}

describe('an outline', () => {
  test('gives players, chance, sets and payoffs', () => {
    const { tree, game, single, show } = treeOf(POKER);
    expect(game.moves).toEqual([
      ['Raise', 'Check'],
      ['Call', 'Fold'],
      ['High', 'Low'],
    ]);
    expect(tree.sets.map(({ player, name, nodes }) => [player, name, nodes])).toEqual([
      [0, undefined, [1]],
      [1, 'raised', [2, 7]],
      [0, undefined, [6]],
    ]);
    expect(String(tree.nodes[0].probabilities)).toBe('1/2,1/2');
    expect(String(tree.nodes[8].payoffs)).toBe('-2,2');
    expect([single, show]).toEqual([true, ['tree', 'solution']]);
    expect(writeBlock(treeOf(POKER))).toBe(POKER);
  });

  test.each([
    ['tabs', (text) => text.replaceAll('  ', '\t')],
    ['tabs among spaces', (text) => text.replaceAll('  ', '    ').replace('    Low', '\tLow')],
    ['bullets', (text) => text.replace(/^ {2}( *)(?=\w)/gm, '$1- ')],
    ['round bullets', (text) => text.replace(/^( +)(?=\w)/gm, '$1• ')],
    ['numbers', (text) => text.replace(/^( +)(?=\w)/gm, '$11. ')],
    ['no indentation of the first moves', (text) => text.replace(/^ {2}/gm, '')],
    ['arrows', (text) => text.replaceAll(' -> ', '→')],
    ['Windows line ends', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['a quotation', (text) => text.replace(/^/gm, '> ')],
    ['comments and gaps', (text) => text.replace('  Low', '\n    # Low -> less\n  Low')],
    [
      'full-width punctuation',
      (text) =>
        text
          .replaceAll('  ', '\u3000')
          .replace('tree: ', 'tree：')
          .replaceAll(' (1/2) -> ', '（1／2）－＞')
          .replaceAll(' @', '＠')
          .replaceAll('> -', '> －'),
    ],
  ])('reads the same with %s', (_, retype) => {
    expect(writeBlock(treeOf(retype(POKER)))).toBe(POKER);
  });

  test('orders unlisted players by their numbers, or else by who moves first', () => {
    const players = (a, b) =>
      treeOf(`tree: ${a}\n L -> ${b}\n  l -> 1, 2\n R -> 3, 4`).game.players;
    expect(players('2', '1')).toEqual(['1', '2']);
    expect(players('Bo', 'Ann')).toEqual(['Bo', 'Ann']);
  });

  test('takes the settings of a table that fit a tree', () => {
    const text = `title: Costs
players: A; B
payoffs: costs
decimal: comma
digits: 2
show: subgames

tree: chance
  x (0,25) -> 1,50; 2
  y (75%) -> A
    Ask -> 0; 2/4

ask subgames = 2
`;
    expect(treeOf(text).tree.costs).toBe(true);
    expect(writeBlock(treeOf(text))).toBe(text);
  });

  test('leaves a table with the caption or the row "Tree:" a table', () => {
    expect(readGame('Tree:\n1 2\n3 4').example.title).toMatch(/^Tree/);
    expect(readGame('Tree: 1 2\nBush: 3 4').example.game.payoffs[0]).toHaveLength(4);
  });
});

describe('a bad tree', () => {
  test.each([
    ['Low (1/2)', 'Low (1/3)', /^bad-block § chance § .*add up to 5\/6, not to 1/],
    ['Low (1/2)', 'Low', /§ Low § .*no probability/],
    ['Low (1/2)', 'Low (1/0)', /§ 1\/0 § /],
    ['(1/2) -> Ann', '(-1/2) -> Ann', /§ High \(-1\/2\) § .*negative/],
    ['tree: chance', 'tree: Bo', /§ Bo § .*Write "chance"/],
    ['tree: chance', 'tree: chance @x', /§ @x § Chance has no information sets/],
    ['tree: chance', 'tree:', /§ tree: § "tree" names nobody/],
    ['Bo @raised', 'Ann @raised', /§ Bo @raised § Bo moves here, but Ann moves/],
    ['Call -> -2', 'See -> -2', /§ Bo @raised § The moves here are See, Fold, but/],
    ['Bo @raised', 'Bo @was raised', /§ @was raised § /],
    ['Bo @raised', 'Bob @raised', /§ Bob § There is no player "Bob". Did you mean "Bo"/],
    ['Call -> 2', 'Call ->', /§ Call § The payoffs after "Call" are missing/],
    ['Call -> 2', 'Call -> Ann', /§ Ann § Ann is to move here, but no moves/],
    ['Call -> 2', 'Call -> 2, 1', /§ 2, 1 § /],
    ['Call -> 2', 'Call -> two', /§ two § /],
    ['Call -> 2', 'Call 2', /§ Call 2 § .*no arrow/],
    ['Call -> 2', '-> 2', /§ 2 § This move has no name/],
    ['Call -> 2', 'Call -> Ann -> 2', /§ -> 2 § .*second arrow/],
    ['Check -> 1', 'Raise -> 1', /§ Raise § .*two moves named "Raise"/],
    ['    Check -> 1', '   Check -> 1', /§ Check -> 1 § The indentation/],
    ['      Fold', '       Fold', /§ Fold § .*under the payoffs "2"/],
    ['\ntree', 'A game\ntree', /§ A game § .*no setting, claim or move/],
    ['\ntree', 'dominance: weak\ntree', /§ weak § "dominance" applies to tables/],
    ['\ntree', 'rows: a, b\ntree', /"moves Ann: Old = New"/],
    ['\ntree', 'show: marks\ntree', /§ marks § "marks" is a view of tables/],
    ['\ntree', 'show: subgame\ntree', /§ subgame § .*Did you mean "subgames"/],
    ['tree: chance', 'tree: chance # the deal', /§ # the deal § A comment cannot follow/],
    ['High (1/2) -> Ann', 'High (1/2) -> Ann # lucky', /§ # lucky § A comment cannot follow/],
    ['High (1/2)', 'High (1 - p)', /§ 1 - p § .*declare its letters/],
    ['\nexpect', 'tree: Ann\nexpect', /§ tree: Ann § A block holds one tree/],
  ])('with %j as %j has one error', (right, wrong, error) => {
    const text = POKER.replace(right, wrong);
    expect(faults(text)).toEqual([expect.stringMatching(error)]);
  });

  test('names the leaf that lacks a payoff, even the first', () => {
    expect(faults(ENTRY.replace('0, 4', '0'))).toEqual([expect.stringMatching(/^bad-block § 0 §/)]);
  });

  test('with a misspelt or unindented player shows the cause', () => {
    expect(faults('tree: Ann\n L -> Bo\n  l -> 1, 2\n R -> bo\n  l -> 1, 2')[0]).toContain(
      'the players are Ann, Bo, bo',
    );
    expect(faults('tree: A\n L -> 1, 2\n R -> B\n l -> 0, 0')).toEqual([
      expect.stringMatching(/§ B § .*indent their moves/),
    ]);
  });

  test('asks for the players where one never moves', () => {
    expect(faults('tree: A\n x -> 1, 2')).toEqual([
      expect.stringContaining('List all the players'),
    ]);
  });

  test('does not guess what a comma means in Spanish', () => {
    const text = 'players: A, B\ntree: A\n x -> 1,5\n y -> 2,5';
    expect(readGame(text, { language: 'es' }).issues[0].rule).toBe('ambiguous-number');
    expect(treeOf(text).single).toBe(false);
  });

  test('may be 1,000 levels deep, and no deeper', () => {
    const chain = (levels) =>
      Array.from({ length: levels }, (_, at) => `\n${' '.repeat(at + 1)}x -> A`)
        .join('')
        .replace(/A$/, '1');
    expect(treeOf(`tree: A${chain(1000)}`).tree.nodes).toHaveLength(1001);
    expect(faults(`tree: A${chain(1001)}`)).toEqual([
      expect.stringMatching(/^too-large § x -> 1 §/),
    ]);
  });

  test('without its first line is told so', () => {
    expect(faults(ENTRY.replace('tree: Entrant\n', '')).join()).toContain('"tree: Ann"');
  });
});

describe('letters', () => {
  const LETTERS = `id: g
players: A, B
let: 0 < p < 1, c = 2

tree: chance
  x (p) -> (c + 1)/2
  y (1 - p) -> -c
`;

  test('are written back as typed, and "at" gives them values', () => {
    expect(writeBlock(treeOf(LETTERS))).toBe(LETTERS);
    const [, { tree }] = readBlocks([LETTERS, 'from: g\nat: p = 1/4, c = 3']);
    expect(writeBlock(tree)).toContain('  x (1/4) -> 2\n  y (3/4) -> -3');
    expect([tree.show, String(tree.tree.nodes[2].payoffs)]).toEqual([['tree', 'solution'], '-3,3']);
  });

  test.each([
    ['(1 - p)', '(1/2)', /§ chance § .*add up to/],
    ['0 < p < 1', 'p > 0', /§ chance § The probability 1 - p is negative at p = /],
    ['-> -c', '-> -d', /§ d § /],
    ['-> -c', '-> 1/(2p - 1)', /§ 1\/\(2p - 1\) § .*p = 1\/2/],
  ])('with %j as %j give one error', (right, wrong, error) => {
    expect(faults(LETTERS.replace(right, wrong))).toEqual([expect.stringMatching(error)]);
  });

  test("in a translation's copy must be the same expressions", () => {
    const copy = (text) => faults(text, readBlocks([text], { source: readBlocks([LETTERS]) })[0]);
    expect(copy(LETTERS.replace('(1 - p)', '(-p + 1)'))).toEqual([]);
    expect(copy(LETTERS.replace('-> -c', '-> -4p'))).toEqual([
      expect.stringMatching(/^game-mismatch/),
    ]);
  });
});

describe('among other blocks', () => {
  const LABELS = 'id: entry\nplayers: Entrante, Titular\nmoves Entrant: In = Entrar, Out = Fuera';
  const translated = (texts: string[], source: string[]) =>
    readBlocks(texts, { source: readBlocks(source) });

  test('"from" shows the tree again, or makes a table that keeps ties', () => {
    const [, again, table, turned] = readBlocks([
      POKER,
      'from: poker\nshow: subgames',
      'from: poker\ntransform: strategic-form',
      'from: poker\ntransform: reduced-form, transpose\nonly: Call',
    ]);
    expect(again.tree).toMatchObject({ id: undefined, show: ['subgames'], expects: [] });
    expect(table.example.game).toMatchObject({ keepTies: true, players: ['Ann', 'Bo'] });
    expect(table.example.game.payoffs[0].join(' ')).toBe('0 1 1/2 0 -1/2 1 0 0');
    expect(turned.example.game.moves.map(({ length }) => length)).toEqual([1, 4]);
  });

  test.each([
    [ENTRY, 'from: entry\neliminate: Fight', 'This step needs a table'],
    ['id: entry\n1 2\n3 4', 'from: entry\ntransform: strategic-form', 'a table already'],
    ['id: entry\n1 2\n3 4', 'from: entry\nshow: tree', 'a view of trees'],
  ])('a step or view of the other kind says what to do', (parent, text, advice) => {
    expect(faults(text, readBlocks([parent, text])[1])).toEqual([expect.stringContaining(advice)]);
  });

  test('a translation gives labels by key', () => {
    const labels = writeLabelsBlock(treeOf(POKER));
    expect(labels).toContain('moves Ann: Raise = Raise, Check = Check\n');
    const text = labels.replace('= Raise', '= Subir').replace('= High', '= Alta');
    const [{ tree, translates }] = translated([text], [POKER]);
    expect(translates).toEqual({ block: 0, copy: false, positional: false });
    expect(writeBlock(tree)).toContain('  Alta (1/2) -> Ann\n    Subir -> Bo @raised');
  });

  test('blocks with "from" follow the translation of their parent', () => {
    const [, again, table] = translated(
      [LABELS, '# The same.', '# The same.'],
      [ENTRY, 'from: entry', 'from: entry\ntransform: strategic-form'],
    );
    expect(again.tree.tree.sets[0].moves).toEqual(['Fuera', 'Entrar']);
    expect(table.example.game.moves[0]).toEqual(['Fuera', 'Entrar']);
    expect(table.example.game.players).toEqual(['Entrante', 'Titular']);
  });

  test('a copy of the outline gives its labels', () => {
    const copy = POKER.replaceAll('Ann', 'Ana').replaceAll('Raise', 'Subir');
    const [{ tree, issues }] = translated([copy], [POKER]);
    expect(issues).toEqual([]);
    expect(tree.game.moves[0]).toEqual(['Subir', 'Check']);
    expect(tree.sourceLabels.players).toEqual(['Ann', 'Bo']);
  });

  test.each([
    [POKER.replace('Call -> -2', 'Call -> -3'), /§ -3 § The numbers here are -3, but -2/],
    [POKER.replace('High (1/2)', 'High (1)').replace('Low (1/2)', 'Low (0)'), /are 1, 0, but/],
    [POKER.replaceAll(' @raised', ''), /§ Bo § Here this tree differs/],
    [POKER.replace('Check', 'Pasar'), /is "Pasar" above and "Check" here/],
    ['id: poker\n1 2\n3 4', /is a tree, and the other is a table/],
    ['id: poker\npayoffs: costs', /"payoffs" differs/],
    ['id: poker\nmoves chance: Hi = Alta', /§ Hi § There is no move "Hi"/],
  ])('a translation that changes the game is a mismatch', (text, error) => {
    const [fault, ...others] = faults(text, translated([text], [POKER])[0]);
    expect(fault).toMatch(error);
    expect([fault.split(' ')[0], others]).toEqual(['game-mismatch', []]);
  });
});

describe('properties', () => {
  const label = fc.oneof(
    fc.constantFrom(
      'a -> b',
      'x (1/2)',
      '- x',
      '1. x',
      '# x',
      'x # y',
      'Firm #2',
      '@',
      'chance',
      '"',
      '2',
      '-',
      '1, 2',
    ),
    fc.constantFrom('ask', 'expect x = 1', 'tree: x', '$s_1$', '**b**', '左', '> x', '```', '\\'),
    fc.stringMatching(/^[a-z(),;:=|*_@"-]{1,5}$/),
  );
  const labels = fc.uniqueArray(label, { minLength: 6, maxLength: 6 });

  test('any labels are written so that they read back', async () => {
    const example = treeOf(POKER.replace(/\nexpect.*\n/, ''));
    const quoted = (names) => names.map((name) => JSON.stringify(name)).join(', ');
    await fc.assert(
      fc.property(labels, ([a, b, c, d, e, f]) => {
        const text = `id: poker\nplayers: ${quoted([a, b])}\nmoves Ann: ${quoted([c, d])}\nmoves chance: ${quoted([e, f])}`;
        const [{ tree }] = readBlocks([text], { source: [{ id: 'poker', tree: example }] });
        expect(tree.game.players).toEqual([a, b]);
        expect(treeOf(writeBlock(tree)).tree).toEqual(tree.tree);
      }),
      { numRuns: 300 },
    );
  });

  test('stray text changes the game or is reported, wherever it stands', async () => {
    const stray = fc.constantFrom('zzz', '7', '(1/2)', '@z', '->', 'x -> 1', '"x"', '| 1 |', '; 3');
    const edge = fc.constantFrom(' ', '\n', '\n  ', '\n      ');
    await fc.assert(
      fc.property(fc.constantFrom(POKER, ENTRY), fc.nat(), stray, edge, (text, at, words, gap) => {
        const ends = [...text.matchAll(/(?<=\S)(?=\s)/g)].map(({ index }) => index);
        const place = ends[at % ends.length];
        const { tree, issues } = readGame(text.slice(0, place) + gap + words + text.slice(place));
        if (issues.length === 0) expect(writeBlock(tree)).not.toBe(text);
      }),
      { numRuns: 1000 },
    );
  });
});
