import type { Message } from '@payoffwiki/messages';
import type { Example, View } from '@payoffwiki/notation';
import { VIEWS } from '@payoffwiki/notation/internal';
import { OutOfBudget, type Analysis } from '@payoffwiki/solver';

type Subject = Pick<Example, 'game' | 'observed'>;

/** Says what the view needs and the game lacks, if anything. */
type Need = (example: Subject, analysis: Analysis) => string | undefined;

function shapeOf({ game }: Subject): string {
  return game.moves.map(({ length }) => length).join('×');
}

const twoPlayers: Need = ({ game: { players } }) =>
  players.length === 2 ? undefined : `a game of two players, and this one has ${players.length}`;

const constantSum: Need = (example, analysis) =>
  twoPlayers(example, analysis) ??
  (analysis.constantSum()
    ? undefined
    : 'a zero-sum or constant-sum game, and here the payoffs add up to different totals');

const twoByTwo: Need = (example) =>
  shapeOf(example) === '2×2' ? undefined : `a 2×2 game, and this one is ${shapeOf(example)}`;

const twoMoves: Need = (example, analysis) => {
  try {
    if (analysis.envelope()) return undefined;
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
  return `a player with two moves, and dominance does not bring this ${shapeOf(example)} game to 2×n or m×2`;
};

const NEEDS: Partial<Record<View, Need>> = {
  minima: twoPlayers,
  maxima: twoPlayers,
  indifference: twoPlayers,
  'linear-program': constantSum,
  simplex: constantSum,
  envelope: (example, analysis) => constantSum(example, analysis) ?? twoMoves(example, analysis),
  'best-responses': twoByTwo,
  cycle: twoPlayers,
  region: twoPlayers,
  observed: ({ observed }) =>
    observed ? undefined : 'recorded play: add a setting such as "observed: 40, 60 | 42, 58"',
};

function fits(view: View, example: Subject, analysis: Analysis): boolean {
  return NEEDS[view]?.(example, analysis) === undefined;
}

/** Every view that this game can be shown in. */
export function viewsThatFit(example: Subject, analysis: Analysis): View[] {
  return VIEWS.filter((view) => fits(view, example, analysis));
}

/** Why the view does not fit the game, if it does not. */
export function viewMisfit(view: View, example: Subject, analysis: Analysis): Message | undefined {
  const lack = NEEDS[view]?.(example, analysis);
  if (lack === undefined) return undefined;
  const others = viewsThatFit(example, analysis).join(', ');
  const text = `The view "${view}" needs ${lack}. These views fit this game: ${others}.`;
  return { key: 'unconverted', values: { text } };
}
