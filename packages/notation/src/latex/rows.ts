import { Fault } from '../faults.ts';
import { withoutMarks } from '../numbers/plain.ts';
import { cellCounter, isBlank, looksNumeric, type Row } from '../table/row.ts';
import { writeLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { blank, groupsAt } from './groups.ts';
import { LAYOUT, macroOnWord, unescapeLatex } from './text.ts';

const ROW_END = /\\\\\*?(?:\[-?[\d.]+ ?[a-z]{2}\])?|\\(?:cr|tabularnewline)(?![a-z])/;
const RULE =
  /\\(?:hline|[a-z]{3,6}rule(?:\([lr]+\))?(?:\{[\d-]+\})?|cline\{[\d-]+\}|hhline\{[^{}]*\})(?![a-z])/g;
const STRAY = /(?<!\\)\\[[\]]/g;

/** The rows of a `tabular`, a matrix or a `game`: cells at `&`, rows at `\\`. */
export function alignedRows(body: Span): Row[] {
  return rowsOf(body, ROW_END, (text) => text.split(/(?<!\\)&|\\>/, 2e6));
}

/** The rows of `\mat{1, -1!-1, 1}`. */
export function matRows(body: Span): Row[] {
  return rowsOf(body, /(?<!\\)!/, (text) =>
    text.replace(/^\[([^[\]]*)\]$/, '$1').split(/(?<!\\)&|,(?![^()]{0,80}\))/, 2e6),
  );
}

function rowsOf(body: Span, rowEnd: RegExp, split: (text: string) => string[]): Row[] {
  const text = body.text.replace(STRAY, blank);
  const count = cellCounter();
  const ends = new RegExp(rowEnd, 'g');
  const rows: Row[] = [];
  for (let start = 0; start <= text.length;) {
    const found = ends.exec(text);
    const end = found?.index ?? text.length;
    const typed = text.slice(start, end);
    const bare = typed.replace(RULE, blank);
    const at = body.at + start + Math.max(0, bare.search(/\S/));
    let next = at;
    const typedCells = split(bare.trim()).map((cell) => {
      const span = { text: cell, at: next };
      next += cell.length + 1;
      return span;
    });
    const parts = typedCells.map((cell) => plainCells(cell));
    const cells = parts.flat();
    const spanned = cells.length > parts.length;
    const changed = spanned || cells.some((cell, index) => cell !== typedCells[index]!.text);
    const places = changed
      ? parts.flatMap((own, index) => own.map(() => within(typedCells[index]!)))
      : undefined;
    const under = bare === typed ? 'row' : 'rule';
    if (!cells.every(isBlank))
      rows.push(count({ cells, at, end: body.at + end, under, spanned, places }));
    start = found ? ends.lastIndex : Infinity;
  }
  return rows;
}

const WRAPPERS = new Map([
  ['multicolumn', 3],
  ['multirow', 3],
  ['rotatebox', 2],
  ['diagbox', 2],
  ['backslashbox', 2],
]);
const WIDEST_SPAN = 1000;

/** A cell as a block would have it. One that spans columns is followed by empty ones. */
function plainCells(cell: Span, depth = 0): string[] {
  const command = /^\s*\\([a-z]+)/.exec(cell.text);
  const arity = WRAPPERS.get(command?.[1] ?? '');
  if (!command || !arity || depth > 3) return [plainCell(cell)];
  const text = cell.text.replace(/^(\s*\\multirow\{-?\d+\})\*/, '$1{*}');
  const groups = groupsAt({ text, at: cell.at }, command[0].length, arity).filter(
    (group) => !group.optional,
  );
  const [first, last] = [groups[0]!, groups.at(-1)!];
  if (groups.length < arity || !isBlank(text.slice(last.next))) return [cell.text];
  if (command[1]!.endsWith('box') && command[1] !== 'rotatebox') {
    const [row, column] = [first, last].map((group) => plainCell(group));
    return [`${row} \\ ${column}`];
  }
  const span = command[1] === 'multicolumn' ? Math.min(Number(first.text) || 1, WIDEST_SPAN) : 1;
  return [...plainCells(last, depth + 1), ...Array.from({ length: span - 1 }, () => '')];
}

function plainCell(cell: Span): string {
  const tex = cell.text.includes('\\') ? cell.text.replace(LAYOUT, ' ') : cell.text;
  if (!/[\\{$~*`"“]/.test(tex)) return tex;
  // A number may turn out to be a label, which should not keep its TeX.
  if (isPayoff(tex)) return /^-?[\d.]+$/.exec(withoutMarks(tex))?.[0] ?? tex;
  const sides = tex.trim().startsWith('{') ? [] : tex.split(BETWEEN_PLAYERS);
  const labels = (sides.length === 2 ? sides : [tex]).map((text) =>
    plainLabel({ text, at: cell.at }),
  );
  return labels.map((label) => writeLabel(label, /[\\|]/)).join(' \\ ');
}

const BETWEEN_PLAYERS = /\$?\\(?:textbackslash|backslash|setminus)(?:\{\}|\$|(?![a-z]))/;

export function plainLabel(tex: Span): string {
  const label = unescapeLatex(tex.text).trim();
  const macro = macroOnWord(tex.text) && macroOnWord(label);
  if (macro) throw new Fault(within(tex), { key: 'tex.macroInLabel', values: { macro } });
  return label;
}

/** A label of digits and escapes, such as `{50\%}` or `{\$5}`, is kept apart by its braces. */
function isPayoff(tex: string): boolean {
  return looksNumeric(tex) && !/^\s*\{[^]*\}\s*$/.test(tex);
}
