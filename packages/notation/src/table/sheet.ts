import { checkSize, counted, Fault, type Faults } from '../faults.ts';
import { excerpt } from '@payoffwiki/messages';
import { readLabel } from '../text/label.ts';
import { playersInCorner } from './corner.ts';
import { withoutFrame } from './frame.ts';
import { findHeaders, type Known } from './headers.ts';
import { cellOffset, type Matrix, type Row } from './row.ts';

/** The cells of a table that hold payoffs: `width` of them in each row, from index `from`. */
export interface Body {
  readonly rows: readonly Row[];
  readonly from: number;
  readonly width: number;
}

/** A matrix, with its labels told apart from its payoffs. */
export interface Sheet {
  readonly at: number;
  readonly players: readonly (string | undefined)[];
  readonly rowLabels: readonly string[] | undefined;
  readonly columnLabels: readonly string[] | undefined;
  readonly body: Body;
}

export function offsetIn(text: string, { rows, from, width }: Body, cell: number): number {
  return cellOffset(text, rows[Math.floor(cell / width)]!, from + (cell % width));
}

export function readSheet(matrix: Matrix, known: Known, faults: Faults): Sheet {
  const { rows, margin, rowPlayer, columnPlayer } = withoutFrame(matrix.rows);
  const first = rows[0]!;
  const grid = { text: faults.text, rows, margin, width: usualLength(rows, margin) - margin };
  const { top, left, cornerless } = findHeaders(grid, known);
  const from = margin + (left ? 1 : 0);
  const body = { rows: top ? rows.slice(1) : rows, from, width: margin + grid.width - from };
  if (body.width < 1) throw new Fault(first.at, 'This table has labels but no payoffs. Add them.');
  checkSize([body.rows.length, body.width], first.at);
  const headerFrom = cornerless ? margin : from;
  if (top && left && body.width === 2 * (first.cells.length - headerFrom) && body.width > 2) {
    throw new Fault(
      cellOffset(faults.text, first, first.cells.length),
      'The rows have two payoffs for each label in this header. If they are pairs, write each as (3, 0). If not, add the missing labels.',
    );
  }
  if (top) checkLength(first, headerFrom, body.width, 'label', faults);
  for (const row of body.rows) checkLength(row, from, body.width, 'cell', faults);
  const corner = top && left && !cornerless ? playersInCorner(first.cells[margin]!) : undefined;
  const columnPlaces = first.cells
    .slice(headerFrom)
    .map((_, index): Place => [first, headerFrom + index]);
  return {
    at: first.at,
    players: corner ?? [rowPlayer, columnPlayer].map((name) => name && readLabel(name)),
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

/** The length that most rows have. Of two as common, the longer, since cells get left out. */
function usualLength(rows: readonly Row[], margin: number): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  const [usual] = [...tally].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]!;
  return Math.max(usual, margin + 1);
}

export function checkLength(
  row: Row,
  from: number,
  width: number,
  noun: string,
  faults: Faults,
): void {
  const found = Math.max(0, row.cells.length - from);
  if (found === width) return;
  const fix =
    found < width
      ? `Add the missing ${noun}.`
      : `Remove the extra ${noun}, or fill the other rows.`;
  faults.report(
    cellOffset(faults.text, row, from + Math.min(found, width)),
    `This row has ${counted(found, noun)} where the table has ${counted(width, 'column')}. ${fix}`,
  );
}

type Place = readonly [Row, number];

function readLabels(places: readonly Place[], line: 'row' | 'column', faults: Faults): string[] {
  const seen = new Set<string>();
  return places.map(([row, index]) => {
    const label = readLabel(row.cells[index] ?? '');
    if (label === '' || seen.has(label)) {
      const message = label
        ? `Two ${line}s are labelled "${excerpt(label)}". Give each its own label.`
        : `This ${line} has no label. Label every ${line}, or none.`;
      faults.report(cellOffset(faults.text, row, index), message);
    }
    seen.add(label);
    return label;
  });
}
