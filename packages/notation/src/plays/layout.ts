import { excerpt } from '@payoffwiki/messages';
import type { Frequencies, Game, Play } from '@payoffwiki/solver';
import type { Names } from './cells.ts';
import type { Findings } from './findings.ts';
import type { Row, Rows } from './sheet.ts';

export interface RecordedPlay {
  readonly record: Frequencies | readonly Play[];
  /** One row for each play, so that their order is known. */
  readonly ordered: boolean;
  /** Where the outcomes are words, the one that counts as 1. */
  readonly success?: string | undefined;
  /** The headings of the columns that were not read. */
  readonly unused: readonly string[];
}

export interface Context {
  readonly game: Game;
  readonly players: Names;
  readonly moves: readonly Names[];
  readonly decimalMark: string;
  readonly findings: Findings;
}

/** If the row is this layout's header, the reader of the rows below it. */
export type Layout = (
  header: Row,
  context: Context,
  next: Row | undefined,
) => ((rows: Rows) => RecordedPlay) | undefined;

export const HEADINGS: Readonly<Record<'count' | 'outcome' | 'player' | 'move', RegExp>> = {
  count:
    /^(?:counts?|n|(?:number of )?(?:plays|times)|freq|frequency|observations|occurrences|tally|veces|frecuencia|recuento|conteo|cantidad|次数|频数|频次|计数)$/,
  outcome:
    /^(?:outcomes?|results?|payoffs?|winner|scored?|goal|success|gol|resultados?|pago|结果|收益)$/,
  player: /^(?:player|jugador|玩家|参与者|局中人)$/,
  move: /^(?:move|strategy|action|choice|jugada|estrategia|accion|策略|行动)$/,
};

export function columnsHeaded({ cells }: Row, test: (cell: string) => boolean): number[] {
  return cells.flatMap((cell, index) => (test(cell) ? index : []));
}

/** The columns named after each player, if all have one. */
export function playersColumns(header: Row, players: Names, game: Game): number[][] | undefined {
  const found = game.players.map((_, player) =>
    columnsHeaded(header, (cell) => players.find(cell) === player),
  );
  return found.every(({ length }) => length > 0) ? found : undefined;
}

/** The first of the columns. A second is reported, since either could be the one meant. */
export function only(
  columns: readonly number[],
  header: Row,
  findings: Findings,
): number | undefined {
  const [first, second] = columns;
  if (second === undefined) return first;
  const values = { first: excerpt(header.cells[first!]!), second: excerpt(header.cells[second]!) };
  findings.report(header, second, { key: 'plays.sameColumns', values });
  return first;
}

export function unusedOf(header: Row, used: readonly (number | undefined)[]): string[] {
  return header.cells.filter((cell, index) => cell !== '' && !used.includes(index));
}
