import { Fault } from '../faults.ts';
import { checkOpeners } from '../text/depth.ts';
import type { Span } from '../text/span.ts';
import type { TableContext } from './context.ts';
import { layoutOf, type LayoutOptions } from './layout.ts';
import { readMatrices } from './read-matrices.ts';
import { needlessRelation, readRelated } from './read-related.ts';
import { rowSpan, type Line } from './row.ts';
import { checkCaption } from './slips.ts';
import type { Table } from './table.ts';
import { readSlices } from './when.ts';

/** The lines of a block that hold one table, and the `when` line above them. */
export interface Section {
  readonly when: Span | undefined;
  readonly lines: Line[];
}

export function readTable(sections: readonly Section[], options: LayoutOptions): Table {
  const layouts = sections.map((section) => readSection(section, options));
  const separated = (marks: string) =>
    layouts.some(({ separator }) => separator && marks.includes(separator));
  const semicolons = separated(';');
  const known = { ...options.known, commaPairs: options.known.commaPairs && !semicolons };
  const context: TableContext = { ...options, known, semicolons, spreadsheet: separated(',;\t') };
  const [relation, another] = layouts.flatMap(({ relations }) => relations);
  const { matrices } = layouts[0]!;
  const sliced = sections.some(({ when }) => when);
  if (relation && (another || sliced || matrices.length > 1))
    throw needlessRelation(another ?? relation);
  if (relation) return readRelated(matrices[0]!, relation, context);
  if (!sliced) return readMatrices(matrices, context);
  const slices = sections.map(({ when, lines }, index) => {
    const [matrix, second] = layouts[index]!.matrices;
    if (when && !second) return { when, matrix: matrix! };
    const loose = when ? rowSpan(options.faults.text, second!.rows[0]!) : lines[0]!;
    throw new Fault(loose, { key: 'when.missingLine' });
  });
  return readSlices(slices, context);
}

function readSection({ when, lines }: Section, options: LayoutOptions) {
  lines.forEach(checkOpeners);
  const { standIns } = options;
  const layout = layoutOf(standIns?.withBars(lines) ?? lines, options);
  const { matrices } = layout;
  if (matrices.length === 0 || matrices.some(({ rows }) => rows.length === 0))
    throw new Fault(lines[0] ?? when ?? 0, { key: 'table.noPayoffs' });
  for (const caption of matrices.flatMap(({ captions }) => captions))
    checkCaption(caption, options.known, options.faults);
  return standIns ? { ...layout, matrices: standIns.replaceIn(layout) } : layout;
}
