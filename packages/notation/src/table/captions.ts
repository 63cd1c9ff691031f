import { excerpt } from '@payoffwiki/messages';
import { Fault, type Faults } from '../faults.ts';
import { readLabel, tidyLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import type { Relation } from './matrix-names.ts';
import { cellSpan, isBlank, looksNumeric, type Matrix, type Row } from './row.ts';

/** All that the text of one table holds, in any format. */
export interface Layout {
  readonly matrices: readonly Matrix[];
  readonly relations: readonly Relation[];
}

export function noticeUnused(captions: readonly Span[], faults: Faults): void {
  for (const caption of captions)
    faults.notice(caption, { key: 'caption.unused', values: { text: excerpt(caption.text) } });
}

export function unread(span: Span): Fault {
  return new Fault(span, { key: 'text.unread', values: { text: excerpt(tidyLabel(span.text)) } });
}

/** A document has prose around its table. That is no error, but a formula in it may change the game. */
export function noticeProse(prose: readonly Span[], faults: Faults): void {
  const transposing = prose.find(({ text }) =>
    /= ?[^\s=]{1,40}(?:\^\{?(?:T\b|\\top)|ᵀ)/.test(text),
  );
  if (transposing) throw unread(transposing);
  const [first] = prose;
  if (first)
    faults.notice(first, { key: 'text.aroundTable', values: { text: excerpt(first.text) } });
}

/** In TeX and HTML, a caption may be a first or last row whose only cell spans the columns. */
export function withCaptionRows(matrix: Matrix, text: string): Matrix {
  const { rows } = matrix;
  const filled = ({ cells }: Row) => cells.flatMap((cell, index) => (isBlank(cell) ? [] : index));
  const isCaption = (row: Row) =>
    row.spanned && filled(row).length === 1 && !looksNumeric(row.cells[filled(row)[0]!]!);
  // A name above the columns alone is the column player's.
  const start = rows.findIndex((row) => !isCaption(row) || filled(row)[0]! > 0);
  const end = rows.findLastIndex((row) => !isCaption(row)) + 1;
  if (start < 0 || end <= start) return matrix;
  const inRows = [...rows.slice(0, start), ...rows.slice(end)].map((row) => {
    const index = filled(row)[0]!;
    return { text: readLabel(row.cells[index]!), at: cellSpan(text, row, index).at };
  });
  return { ...matrix, captions: [...matrix.captions, ...inRows], rows: rows.slice(start, end) };
}
