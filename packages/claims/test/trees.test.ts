import { reasonTemplates, word } from '@payoffwiki/messages';
import { readBlocks } from '@payoffwiki/notation';
import { Rational } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exampleIssues, judgeClaim, rewriteClaim, solvedOf } from '../src/index.ts';
import { writeStatement } from '../src/write.ts';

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
`;

const ENTRY = `id: entry
tree: Entrant
  Out -> 0, 4
  In -> Incumbent
    Fight -> -1, 0
    Share -> 1, 2
`;

/** Bo fights only if he thinks that Ann is likely to be weak. */
const OFF_PATH = `tree: Ann
  Out -> 2, 2
  Strong -> Bo @in
    Fight -> 0, 0
    Yield -> 3, 1
  Weak -> Bo @in
    Fight -> 0, 3
    Yield -> 1, 0
`;

const EMPTY_THREAT = OFF_PATH.replace('0, 3', '0, -1');

const PENNIES = `tree: A
  H -> B @guess
    h -> 1
    t -> -1
  T -> B @guess
    h -> -1
    t -> 1
`;

const FORGETFUL = `tree: Driver @road
  Exit -> 0
  On -> Driver @road
    Exit -> 4
    On -> 1
`;

function tree(texts: string | string[], source?: string[]) {
  const reading = readBlocks([texts].flat(), { source: source && readBlocks(source) }).at(-1);
  expect(reading.problems).toEqual([]);
  const solved = solvedOf(reading);
  const context = { ...solved, decimal: solved.example.decimal };
  const judge = (claim: string) => judgeClaim(claim, context);
  const message = (claim: string, language?: string) => {
    const { issue } = judge(claim);
    return issue && word(issue.message, language);
  };
  const shown = (claim: string) => message(claim) ?? writeStatement(judge(claim).answer, context);
  return { context, judge, message, shown };
}

function describeVerdicts(
  title: string,
  text: string | string[],
  verdicts: Record<string, string[]>,
) {
  const cases = Object.entries(verdicts).flatMap(([verdict, claims]) =>
    claims.map((claim) => [claim, verdict]),
  );
  describe(title, () => {
    test.each(cases)('%s is %s', (claim, verdict) => {
      const game = tree(text);
      expect(game.judge(claim).issue?.rule ?? 'right', game.message(claim)).toBe(verdict);
    });
  });
}

describeVerdicts('poker', POKER, {
  right: [
    'value = 1/3 ≈ 0.33',
    '-value < 0',
    'value ≠ 0',
    'favours = Ann',
    'nash = Raise, (1/3, 2/3) | 2/3, 1/3',
    'spe = (Raise, (1/3, 2/3)) vs (2/3, 1/3)',
    'pbe = Raise，（1/3，2/3）｜2/3，1/3',
    'pbe = Raise, (1/3, 2/3) | 2/3, 1/3 given raised: 3/4, 1/4',
    'nash ≈ Raise, (0.33, 0.67) | 67%, 33%',
    'nash ≈ Raise, (0.3, 0.7) | 0.7, 0.3',
    'nash = Raise, (1/3, 2/3) | 2/3, 1/3 ≈ Raise, (0.33, 0.67) | 0.67, 0.33',
    'pbe ≈ Raise, (0.3, 0.7) | 0.7, 0.3 given raised: 0.8, 0.2',
    'nash ≠ Raise, Raise | Call',
    'payoff(Bo, Raise/Check | Call) = -1/2',
    'payoff(Ann, Raise, Raise | Fold) > payoff(Ann, Raise, Check | Fold)',
    'belief(raised, Raise, (1/3, 2/3) | Call) = 3/4, 1/4',
    'belief(@raised, Raise, (1/2, 1/2) | Call) ≈ 0.67, 0.33',
    'pure-equilibria = 0',
    'path = none',
    'subgames = 1',
    'strategies(Ann) = 4',
    'strategies(Ann) > strategies(Bo)',
  ],
  'wrong-answer': [
    'value = 0.33',
    'favours = none',
    'nash = Raise, Check | Fold',
    'nash = Raise, (1/2, 1/3) | Call',
    'nash ≈ Raise, (0.34, 0.66) | 0.67, 0.33',
    'nash ≈ Raise, (0.5, 0.5) | 0.67, 0.33',
    'pbe = Raise, (1/3, 2/3) | 2/3, 1/3 given raised: 1/2, 1/2',
    'pbe ≈ Raise, (0.33, 0.67) | 0.67, 0.33 given raised: 0.74, 0.26',
    'belief(raised, Raise, Raise | Call) = 1, 0',
    'path = High, Raise, Call',
    'pure-spe = 1',
    'subgames = infinite',
  ],
  'bad-claim': [
    'nash = Raise | Call',
    'nash = Raise, Raise',
    'nash = Raise, Call | Call',
    'nash = Raise, (1/3, 1/3, 1/3) | Call',
    'payoff(Ann, Raise, (1/2, 1/3) | Call) = 0',
    'belief(raised, Check, Check | Call) = 1, 0',
    'belief(raise, Raise, Check | Call) = 1, 0',
    'pbe = Raise, Check | Call given raised 1, 0',
    'pbe = Raise, Check | Call given raised: 1',
    'path = High, Raise',
    'path = High, Check, Call',
    'path = Raise, Call',
    'saddle = none',
  ],
});

describeVerdicts('entry', ENTRY, {
  right: [
    'nash = Out | Fight',
    'nash = Out | 1/2, 1/2',
    'nash ≈ Out | 0.61, 0.39',
    'spe = (In, Share)',
    'spe ≠ Out | Fight',
    'pbe = In | Share',
    'pure-equilibria = 2',
    'pure-spe = 1',
    'path = In → Share',
    'subgames = 2',
  ],
  'wrong-answer': [
    'spe = Out | Fight',
    'pbe = Out | Fight',
    'nash = Out | 1/3, 2/3',
    'nash ≈ Out | 0.41, 0.59',
    'spe ≈ Out | 0.61, 0.39',
    'path = Out',
    'path = none',
  ],
  'bad-claim': ['value = 1', 'favours = Entrant'],
});

describeVerdicts(
  'chance and ties',
  'tree: chance\n x (1) -> A\n  l -> 1\n  r -> 1\n  s -> 0\n y (0) -> 5',
  {
    right: ['path = x, l', 'path = x, r', 'pure-spe = 2'],
    'wrong-answer': ['path = x, s', 'path = y'],
  },
);

describeVerdicts(
  'chance without ties',
  'tree: chance\n x (1/2) -> A\n  l -> 1\n  r -> 2\n y (1/2) -> 0\n z (0) -> 5',
  {
    right: ['path = x, r', 'path = y'],
    'wrong-answer': ['path = x, l', 'path = z'],
  },
);

describeVerdicts('entry, in costs', `payoffs: costs\n${ENTRY}`, {
  right: ['spe = In | Fight', 'path = In, Fight'],
  'wrong-answer': ['spe = In | Share', 'spe ≈ In | 0.9, 0.1'],
});

describeVerdicts('a set that play does not reach', OFF_PATH, {
  right: [
    'pbe = Out | Fight given in: 0, 1',
    'pbe = Out | 1/2, 1/2 given in: 3/4, 1/4',
    'pbe ≈ Out | Fight given in: 0.33, 0.67',
    'pbe = Strong | Yield',
    'pbe ≠ Out | Yield',
    'pbe ≠ Out | Fight given in: 1, 0',
  ],
  'bad-claim': ['pbe ≠ Out | Fight', 'pbe ≠ Out | 0.9, 0.1'],
  'wrong-answer': [
    'pbe = Out | Fight',
    'pbe = Out | Fight given in: 1, 0',
    'pbe = Out | Fight given in: 2, -1',
    'pbe ≈ Out | Fight given in: 0.9, 0.1',
  ],
});

describeVerdicts('a threat that no belief supports', EMPTY_THREAT, {
  right: ['spe = Out | Fight', 'pbe ≠ Out | Fight'],
  'wrong-answer': ['pbe = Out | Fight', 'pbe ≈ Out | 0.9, 0.1'],
});

describeVerdicts(
  'a missing belief, with letters',
  `let: x > 0\n${OFF_PATH.replace('2, 2', 'x, 2')}`,
  {
    right: ['pbe = Out | Fight given in: 0, 1', 'pbe ≠ Out | Yield when x < 3'],
    'bad-claim': ['pbe ≠ Out | Fight', 'pbe ≠ Out | Fight when x = 2'],
  },
);

describeVerdicts('a tree without perfect recall', FORGETFUL, {
  right: ['payoff(Driver, 1/3, 2/3) = 4/3', 'strategies(Driver) = 2'],
  'bad-claim': ['nash = On', 'spe = On', 'pbe = On'],
});

describeVerdicts('a strategic form', [ENTRY, 'from: entry\ntransform: strategic-form'], {
  right: ['pure-nash = (Out, Fight), (In, Share)', 'payoff(Entrant, In | Share) = 1'],
  'bad-claim': ['spe = In | Share'],
});

describeVerdicts('a player who never moves', 'players: A, B\ntree: A\n x -> 1, 0\n y -> 0, 1', {
  right: ['spe = x | -'],
  'bad-claim': ['spe = x | x'],
});

const SIGNAL = `id: signal
let: 0 < p < 1, c > 0
players: Firm, Rival
tree: chance
  Strong (p) -> Firm
    Cut -> Rival @cut
      Enter -> 1, -1
      Stay -> 3, 0
    Hold -> 2, 0
  Weak (1 - p) -> Firm
    Cut -> Rival @cut
      Enter -> 1 - c, 1
      Stay -> 3 - c, 0
    Hold -> 2, 0
