import Papa from 'papaparse';
import { Fault, tooManyCells } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { within } from '../text/span.ts';
import { cellCounter, isBlank, type Line, type Row } from './row.ts';

/** The rows of separated values. A quoted cell may run over several lines. */
export function csvRows(lines: readonly Line[], delimiter: string): Row[] {
  const rows: Row[] = [];
  const count = cellCounter();
  let [index, cursor, gap] = [0, 0, false];
  const texts = lines.map((line) => withPlainDelimiter(line, delimiter));
  Papa.parse<string[]>(texts.join('\n'), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines once more.
    fastMode: false,
    step({ data, errors, meta }) {
      const first = lines[index]!;
      if (errors.length > 0) throw badQuote(first);
      do cursor += texts[index++]!.length + 1;
      while (cursor < meta.cursor);
      const last = lines[index - 1]!;
      const under = gap || first.afterGap ? 'gap' : 'row';
      gap = data.every(isBlank);
      if (gap) return;
      rows.push(
        count({
          cells: joinPairs(data, delimiter),
          at: first.at,
          end: last.at + last.text.length,
          under,
        }),
      );
    },
  });
  return rows;
}

/** Keeps the line's length, so that offsets hold. */
function withPlainDelimiter({ text, at }: Line, delimiter: string): string {
  if (
    text.length > LIMITS.cells &&
    text.split(delimiter, 3 * LIMITS.cells).length > 2.5 * LIMITS.cells
  ) {
    throw tooManyCells(at);
  }
  if (!text.includes(delimiter)) return delimiter === ',' ? text.replaceAll('，', ',') : text;
  if (!text.includes(' "')) return text;
  // A quote counts only at the start of its cell, but people type a space after the comma.
  const cell = new RegExp(`(?<=^|${delimiter})( *)"([^"]*"(?:"[^"]*"){0,1000})`, 'g');
  return text.replace(cell, '"$1$2');
}

function badQuote(line: Line): Fault {
  return new Fault(within(line, Math.max(0, line.text.indexOf('"'))), { key: 'csv.openQuote' });
}

function opensList(cell: string, next = ''): boolean {
  return (
    /^\s*(?:\$?[[{]|\$\()\s*[-−+]?[\d.]/.test(cell) &&
    /^\s*[-−+]?[\d./]+\s*[)\]}]\$?\s*$/.test(next)
  );
}

/** An unquoted `(3,0)` or `[3,0]` is one cell, though its comma is also the delimiter. */
function joinPairs(cells: readonly string[], delimiter: string): string[] {
  const joined: string[] = [];
  let open = false;
  for (const [index, cell] of cells.entries()) {
    if (open) joined[joined.length - 1] += `${delimiter === ';' ? ';' : ','}${cell}`;
    else joined.push(cell.replace(/^'(?=['=+\-@])/, ''));
    const opens = /^\s*[(（]\s*[-−+]?[\d.]/.test(cell) || opensList(cell, cells[index + 1]);
    open = (open || opens) && !/[)）]|[\d ][\]}]\$?\s*$/.test(cell);
  }
  // A copy is exactly as long as its content; a grown array keeps room to spare.
  return open ? [...cells] : joined.slice();
}
