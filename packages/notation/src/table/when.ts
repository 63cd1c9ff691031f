import { cellOf, outcomeOf } from '@payoffwiki/solver/internal';
import { cellCount, checkSize, Fault, suggest, tooManyPlayers } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { excerpt } from '@payoffwiki/messages';
import { readLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitOnce, splitOutside } from '../text/split.ts';
import { readPayoffs, type Payoffs } from './payoffs.ts';
import { checkAlike, labelsOf, styleOf, type TableContext } from './read-matrices.ts';
import type { Matrix } from './row.ts';
import { offsetIn, readSheet } from './sheet.ts';
import { numbersOf, type Table } from './table.ts';

/** The table for one choice of the third and later players. */
export interface Slice {
  readonly when: Span;
  readonly matrix: Matrix;
}

type Choice = Map<string, { readonly move: string; readonly at: number }>;

export function readSlices(slices: readonly Slice[], context: TableContext): Table {
  const { known, faults } = context;
  const later = known.players?.slice(2) ?? [...readChoice(slices[0]!.when).keys()];
  checkSize([1, 1, ...later.map(() => 1)], slices[0]!.when.at);
  const { moves, order } = arrange(slices, later);
  const sheets = slices.map(({ matrix }) => readSheet(matrix, known, faults));
  const first = labelsOf(sheets[0]!, faults);
  checkSize(
    [...first.moves, ...moves].map(({ length }) => length),
    sheets[0]!.at,
  );
  for (const sheet of sheets) checkAlike(sheets[0]!, sheet, faults);
  const bodies = order.map((slice) => sheets[slice]!.body);
  const style = styleOf([], context);
  const lists = readPayoffs(bodies, style, 2 + later.length, faults);
  return {
    title: undefined,
    offsetOf: (cell) =>
      offsetIn(faults.text, bodies[cell % slices.length]!, Math.floor(cell / slices.length)),
    players: [...first.players, ...later],
    moves: [...first.moves, ...moves],
    labelled: [...first.labelled, ...later.map(() => true)],
    ...numbersOf(lists.map((list) => interleave(list, slices.length))),
  };
}

function readChoice(when: Span): Choice {
  const choice: Choice = new Map();
  for (const item of splitOutside(when, /[,;，；、]/y)) {
    const [player, move] = splitOnce(item, /[:：=]/y)?.map(({ text }) => readLabel(text)) ?? [];
    const { at } = within(item);
    if (!player || !move)
      throw new Fault(at, 'Name a player and a move here, as in "when Carol: Left, Dave: Up".');
    if (choice.size + 2 >= LIMITS.players) throw tooManyPlayers(at);
    if (choice.has(player))
      throw new Fault(at, `This line names "${excerpt(player)}" twice. Keep one.`);
    choice.set(player, { move, at });
  }
  return choice;
}

/** The later players' moves, in order of appearance, and which slice is for each of their choices. */
function arrange(slices: readonly Slice[], later: readonly string[]) {
  const indices = later.map(() => new Map<string, number>());
  const outcomes = slices.map(({ when }) => {
    return movesIn(readChoice(when), later, when).map((move, player) => {
      const known = indices[player]!;
      if (!known.has(move)) known.set(move, known.size);
      return known.get(move)!;
    });
  });
  const moves = indices.map((known) => [...known.keys()]);
  const sliceAt = new Map<number, number>();
  for (const [slice, outcome] of outcomes.entries()) {
    const cell = cellOf({ moves }, outcome);
    if (sliceAt.has(cell))
      throw new Fault(
        slices[slice]!.when.at,
        'An earlier table is for these same moves. Change one of them.',
      );
    sliceAt.set(cell, slice);
  }
  const order = slices.map((_, cell) => sliceAt.get(cell) ?? -1);
  if (slices.length === cellCount(moves.map(({ length }) => length))) return { moves, order };
  const missing = outcomeOf({ moves }, [...order, -1].indexOf(-1));
  const line = missing
    .map((move, player) => `${later[player]}: ${moves[player]![move]}`)
    .join(', ');
  throw new Fault(
    slices.at(-1)!.when.at,
    `There is no table for "when ${excerpt(line)}". Add it, or check the spelling of its moves.`,
  );
}

function movesIn(choice: Choice, later: readonly string[], when: Span): string[] {
  for (const [player, { at }] of choice) {
    if (later.includes(player)) continue;
    const hint =
      later.length > 0
        ? suggest(player, later, 'players after the first two')
        : 'Add the name to "players".';
    throw new Fault(at, `"${excerpt(player)}" is not one of the third and later players. ${hint}`);
  }
  return later.map((player) => {
    const move = choice.get(player)?.move;
    if (move) return move;
    throw new Fault(when.at, `This line gives no move for "${excerpt(player)}". Add one.`);
  });
}

/** From slice after slice to the game's order, in which the later players' moves vary fastest. */
function interleave({ values, spellings }: Payoffs, slices: number): Payoffs {
  const size = Math.floor(values.length / slices);
  const source = (cell: number) => (cell % slices) * size + Math.floor(cell / slices);
  return {
    values: values.map((_, cell) => values[source(cell)]!),
    spellings: spellings.length > 0 ? values.map((_, cell) => spellings[source(cell)]) : [],
  };
}
