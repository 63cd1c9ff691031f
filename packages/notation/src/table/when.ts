import { cellOf, outcomeOf } from '@payoffwiki/solver/internal';
import {
  cellCount,
  checkSize,
  Fault,
  nameList,
  replacing,
  suggestion,
  tooManyPlayers,
} from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { excerpt, nearest, sentences } from '@payoffwiki/messages';
import { readLabel, writeLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitOnce, splitOutside } from '../text/split.ts';
import { noticeUnused } from './captions.ts';
import { readPayoffs, type Payoffs } from './payoffs.ts';
import { styleOf, type TableContext } from './context.ts';
import { labelsOf } from './shared-labels.ts';
import type { Matrix } from './row.ts';
import { placeIn, readSheet } from './sheet.ts';
import { numbersOf, type Table } from './table.ts';

/** The table for one choice of the third and later players. */
export interface Slice {
  readonly when: Span;
  readonly matrix: Matrix;
}

type Choice = Map<string, { readonly move: string; readonly name: Span }>;

export function readSlices(slices: readonly Slice[], context: TableContext): Table {
  const { known, faults } = context;
  const later = known.players?.slice(2) ?? [...readChoice(slices[0]!.when).keys()];
  checkSize([1, 1, ...later.map(() => 1)], slices[0]!.when.at);
  const { moves, order } = arrange(slices, later);
  const sheets = slices.map(({ matrix }) => readSheet(matrix, known, faults));
  const first = labelsOf(sheets, context);
  checkSize(
    [...first.moves, ...moves].map(({ length }) => length),
    sheets[0]!.place.at,
  );
  for (const { matrix } of slices) noticeUnused(matrix.captions, faults);
  const bodies = order.map((slice) => sheets[slice]!.body);
  const style = styleOf([], context);
  const lists = readPayoffs(bodies, style, 2 + later.length, faults);
  return {
    captions: [],
    placeOf: (cell) =>
      placeIn(faults.text, bodies[cell % slices.length]!, Math.floor(cell / slices.length)),
    players: [...first.players, ...later],
    moves: [...first.moves, ...moves],
    labelled: [...first.labelled, ...later.map(() => true)],
    ...numbersOf(lists.map((list) => interleave(list, slices.length))),
  };
}

function readChoice(when: Span): Choice {
  const choice: Choice = new Map();
  for (const item of splitOutside(when, /[,;，；、]/y)) {
    const sides = splitOnce(item, /[:：=]/y);
    const [player, move] = sides?.map(({ text }) => readLabel(text)) ?? [];
    if (!sides || !player || !move) throw new Fault(within(item), { key: 'when.incomplete' });
    const [name] = sides;
    if (choice.size + 2 >= LIMITS.players) throw tooManyPlayers(name);
    if (choice.has(player))
      throw new Fault(name, { key: 'when.playerTwice', values: { player: excerpt(player) } });
    choice.set(player, { move, name });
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
    if (sliceAt.has(cell)) throw new Fault(slices[slice]!.when, { key: 'when.repeated' });
    sliceAt.set(cell, slice);
  }
  const order = slices.map((_, cell) => sliceAt.get(cell) ?? -1);
  if (slices.length === cellCount(moves.map(({ length }) => length))) return { moves, order };
  const missing = outcomeOf({ moves }, [...order, -1].indexOf(-1));
  const line = missing
    .map((move, player) => `${later[player]}: ${moves[player]![move]}`)
    .join(', ');
  throw new Fault(slices.at(-1)!.when, {
    key: 'when.missingTable',
    values: { line: excerpt(line) },
  });
}

function movesIn(choice: Choice, later: readonly string[], when: Span): string[] {
  for (const [player, { name }] of choice) {
    if (later.includes(player)) continue;
    const message = sentences(
      { key: 'when.unknownPlayer', values: { player: excerpt(player) } },
      later.length > 0
        ? suggestion(player, later, { key: 'when.players', values: { names: nameList(later) } })
        : { key: 'when.addPlayer' },
    );
    const near = nearest(player, later);
    throw new Fault(name, message, 'bad-block', replacing(name, near && writeLabel(near)));
  }
  return later.map((player) => {
    const move = choice.get(player)?.move;
    if (move) return move;
    throw new Fault(when, { key: 'when.noMove', values: { player: excerpt(player) } });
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
