import { excerpt, sentences } from '@payoffwiki/messages';
import type { Faults } from '../faults.ts';
import { readLabel } from '../text/label.ts';
import { cellSpan, type Row } from './row.ts';

const LENGTH_KEYS = {
  cell: { found: 'table.cellCount', add: 'table.addCell', remove: 'table.removeCell' },
  label: { found: 'table.labelCount', add: 'table.addLabel', remove: 'table.removeLabel' },
} as const;

export function checkLength(
  row: Row,
  from: number,
  width: number,
  holds: keyof typeof LENGTH_KEYS,
  faults: Faults,
): void {
  const count = Math.max(0, row.cells.length - from);
  if (count === width) return;
  const keys = LENGTH_KEYS[holds];
  const found = { key: keys.found, values: { count } };
  const message = sentences(
    { key: 'table.rowLength', values: { found, count: width } },
    { key: count < width ? keys.add : keys.remove },
  );
  faults.report(cellSpan(faults.text, row, from + Math.min(count, width)), message);
}

const LABEL_KEYS = {
  row: { repeated: 'table.sameRowLabel', missing: 'table.noRowLabel' },
  column: { repeated: 'table.sameColumnLabel', missing: 'table.noColumnLabel' },
} as const;

export type Place = readonly [Row, number];

export function readLabels(
  places: readonly Place[],
  line: 'row' | 'column',
  faults: Faults,
): string[] {
  const seen = new Set<string>();
  return places.map(([row, index]) => {
    const label = readLabel(row.cells[index] ?? '');
    if (label === '' || seen.has(label)) {
      const { repeated, missing } = LABEL_KEYS[line];
      const message = label
        ? { key: repeated, values: { label: excerpt(label) } }
        : { key: missing };
      faults.report(cellSpan(faults.text, row, index), message);
    }
    seen.add(label);
    return label;
  });
}
