import { sentences, type Message } from '@payoffwiki/messages';
import type { Example, View } from '@payoffwiki/notation';
import { OutOfBudget, type Analysis } from '@payoffwiki/solver';

type Subject = Pick<Example, 'game' | 'observed' | 'letters'>;

/** Says what the view needs and the game lacks, if anything. */
type Lack = (view: View, example: Subject, analysis: Analysis) => Message | undefined;

/** The views that can show a game while it has free letters. */
const LETTER_VIEWS: readonly View[] = ['table', 'matrix', 'cases', 'repeated', 'exercise'];

const LACKS = {
  'two-players': (view, { game: { players } }) =>
    players.length === 2
      ? undefined
      : { key: 'view.needsTwoPlayers', values: { view, players: players.length } },
  'constant-sum': (view, _, analysis) =>
    analysis.constantSum() ? undefined : { key: 'view.needsConstantSum', values: { view } },
  'two-by-two': (view, example) =>
    shapeOf(example) === '2×2'
      ? undefined
      : { key: 'view.needsTwoByTwo', values: { view, shape: shapeOf(example) } },
  'two-moves': (view, example, analysis) =>
    mayReduceToTwoMoves(analysis)
      ? undefined
      : { key: 'view.needsTwoMoves', values: { view, shape: shapeOf(example) } },
  symmetric: (view, _, analysis) =>
    analysis.typeMismatch('symmetric') && { key: 'evolution.needsSymmetric', values: { view } },
  'two-or-three-moves': (view, example) =>
    ['2×2', '3×3'].includes(shapeOf(example))
      ? undefined
      : { key: 'evolution.needsFewMoves', values: { view, shape: shapeOf(example) } },
  'free-letters': (view, { letters }) =>
    letters?.free.length ? undefined : { key: 'letters.viewNeedsLetters', values: { view } },
  'recorded-play': (view, { observed }) =>
    observed ? undefined : { key: 'view.needsObserved', values: { view } },
} satisfies Record<string, Lack>;

const NEEDS: Readonly<Record<View, readonly (keyof typeof LACKS)[]>> = {
  table: [],
  matrix: [],
  marks: [],
  minima: ['two-players'],
  maxima: ['two-players'],
  solution: [],
  dominance: [],
  security: [],
  indifference: ['two-players'],
  'linear-program': ['two-players', 'constant-sum'],
  simplex: ['two-players', 'constant-sum'],
  correlated: [],
  envelope: ['two-players', 'constant-sum', 'two-moves'],
  'best-responses': ['two-by-two'],
  cycle: ['two-players'],
  region: ['two-players'],
  replicator: ['symmetric', 'two-or-three-moves'],
  repeated: [],
  observed: ['recorded-play'],
  cases: ['free-letters'],
  exercise: [],
};

export const TABLE_VIEWS: readonly View[] = Object.keys(NEEDS) as View[];

function shapeOf({ game }: Subject): string {
  return game.moves.map(({ length }) => length).join('×');
}

/** Where the budget runs out, the view itself says so. */
function mayReduceToTwoMoves(analysis: Analysis): boolean {
  try {
    return analysis.envelope() !== undefined;
  } catch (error) {
    if (error instanceof OutOfBudget) return true;
    throw error;
  }
}

/** The first that is lacking. A later need may assume the earlier ones. */
const firstLack: Lack = (view, example, analysis) => {
  const { letters } = example;
  if (letters?.free.length && !LETTER_VIEWS.includes(view)) {
    const at = letters.free.map((name) => `${name} = ${letters.sample.get(name)!.toString()}`);
    return { key: 'letters.viewNeedsNumbers', values: { view, at: at.join(', ') } };
  }
  for (const need of NEEDS[view]) {
    const lack = LACKS[need](view, example, analysis);
    if (lack) return lack;
  }
  return undefined;
};

/** Every view that this game can be shown in. */
export function viewsThatFit(example: Subject, analysis: Analysis): View[] {
  return TABLE_VIEWS.filter((view) => !firstLack(view, example, analysis));
}

/** Why the view does not fit the game, if it does not. */
export function viewMisfit(view: View, example: Subject, analysis: Analysis): Message | undefined {
  const lack = firstLack(view, example, analysis);
  if (!lack) return undefined;
  const views = { join: 'commas', items: viewsThatFit(example, analysis) } as const;
  return sentences(lack, { key: 'view.fitting', values: { views } });
}
