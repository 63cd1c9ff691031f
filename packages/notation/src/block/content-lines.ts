import { Fault } from '../faults.ts';
import { linesOf, within, type Span } from '../text/span.ts';

/** Pasted text may still have its fence, and the `>` of the quotation that it stood in. */
export function* contentLines(text: string): Generator<Span> {
  const quoted = text.trimStart().startsWith('>') && !/^[^>\r\n]/m.test(text.trim());
  let fences = 0;
  for (const line of linesOf(text)) {
    const skipped = quoted ? (/^[\s>]*>/.exec(line.text)?.[0].length ?? 0) : 0;
    const rest = skipped ? { text: line.text.slice(skipped), at: line.at + skipped } : line;
    if (!/^(?:`{3,9}|~{3,9}) ?[a-z]{0,9}$/.test(rest.text.trim())) yield rest;
    else if (++fences > 2) throw new Fault(rest, { key: 'line.secondBlock' });
  }
}

const LONGEST_SETTING_CELL = 10_000;

/** A spreadsheet saves a line of settings as a cell, in quotes, with empty cells after it. */
export function outOfCell(line: Span): Span {
  if (line.text.length > LONGEST_SETTING_CELL || !/^"|[,;\t]$/.test(line.text)) return within(line);
  const cell = /^"((?:[^"]|"")*)"[,;\t]*$/.exec(line.text)?.[1];
  if (cell !== undefined) return { text: cell.replaceAll('""', '"'), at: line.at + 1 };
  return within(line, 0, line.text.search(/(?<![,;\t])[,;\t]*$/));
}
