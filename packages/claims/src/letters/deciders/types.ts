import type { Outcome } from '@payoffwiki/solver';
import type { Stated } from '../../answer.ts';
import { minus, sum, times } from '../arithmetic.ts';
import { NoAnswer, type Decider, type Deciders, type Inquiry } from '../decider.ts';
import { dominates, endsOf, kindOf } from '../dominance.ts';
import { constantSum, equilibriaOf, playerVertices } from '../equilibria.ts';
import type { Case, Mix } from '../table.ts';

type Tests<Name extends string> = Readonly<Record<Name, (inquiry: Inquiry) => boolean>>;

const isTwoByTwo = ({ table }: Case) => table.moves.map(({ length }) => length).join() === '2,2';

/** Every reordering of the players is made of exchanges of neighbours. */
export function isSymmetric(at: Case): boolean {
  const { table } = at;
  if (table.moves.some(({ length }) => length !== table.moves[0]!.length)) return false;
  return table.players.slice(1).every((second) => {
    const swap = (player: number) =>
      player === second ? second - 1 : player === second - 1 ? second : player;
    return table.outcomes.every((outcome) => {
      const mirrored = outcome.map((_, player) => outcome[swap(player)]!);
      return table.players.every((who) =>
        at.equal(table.gain(who, outcome), table.gain(swap(who), mirrored)),
      );
    });
  });
}

/** In a 2×2 game, what each player loses by leaving the outcome alone. */
function losses({ table }: Case, outcome: Outcome): Mix {
  return outcome.map((move, player) =>
    minus(table.gain(player, outcome), table.gain(player, outcome.with(player, 1 - move))),
  );
}

/** The two cells on the diagonal through this column of the first row, if both are strict equilibria. */
function strictPair(at: Case, column: number): Outcome[] | undefined {
  const pair = [
    [0, column],
    [1, 1 - column],
  ];
  const isStrict = (outcome: Outcome) => losses(at, outcome).every((loss) => at.signs.of(loss) > 0);
  return isTwoByTwo(at) && pair.every(isStrict) ? pair : undefined;
}

function isDilemma({ at }: Inquiry): boolean {
  if (!isTwoByTwo(at)) return false;
  const outcome = [0, 1].map((player) =>
    [0, 1].findIndex((move) => dominates(at, player, move, 1 - move, 'strict')),
  );
  const opposite = outcome.map((move) => 1 - move);
  const prefers = (player: number) =>
    at.compare(at.table.gain(player, opposite), at.table.gain(player, outcome)) > 0;
  return !outcome.includes(-1) && [0, 1].every(prefers);
}

const totalsOf = ({ table }: Case) =>
  table.outcomes.map((outcome) => sum(table.players.map((player) => table.gain(player, outcome))));

const TYPES: Tests<Stated<'type'>['name']> = {
  'prisoners-dilemma': isDilemma,
  coordination: ({ at }) => strictPair(at, 0) !== undefined,
  'anti-coordination': ({ at }) => strictPair(at, 1) !== undefined,
  'zero-sum': ({ at }) => totalsOf(at).every((total) => at.signs.of(total) === 0),
  'constant-sum': ({ at }) => totalsOf(at).every((total, _, [first]) => at.equal(total, first!)),
  symmetric: ({ at }) => isSymmetric(at),
  'dominance-solvable': (inquiry) =>
    endsOf(inquiry.at, kindOf(inquiry)).some((left) => left.every(({ length }) => length === 1)),
  degenerate: ({ at }) =>
    at.table.players.length === 2 &&
    [0, 1].some((player) =>
      playerVertices(at, player).some(({ support, replies }) => replies.length > support.length),
    ),
};

/** Every row and every column holds the same payoffs, and those are not all equal. */
function isLatinSquare({ at }: Inquiry): boolean {
  const lines = [...at.table.matrix(0), ...at.table.matrix(1, 0)];
  const first = lines[0]!;
  const count = (line: Mix, entry: Mix[number]) =>
    line.filter((each) => at.equal(each, entry)).length;
  return (
    count(first, first[0]!) < first.length &&
    lines.every((line) => first.every((entry) => count(line, entry) === count(first, entry)))
  );
}

const CLASSES: Tests<Stated<'class'>['name']> = {
  'skew-symmetric': ({ at }) => isSymmetric(at),
  diagonal: ({ at }) =>
    at.table.outcomes.every(
      (cell) => cell[0] === cell[1] || at.signs.of(at.table.gain(0, cell)) === 0,
    ),
  'latin-square': isLatinSquare,
  'completely-mixed'({ at }) {
    const [only, second] = equilibriaOf(at);
    return !second && only!.every(({ support }) => support.length === at.table.moves[0]!.length);
  },
};

function mayHaveClass({ at }: Inquiry): boolean {
  const [rows, columns] = at.table.moves.map(({ length }) => length);
  return rows === columns && rows! > 1 && constantSum(at) !== undefined;
}

/** For a claim whose answer is the name of any test that the game passes. */
function naming<Name extends string>(
  kind: 'type' | 'class',
  tests: Tests<Name>,
  mayPass: (inquiry: Inquiry) => boolean = () => true,
) {
  const passes = (name: Name, inquiry: Inquiry) => mayPass(inquiry) && tests[name](inquiry);
  const firstName = (inquiry: Inquiry) =>
    (Object.keys(tests) as Name[]).find((name) => passes(name, inquiry));
  return {
    solve(inquiry) {
      const name = firstName(inquiry);
      return name ? ({ kind, name } as Stated<'type' | 'class'>) : { kind: 'none' };
    },
    holds: (answer, inquiry) =>
      'name' in answer ? passes(answer.name as Name, inquiry) : !firstName(inquiry),
  } satisfies Decider;
}

const types = naming('type', TYPES);

export const deciders: Deciders = {
  type: {
    solve: (inquiry) => types.solve(inquiry),
    holds(answer, inquiry) {
      const name = answer.kind === 'type' ? answer.name : '';
      const isMisfit = /dilemma|coordination/.test(name)
        ? !isTwoByTwo(inquiry.at)
        : name === 'degenerate' && inquiry.at.table.players.length > 2;
      if (isMisfit) throw new NoAnswer();
      return types.holds(answer, inquiry);
    },
  },
  class: naming('class', CLASSES, mayHaveClass),
  'risk-dominant': {
    solve({ at }) {
      const pair = strictPair(at, 0) ?? strictPair(at, 1);
      if (!pair) throw new NoAnswer();
      const [first, second] = pair.map((outcome) => losses(at, outcome).reduce(times));
      const side = at.compare(first!, second!);
      return side === 0
        ? { kind: 'none' }
        : { kind: 'outcomes', outcomes: [pair[side > 0 ? 0 : 1]!] };
    },
  },
};
