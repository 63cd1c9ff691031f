import { excerpt } from '@payoffwiki/messages';
import type { Faults } from '../faults.ts';
import { countingLabels } from '../text/label.ts';
import type { TableContext } from './context.ts';
import { noticeOtherNames, placeIn, type Sheet } from './sheet.ts';
import type { Table } from './table.ts';

type Labels = Pick<Table, 'players' | 'moves' | 'labelled' | 'placeOf'>;

/** The labels of a game, which its first sheet gives. Any other sheets must agree with that one. */
export function labelsOf(sheets: readonly Sheet[], { known, faults }: TableContext): Labels {
  const { players, rowLabels, columnLabels, body } = sheets[0]!;
  const names = new Set([...(known.players ?? []), ...players, 'Row', 'Column']);
  for (const sheet of sheets) {
    checkAlike(sheets[0]!, sheet, faults);
    noticeOtherNames(sheet.players, players, sheet.place, faults);
    const { corner } = sheet;
    if (corner && !names.has(corner.text))
      faults.notice(corner, { key: 'table.unusedCorner', values: { text: excerpt(corner.text) } });
  }
  return {
    placeOf: (cell) => placeIn(faults.text, body, cell),
    players,
    moves: [
      rowLabels ?? countingLabels(body.rows.length),
      columnLabels ?? countingLabels(body.width),
    ],
    labelled: [rowLabels !== undefined, columnLabels !== undefined],
  };
}

export function shapeOf({ body }: Sheet): string {
  return `${body.rows.length}×${body.width}`;
}

function checkAlike(first: Sheet, sheet: Sheet, faults: Faults): void {
  const differ = (a?: readonly string[], b?: readonly string[]) =>
    b?.some((label, index) => label !== a?.[index]);
  const values = { shape: shapeOf(sheet), first: shapeOf(first) };
  const relabelled =
    differ(first.rowLabels, sheet.rowLabels) || differ(first.columnLabels, sheet.columnLabels);
  if (values.shape !== values.first)
    faults.report(sheet.place, { key: 'table.otherShape', values });
  else if (relabelled) faults.report(sheet.place, { key: 'table.otherLabels' });
}
