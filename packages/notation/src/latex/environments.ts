import { excerpt } from '@payoffwiki/messages';
import { Fault } from '../faults.ts';
import { isBlank, type Matrix, type Row } from '../table/row.ts';
import { readLabel, tidyLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { groupAt, groupsAt, type Group } from './groups.ts';
import { alignedRows, matRows, plainLabel } from './rows.ts';
import { unescapeLatex } from './text.ts';

/** A matrix, with the indices at which its TeX starts and ends. */
export interface Found extends Matrix {
  readonly start: number;
  readonly end: number;
}

export function readEnvironment(
  tex: Span,
  { 0: begin, 1: name = '', index: start }: RegExpExecArray,
): Found {
  const close = `\\end{${name}}`;
  const stop = tex.text.indexOf(close, start);
  if (stop < 0) {
    const values = { opening: begin, closing: close };
    throw new Fault({ text: begin, at: tex.at + start }, { key: 'tex.neverClosed', values });
  }
  const required = /^game|^tabular./.test(name) ? 2 : name.includes('matrix') ? 0 : 1;
  const groups = groupsAt(tex, start + begin.length, required);
  let next = groups.at(-1)?.next ?? start + begin.length;
  const options: Group[] = [];
  while (
    /^game|matrix\*/.test(name) &&
    options.length < 3 &&
    /^\s*\[/.test(tex.text.slice(next, next + 9))
  ) {
    options.push(groupAt(tex, tex.text.indexOf('[', next))!);
    next = options.at(-1)!.next;
  }
  const rows = alignedRows(within(tex, Math.min(next, stop), stop));
  const place = { start, end: stop + close.length };
  return name === 'game'
    ? { ...readSgame(rows, groups, options), ...place }
    : { rows, captions: [], ...place };
}

/** sgame's `{rows}{columns}[row player][column player][title]`; a lone option is the title. */
function readSgame(rows: readonly Row[], [height, width]: Group[], options: Group[]): Matrix {
  const [header, ...body] = rows;
  if (!header) return { rows, captions: [] };
  checkStatedSize(height, body.length, 'tex.statedRows');
  checkStatedSize(width, header.cells.length - 1, 'tex.statedColumns');
  const players =
    options.length > 1 ? options.slice(0, 2).map((name) => tidyLabel(plainLabel(name))) : [];
  const title = options.length === 2 ? undefined : options.at(-1);
  const text = title && tidyLabel(unescapeLatex(title.text));
  const captions = text ? [{ text, at: title.at }] : [];
  const [row, column] = players;
  const corner = header.cells[0]!;
  const loneName = players.filter(Boolean).map((text) => ({ text, at: options[0]!.at }));
  if (!row || !column) return { rows, captions: [...captions, ...loneName] };
  if (!isBlank(corner)) captions.push({ text: readLabel(corner), at: header.at });
  const named = players.map((name) => JSON.stringify(name)).join(' \\ ');
  return {
    rows: [{ ...header, cells: header.cells.with(0, named) }, ...body],
    captions,
  };
}

function checkStatedSize(
  stated: Span | undefined,
  found: number,
  key: 'tex.statedRows' | 'tex.statedColumns',
): void {
  if (!stated || Number(stated.text) === found) return;
  throw new Fault(stated, { key, values: { stated: excerpt(stated.text), found } });
}

export function readCommand(
  tex: Span,
  { 0: command, 2: name, index: start }: RegExpExecArray,
): Found {
  const groups = groupsAt(tex, start + command.length, 1);
  const body = groups.at(-1);
  if (!body || body.optional)
    throw new Fault(
      { text: command, at: tex.at + start },
      { key: 'tex.needsBraces', values: { command } },
    );
  const rows = name === 'mat' && !body.text.includes('\\\\') ? matRows(body) : alignedRows(body);
  return { rows, captions: [], start, end: body.next };
}
