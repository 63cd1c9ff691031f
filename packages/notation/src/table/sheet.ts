import { checkSize, Fault, type Faults } from '../faults.ts';
import { excerpt } from '@payoffwiki/messages';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { checkLength, readLabels, type Place } from './check-rows.ts';
import { playersInCorner, saysNothing } from './corner.ts';
import { withoutFrame } from './frame.ts';
import { BOTH, findHeaders, type Known } from './headers.ts';
import { cellSpan, rowSpan, type Matrix, type Row } from './row.ts';

/** The cells of a table that hold payoffs: `width` of them in each row, from index `from`. */
export interface Body {
  readonly rows: readonly Row[];
  readonly from: number;
  readonly width: number;
}

/** A matrix, with its labels told apart from its payoffs. */
export interface Sheet {
  /** Its first row. */
  readonly place: Span;
  /** Text in the corner that does not name both players. */
  readonly corner: Span | undefined;
  readonly players: readonly (string | undefined)[];
  readonly rowLabels: readonly string[] | undefined;
  readonly columnLabels: readonly string[] | undefined;
  readonly body: Body;
}

export function placeIn(text: string, { rows, from, width }: Body, cell: number): Span {
  return cellSpan(text, rows[Math.floor(cell / width)]!, from + (cell % width));
}

export function readSheet(matrix: Matrix, known: Known, faults: Faults): Sheet {
  const { rows, margin, rowPlayer, columnPlayer } = withoutFrame(matrix.rows);
  const first = rows[0]!;
  const grid = { text: faults.text, rows, margin, width: usualLength(rows, margin) - margin };
  const place = rowSpan(faults.text, first);
  const { top, left, cornerless, besidePairs } = matrix.headed ? BOTH : findHeaders(grid, known);
  const from = margin + (left ? 1 : 0);
  const body = { rows: top ? rows.slice(1) : rows, from, width: margin + grid.width - from };
  const isOnlyHeader = rows.length === 1 && grid.width > 1 && !/\p{N}/u.test(first.cells.join());
  if (body.width < 1 || isOnlyHeader) throw new Fault(place, { key: 'table.onlyLabels' });
  checkSize([body.rows.length, body.width], first.at);
  const headerFrom = cornerless ? margin : from;
  const twoPerLabel = body.width === 2 * (first.cells.length - headerFrom) && body.width > 2;
  if (top && left && twoPerLabel)
    throw new Fault(cellSpan(faults.text, first, first.cells.length), { key: 'table.twoPerLabel' });
  if (top) checkLength(first, headerFrom, body.width, 'label', faults);
  for (const row of body.rows) checkLength(row, from, body.width, 'cell', faults);
  const corner = top && left && !cornerless ? first.cells[margin]! : '';
  const cornerPlace = cellSpan(faults.text, first, margin);
  const named =
    playersInCorner(corner) ?? (besidePairs ? playersInCorner(corner, [/[,，]/y]) : undefined);
  const around = [rowPlayer, columnPlayer].map((name) => name && readLabel(name));
  if (named) noticeOtherNames(around, named, place, faults);
  const columnPlaces = first.cells
    .slice(headerFrom)
    .map((_, index): Place => [first, headerFrom + index]);
  return {
    place,
    corner:
      named || saysNothing(corner) ? undefined : { text: readLabel(corner), at: cornerPlace.at },
    players: named ?? around,
    rowLabels: left
      ? readLabels(
          body.rows.map((row) => [row, margin]),
          'row',
          faults,
        )
      : undefined,
    columnLabels: top ? readLabels(columnPlaces, 'column', faults) : undefined,
    body,
  };
}

/** A player who is named in two places keeps one name. */
export function noticeOtherNames(
  names: Sheet['players'],
  kept: Sheet['players'],
  place: Span,
  faults: Faults,
): void {
  for (const [player, name] of names.entries()) {
    if (name && name !== kept[player])
      faults.notice(place, { key: 'table.unusedName', values: { text: excerpt(name) } });
  }
}

/** The length that most rows have. Of two as common, the longer, since cells get left out. */
function usualLength(rows: readonly Row[], margin: number): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  const [usual] = [...tally].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]!;
  return Math.max(usual, margin + 1);
}
