import type { Outcome, Remaining } from '@payoffwiki/solver';
import { cellOf } from '@payoffwiki/solver/internal';
import { cell, columnHeader, joined, label } from '../document.ts';
import type { Block, Cell, Inline, Table } from '../document.ts';
import { allMoves, cellCount, type Scene } from '../scene.ts';
import { leftOut, MOST_CELLS } from './left-out.ts';
import { lettersLine } from './letters.ts';

export interface Margin {
  readonly title: Inline;
  readonly entry: (move: number) => Inline;
}

export interface TableDesign {
  readonly caption?: Inline;
  readonly remaining?: Remaining;
  /** What a cell holds, in place of its payoffs. */
  readonly content?: (outcome: Outcome) => Inline;
  readonly isStruck?: (player: number, move: number) => boolean;
  /** Two players: beside each row, and under each column. */
  readonly margins?: readonly [Margin, Margin];
  /** Names each header's player and move, and each cell's index, for scripts. */
  readonly withData?: boolean;
}

/** The payoffs of an outcome as typed, each passed through `mark`. */
export function payoffsIn(
  { example, game, amounts, numerals }: Scene,
  outcome: Outcome,
  mark: (payoff: Inline, player: number) => Inline = (payoff) => payoff,
): Inline {
  const index = cellOf(game, outcome);
  if (example.single) return mark(amounts.typed(0, index), 0);
  const payoffs = game.players.map((_, player) => mark(amounts.typed(player, index), player));
  return joined(payoffs, amounts.hasDecimals && numerals.usesComma ? '; ' : ', ');
}

/** Says whose payoffs the cells hold. */
function payoffsCaption({ example, game, words, names, numerals }: Scene): Inline {
  if (example.single) return words.say('table.single', { player: names.player(0) });
  const players = numerals.tuple(game.players.map((_, player) => names.player(player)));
  return words.say('table.players', { players });
}

/** The example's title, the first time that it is asked for. */
export function takeTitle({ example, said }: Scene): Inline | undefined {
  if (!example.title || said.has('title')) return undefined;
  said.add('title');
  return { kind: 'title', content: label(example.title) };
}

function titledCaption(scene: Scene): Inline {
  const title = takeTitle(scene);
  const letters = lettersLine(scene);
  const caption = title ? [title, ' ', payoffsCaption(scene)] : payoffsCaption(scene);
  return letters ? [caption, ' ', { kind: 'line', content: letters }] : caption;
}

/** One table, or with three or more players one for each choice of the later ones. */
export function payoffTables(scene: Scene, design: TableDesign = {}): Block[] {
  const { game, words, medium } = scene;
  const remaining = design.remaining ?? allMoves(game);
  const total = sizeOf(remaining);
  if (total > MOST_CELLS && medium === 'terminal') {
    return [leftOut(scene, words.say('large.table', { total: cellCount(game) }))];
  }
  const drawn = drawable(remaining);
  const tables = laterChoices(drawn).map((later, index) =>
    table(scene, design, drawn, later, index),
  );
  const blocks: Block[] =
    tables.length > 1 ? [{ kind: 'group', name: 'tables', blocks: tables }] : tables;
  if (total <= MOST_CELLS) return blocks;
  const shape = (moves: Remaining) => moves.map(({ length }) => length).join('\u00a0×\u00a0');
  const values = { drawn: shape(drawn), whole: shape(remaining), count: total - sizeOf(drawn) };
  return [...blocks, leftOut(scene, words.say('large.cells', values))];
}

export function sizeOf(remaining: Remaining): number {
  return remaining.reduce((cells, moves) => cells * moves.length, 1);
}

/** The first moves of each player, as many as fit. The longest list gives way, the last of equals. */
function drawable(remaining: Remaining): Remaining {
  const counts = remaining.map(({ length }) => Math.min(length, MOST_CELLS));
  while (counts.reduce((cells, count) => cells * count) > MOST_CELLS) {
    counts[counts.lastIndexOf(Math.max(...counts))]!--;
  }
  return remaining.map((moves, player) => moves.slice(0, counts[player]));
}

function laterChoices(remaining: Remaining): Outcome[] {
  return remaining
    .slice(2)
    .reduce<Outcome[]>(
      (choices, moves) => choices.flatMap((choice) => moves.map((move) => [...choice, move])),
      [[]],
    );
}

function table(
  scene: Scene,
  design: TableDesign,
  remaining: Remaining,
  later: Outcome,
  index: number,
): Table {
  const [rows, columns] = remaining as readonly [readonly number[], readonly number[]];
  const { names } = scene;
  const [beside, under] = design.margins ?? [];
  const margin = (content: Inline): Cell[] => (beside ? [{ content, style: 'margin' }] : []);
  const body = rows.map((row) => [
    header(scene, design, 0, row),
    ...columns.map((column) => entry(scene, design, [row, column, ...later])),
    ...margin(beside?.entry(row) ?? ''),
  ]);
  if (under) {
    const entries = columns.flatMap((column) => margin(under.entry(column)));
    body.push([{ content: under.title, scope: 'row', style: 'margin' }, ...entries, ...margin('')]);
  }
  const head: Cell[][] = [
    [cell(''), { ...columnHeader(names.player(1)), span: columns.length }, ...margin('')],
    [columnHeader(names.player(0)), ...columns.map((column) => header(scene, design, 1, column))],
  ];
  if (beside) head[1]!.push({ content: beside.title, scope: 'col', style: 'margin' });
  return {
    kind: 'table',
    style: 'grid',
    caption: captionOf(scene, design, later, index),
    head,
    body,
  };
}

function captionOf(scene: Scene, design: TableDesign, later: Outcome, index: number): Inline {
  const { words, names } = scene;
  const caption = design.caption ?? titledCaption(scene);
  if (later.length === 0) return caption;
  const choices = later.map((move, offset) => {
    const player = offset + 2;
    return words.say('mix.pure', {
      player: names.player(player),
      move: moveOf(scene, design, player, move),
    });
  });
  const when = words.say('table.when', { choices: words.clauseList(choices) });
  return index === 0 ? [caption, ' ', { kind: 'line', content: when }] : when;
}

function moveOf(
  { names, words }: Scene,
  design: TableDesign,
  player: number,
  move: number,
): Inline {
  const content = names.move(player, move);
  if (!design.isStruck?.(player, move)) return content;
  return { kind: 'marked', marks: ['struck'], meaning: words.text('dominance.struck'), content };
}

function header(scene: Scene, design: TableDesign, player: number, move: number): Cell {
  return {
    content: moveOf(scene, design, player, move),
    scope: player === 0 ? 'row' : 'col',
    style: design.isStruck?.(player, move) ? 'struck' : undefined,
    data: design.withData ? { player, move } : undefined,
  };
}

function entry(scene: Scene, design: TableDesign, outcome: Outcome): Cell {
  return {
    content: design.content?.(outcome) ?? payoffsIn(scene, outcome),
    style: outcome.some((move, player) => design.isStruck?.(player, move)) ? 'struck' : undefined,
    data: design.withData ? { cell: cellOf(scene.game, outcome) } : undefined,
  };
}
