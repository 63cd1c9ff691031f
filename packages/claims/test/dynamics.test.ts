import { expect, test } from 'vitest';
import { rewriteClaim } from '../src/index.ts';
import { block, CHICKEN, describeVerdicts, PRISONERS, RED_BLUE, threePlayers } from './support.ts';

const HAWK_DOVE = `payoffs: symmetric
|      | Hawk | Dove |
| Hawk | -1   | 4    |
| Dove | 0    | 2    |
`;

const scissors = (win: number) => `payoffs: symmetric
|   | R      | P      | S      |
| R | 0      | -1     | ${win} |
| P | ${win} | 0      | -1     |
| S | -1     | ${win} | 0      |
`;

const DILEMMA = `players: Ann, Bob
payoffs: symmetric
|   | C | D |
| C | 3 | 0 |
| D | 5 | 1 |
`;

const UNEVEN = `players: Ann, Bob
|   | C    | D    |
| C | 3, 2 | 0, 2 |
| D | 4, 0 | 1, 4 |
`;

describeVerdicts('ess in Hawk-Dove', HAWK_DOVE, {
  right: [
    'ess',
    'ess = 2/3, 1/3',
    'ess ≈ 0.67, 0.33',
    'ess ≈ 67%, 33%',
    'ess ≠ Hawk',
    'ess ≠ none',
  ],
  'wrong-answer': [
    'ess = Hawk',
    'ess = none',
    'ess = 0.67, 0.33',
    'ess ≈ 0.66, 0.34',
    'ess ≈ 0.7, 0.7',
    'ess = 2, -1',
  ],
  'bad-claim': ['ess = Owl', 'ess = 1/3, 1/3, 1/3', 'ess(Row) = Hawk'],
});

describeVerdicts('ess with costs', PRISONERS, {
  right: ['ess = Talk', 'ess = 0, 1'],
  'wrong-answer': ['ess = Quiet'],
});

describeVerdicts('ess where mutants drift', scissors(1), {
  right: ['ess = none'],
  'wrong-answer': ['ess = 1/3, 1/3, 1/3', 'ess ≈ 0.33, 0.33, 0.33'],
});

describeVerdicts('ess whose digits do not add up', scissors(2), {
  right: ['ess ≈ 0.33, 0.33, 0.33'],
});

describeVerdicts('ess in other games', RED_BLUE, { 'bad-claim': ['ess = none', 'ess ≠ 1', 'ess'] });

describeVerdicts(
  'ess in a symmetric game of three players',
  threePlayers(2, (a, b, c) => [a, b, c].map(() => Number(a === b && b === c))),
  { right: ['type = symmetric'], 'bad-claim': ['ess = a0', 'ess = none', 'ess'] },
);

describeVerdicts('threshold in the dilemma', DILEMMA, {
  right: [
    'threshold(C | C then D | D) = 1/2',
    'threshold((C, C) then (D, D)) = 0.5',
    'threshold(C vs C THEN 0, 1 vs D) = 50%',
    'threshold(1, 0 | 1, 0 then D | D) = 1/2',
    'threshold(D | D then D | D) = 0',
    'threshold(C | D then D | D) = none',
  ],
  'wrong-answer': [
    'threshold(C | C then D | D) = 2/3',
    'threshold(C | C then D | D) = none',
    'threshold(C | D then D | D) = 1',
  ],
  'bad-claim': [
    'threshold = 1/2',
    'threshold(C | C) = 1/2',
    'threshold(C then D) = 1/2',
    'threshold(C | C then C | D) = none',
    'threshold(C | C then 1/2, 1/3 | D) = 1/2',
  ],
});

describeVerdicts('threshold with costs', PRISONERS, {
  right: ['threshold(Quiet | Quiet then Talk | Talk) = 1/2'],
});

describeVerdicts('threshold with a mixed punishment', CHICKEN, {
  right: [
    'threshold(Stop | Stop then 2/3, 1/3 | 2/3, 1/3) ≈ 0.43',
    'threshold(Stop | Stop then Go | Stop) = none',
  ],
});

describeVerdicts(
  'threshold for three players',
  threePlayers(2, (...gifts) => gifts.map((own) => 2 * (gifts[0] + gifts[1] + gifts[2]) - 3 * own)),
  { right: ['threshold(a1 | b1 | c1 then a0 | b0 | c0) = 1/4'] },
);

test.each([
  [
    HAWK_DOVE,
    'ess = Dove',
    'plays Hawk invades: against the residents it gets 4, where they get 2',
  ],
  [PRISONERS, 'ess = Quiet', 'it has a cost of 0, where they have 1'],
  [HAWK_DOVE, 'ess = Hawk, Dove', 'Write a claim for each stable strategy.'],
  [HAWK_DOVE, 'ess = none', 'No mutant can invade a population that plays the mix 2/3, 1/3.'],
  [scissors(1), 'ess = 1/3, 1/3, 1/3', 'A mutant that plays R does not die out'],
  [scissors(0.5), 'ess = 1/3, 1/3, 1/3', 'against itself it gets 0, where they get -1/6'],
  [DILEMMA, 'threshold(C | C then D | D) = 1', 'or else 5 once by playing D, and 1 in every round'],
  [DILEMMA, 'threshold(C | D then D | D) = 1', 'No discount factor below 1 will do: Ann gets 1'],
  [
    DILEMMA,
    'threshold(D | D then C | C) = 1',
    'this one is not. Ann does better by switching to D',
  ],
  [DILEMMA, 'threshold(C | C) = 1', 'as in "Ann | Bob then Ann | Bob"'],
  [UNEVEN, 'threshold(C | C then D | D) = 1/3', 'needs at least 1/3, and above 0 Bob leaves'],
])('the reason %#', (text, claim, reason) => {
  expect(block(text).message(claim)).toContain(reason);
});

test.each([
  [HAWK_DOVE, 'ess = Dove', 'ess = 2/3, 1/3'],
  [DILEMMA, 'ess = none', 'ess = D'],
  [DILEMMA, 'threshold(C | C then D | D) = none', 'threshold(C | C then D | D) = 1/2'],
  [DILEMMA, 'threshold(C | D then D | D) = 1/2', 'threshold(C | D then D | D) = none'],
])('the fix %#', (text, claim, fixed) => {
  const [edit] = block(text).judge(claim).issue!.fix!;
  expect(claim.slice(0, edit.start) + edit.text + claim.slice(edit.end)).toBe(fixed);
});

test('a translation’s labels reach both profiles', () => {
  const labels = 'C = Now and then, D = Traicionar';
  const translated = block(`rows: ${labels}\ncolumns: ${labels}`, { source: DILEMMA });
  const claim = rewriteClaim('threshold(D | C then D | D)', block(DILEMMA), translated);
  expect(claim).toBe('threshold(Traicionar | "Now and then" then Traicionar | Traicionar)');
  expect(translated.shown(claim)).toBe('= none');
});