`;

describeVerdicts('a tree with letters', SIGNAL, {
  right: [
    'payoff(Firm, Cut, Cut | Stay) = 3 - c(1 - p)',
    'payoff(Rival, Cut, Cut | Enter) > 0 iff p < 1/2',
    'payoff(Firm, Cut, (q, 1 - q) | Stay) = 3p + (1 - p)(2 + q - qc)',
    'belief(cut, Cut, Cut | Stay) = p, 1 - p',
    'nash = Hold, Hold | Enter',
    'spe = Cut, Hold | Stay iff c ≥ 1',
    'pbe = Cut, Cut | Stay iff p ≥ 1/2 and c ≤ 1',
    'pbe = Cut, (p/(1 - p), (1 - 2p)/(1 - p)) | (1 - c)/2, (1 + c)/2 when p < 1/2 and c < 1',
    'pbe = Hold, Hold | Enter given cut: p, 1 - p iff p ≤ 1/2',
    'pure-equilibria = 2 when p = 1/4 and c = 2',
    'strategies(Firm) = 4',
  ],
  'wrong-answer': [
    'payoff(Firm, Cut, Cut | Stay) = 3 - cp',
    'spe = Cut, Hold | Stay',
    'spe = Cut, Hold | Stay iff c > 1',
    'nash = Cut, (c, 1 - c) | Stay when p > 1/2',
  ],
  'bad-claim': ['pure-equilibria = 2', 'spe', 'belief(cut, Hold, Hold | Stay) = p, 1 - p'],
});

describeVerdicts('the same tree at some values', [SIGNAL, 'from: signal\nat: p = 1/4, c = 2'], {
  right: ['pure-equilibria = 2', 'payoff(Firm, Cut, Cut | Stay) = 3/2 = 3 - c(1 - p)'],
});

describeVerdicts('its strategic form', [SIGNAL, 'from: signal\ntransform: strategic-form'], {
  right: ['payoff(Rival, Cut/Cut | Enter) = 1 - 2p', 'nash = Cut/Hold | Stay iff c ≥ 1'],
});

test('a claim with letters is refuted with values, and shown as an expression', () => {
  expect(tree(SIGNAL).message('spe = Cut, Hold | Stay')).toMatch(
    /It fails at p = 1\/2, c = 1\/2. Firm can do better: once chance picks Weak, Hold pays 2 and Cut pays 5\/2/,
  );
  expect(tree(SIGNAL).shown('payoff(Rival, Cut, Cut | Enter)')).toBe('1 - 2p');
  expect(tree(ENTRY).shown('payoff(Entrant, In | q, 1 - q)')).toBe('1 - 2q');
});

test("a claim with no answer shows the solver's, which is right when written", () => {
  expect(['spe', 'path', 'subgames'].map(tree(ENTRY).shown)).toEqual([
    'In | Share',
    'In, Share',
    '2',
  ]);
  expect(tree(POKER).shown('nash')).toBe('Raise, (1/3, 2/3) | 2/3, 1/3');
  expect(tree(`digits: 1\n${POKER}`).shown('spe')).toBe('Raise, (33.3%, 66.7%) | 66.7%, 33.3%');
  expect(tree(OFF_PATH).shown('pbe')).toBe('Out | Fight given in: 0, 1');
});

test('a failure names the place and the better move, in each language', () => {
  const { message, judge } = tree(ENTRY);
  expect(message('spe = Out | Fight')).toBe(
    '"spe = Out | Fight" is wrong. Incumbent can do better: once Entrant plays In, Fight pays 0 and Share pays 2. A right answer is In | Share.',
  );
  expect(message('spe = Out | Fight', 'es')).toContain('una vez que Entrant juega In, Fight da 0');
  expect(message('spe = Out | Fight', 'zh')).toContain('在 Entrant 选择 In 之后，Fight 的收益是 0');
  expect(judge('spe = Out | Fight').issue.fix).toEqual([{ start: 6, end: 17, text: 'In | Share' }]);
  expect(message('path = Out')).toContain('at the start, Out pays 0 and In pays 1.');
  expect(message('pure-equilibria = 1')).toContain('"Out | Fight" and "In | Share"');
});

test('every reason about trees is given for some claim', () => {
  const levels = Array.from({ length: 8 }, (_, at) => `${' '.repeat(at + 1)}on -> A\n`).join('');
  const deep = `tree: A\n${levels}${' '.repeat(9)}a -> 1\n${' '.repeat(9)}b -> 0`;
  const wrong = [
    [POKER, 'nash = Raise, Check | Fold'],
    [POKER, 'nash = Raise, Raise | Fold'],
    [POKER, 'pbe = Raise, Raise | Call given raised: 1, 0'],
    [OFF_PATH, 'pbe = Out | Fight'],
    [EMPTY_THREAT, 'pbe = Out | Fight'],
    [OFF_PATH, 'path = Weak, Fight'],
    [PENNIES, 'path = H, h'],
    [`payoffs: costs\n${ENTRY}`, 'nash = Out | Fight'],
    ['tree: A\n x -> 1\n y -> A\n  l -> 0\n  r -> 2', 'nash = x, l'],
    [deep, `spe = ${'on, '.repeat(8)}b`],
  ].map(([text, claim]) => tree(text).judge(claim).issue.message);
  const given = new Set(JSON.stringify(wrong).match(/(?<=")reason\.tree[^"]+/g));
  const all = Object.keys(reasonTemplates('en')).filter((key) => key.startsWith('reason.tree.'));
  expect([...given].sort()).toEqual(all.sort());
  for (const language of ['en', 'es', 'zh'])
    expect(wrong.map((each) => word(each, language)).join()).not.toMatch(/undefined|object|[{}]/);
});

test('a claim of the other kind, or one that needs recall, says what to do', () => {
  expect(tree(ENTRY).message('dominant(Entrant) = In')).toContain('"transform: strategic-form"');
  expect(tree('1 2\n3 4').message('subgames = 1')).toContain('is a claim about trees');
  expect(tree(FORGETFUL).message('spe')).toContain('needs perfect recall');
});

test('a view that does not fit is reported at its name', () => {
  const text = `show: tree, backward-induction\n${POKER}`;
  const { example, analysis } = tree(text).context;
  const [{ start, end, message }] = exampleIssues(example, analysis, text);
  expect(text.slice(start, end)).toBe('backward-induction');
  expect(word(message)).toContain('Bo cannot tell the nodes of @raised apart');
});

test("a translation takes either language's labels, and claims can be rewritten in its own", () => {
  const labels = 'id: poker\ndecimal: comma\nmoves Ann: Check = Pasar\nmoves chance: Low = Baja';
  const { message, context } = tree(labels, [POKER]);
  expect(message('payoff(Ann, Check, Pasar | 0,5; 0,5) = 0')).toBeUndefined();
  const rewritten = (claim) => rewriteClaim(claim, tree(POKER).context, context);
  expect(rewritten('path = Low, Check')).toBe('path = Baja, Pasar');
  expect(rewritten('pbe ≈ Check, (0.5, 0.5) | Call given raised: 0, 1')).toBe(
    'pbe ≈ Pasar, (0,5; 0,5) | Call given raised: 0; 1',
  );
});

test('a rounded profile of a tree gets the verdict that it gets in the same game as a table', async () => {
  const payoff = fc.integer({ min: -4, max: 4 });
  const percent = fc.integer({ min: -2, max: 2 });
  let judged = 0;
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(payoff, payoff), { minLength: 4, maxLength: 4 }),
      percent,
      (cells, off) => {
        const [a, b, c, d] = cells.map((cell) => cell.join(', '));
        const text = `id: g\ntree: A\n U -> B @s\n  L -> ${a}\n  R -> ${b}\n D -> B @s\n  L -> ${c}\n  R -> ${d}`;
        const [game, table] = [tree(text), tree([text, 'from: g\ntransform: strategic-form'])];
        for (const { behaviour } of game.context.analysis.equilibria().equilibria) {
          const mixes = behaviour.map(([first], set) => {
            const share = Number(first.times(Rational.of(100)).toFixed(0)) + set * off;
            return `${share}%, ${100 - share}%`;
          });
          const claim = `nash ≈ ${mixes.join(' | ')}`;
          const { status } = game.judge(claim);
          if (status === 'error') continue;
          expect(status, claim).toBe(table.judge(claim).status);
          judged++;
        }
      },
    ),
    { numRuns: 150 },
  );
  expect(judged).toBeGreaterThan(200);
});

test("the solver's answer is right as written, and never wrong when rounded", async () => {
  const payoffs = fc.array(fc.nat(6), { minLength: 16, maxLength: 16 });
  await fc.assert(
    fc.property(payoffs, (numbers) => {
      let next = 0;
      const leaf = () => `${numbers[next++]}, ${numbers[next++]}`;
      const reply = (move, set) => `  ${move} -> B @${set}\n   l -> ${leaf()}\n   r -> ${leaf()}\n`;
      const type = (name) => ` ${name} -> A\n${reply('u', 'up')}${reply('d', 'down')}`;
      const { shown, message } = tree(`tree: chance\n${type('x (1/3)')}${type('y (2/3)')}`);
      for (const name of ['nash', 'spe', 'pbe']) {
        const answer = shown(name);
        expect(message(`${name} = ${answer}`)).toBeUndefined();
        const rounded = answer.replace(/(\d+)\/(\d+)/g, (_, top, bottom) =>
          (top / bottom).toFixed(3),
        );
        expect(message(`${name} ≈ ${rounded}`) ?? '').not.toContain('is wrong');
      }
    }),
    { numRuns: 40 },
  );
});
