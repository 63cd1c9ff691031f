import type { Dialect } from '../block/draft.ts';
import { htmlLayout, isHtml } from '../html/tables.ts';
import { isLatex, latexLayout } from '../latex/matrices.ts';
import type { StandIns } from '../letters/stand-ins.ts';
import { within, type Span } from '../text/span.ts';
import { bracketedLayout, isBracketed, withSquareBrackets } from './brackets.ts';
import { unread, type Layout } from './captions.ts';
import type { TableContext } from './context.ts';
import { matricesOf, sizedMatrices } from './matrices.ts';
import { readRelation, type Relation } from './matrix-names.ts';
import { PIPE } from './pipes.ts';
import type { Line } from './row.ts';
import { reportSlip } from './slips.ts';
import { separatorOf, splitRows, type Separator } from './split-rows.ts';

export interface LayoutOptions extends Pick<TableContext, 'known' | 'notation' | 'faults'> {
  /** In a file of separated values, spaces separate nothing. */
  readonly dialect: Dialect;
  /** As a spreadsheet's `sep=;` line gives it. */
  readonly separator: Separator | undefined;
  /** Set where the block has letters. */
  readonly standIns?: StandIns | undefined;
}

type Separated = Layout & { readonly separator?: Separator };

const NO_TABLE: Layout = { matrices: [], relations: [] };

/** Recognises the format of a table's lines, and splits them into matrices. */
export function layoutOf(all: readonly Line[], options: LayoutOptions): Separated {
  const relations: Relation[] = [];
  const lines = all.filter((line, index) => {
    const relation = line.text.includes('\t') ? undefined : readRelation(within(line));
    // Above a table, a plain `A = B` may be its caption.
    if (!relation || (index === 0 && !relation.transposed && !relation.negated)) return true;
    relations.push(relation);
    return false;
  });
  const layout = lines.length > 0 ? inItsFormat(lines, options) : NO_TABLE;
  return { ...layout, relations: [...layout.relations, ...relations] };
}

function inItsFormat(all: readonly Line[], options: LayoutOptions): Separated {
  const { dialect, known, faults } = options;
  if (dialect === 'latex') return latexLayout(joined(all), 'file', faults);
  if (isHtml(all)) return htmlLayout(joined(all), faults);
  const standsApart = apartFromRows(all);
  const lines = all.filter(
    (line) => !(standsApart(line) && reportSlip(within(line), known, faults)),
  );
  const last = lines.at(-1)?.text;
  if (last === undefined) return NO_TABLE;
  const piped = /^\s*\|/.test(last) || (PIPE.test(last) && !last.includes('\\end'));
  if (dialect === 'csv' || piped) return separatedLayout(lines, options);
  if (lines.some(({ text }) => isLatex(text))) return latexLayout(joined(lines), 'block', faults);
  return arrayLayout(lines, options) ?? separatedLayout(lines, options);
}

/** An array may have one line above it, which is its caption. */
function arrayLayout(lines: readonly Line[], { faults }: LayoutOptions): Layout | undefined {
  const textFrom = (first: number) => {
    const sample = lines.slice(first, first + 3).map(({ text }) => text.slice(0, 5000));
    return withSquareBrackets(sample.join('\n'));
  };
  const captioned =
    /^[^[{]*\p{L}[^[{=]*$/u.test(lines[0]!.text.slice(0, 500)) &&
    /^[^[\n]*\[\s*\[/.test(textFrom(1));
  const first = captioned ? 1 : 0;
  if (!isBracketed(textFrom(first))) return undefined;
  const { text, at } = joined(lines.slice(first));
  const captions = lines.slice(0, first).map((line) => within(line));
  return bracketedLayout({ text: withSquareBrackets(text), at }, captions, faults);
}

function separatedLayout(lines: readonly Line[], options: LayoutOptions): Separated {
  const { dialect, notation } = options;
  const last = lines.at(-1)!;
  const endsInFormula =
    lines.length > 1 &&
    apartFromRows(lines)(last) &&
    /^\s*\p{L}\S{0,9} ?= ?[^|]+$/u.test(last.text);
  if (endsInFormula) throw unread(within(last));
  const separator = options.separator ?? separatorOf(lines, dialect === 'csv', notation.decimal);
  const rows = splitRows(lines, separator);
  const matrices = (rows.length > 0 && sizedMatrices(rows)) || matricesOf(rows);
  return { matrices, relations: [], separator };
}

/** Tells whether a line is plainly no row, though it starts with a word and a row's label may too. */
function apartFromRows(lines: readonly Line[]): (line: Line) => boolean {
  const middle = lines[lines.length >> 1]!.text;
  const rowsOpenWithPipe = /^\s*\|/.test(middle);
  return (line) => {
    const { text } = line;
    if (!/^[\s*`$>-]*\p{L}/u.test(text) || /[\\&[]|\{\{/.test(text)) return false;
    if (rowsOpenWithPipe) return true;
    const hasCells = /\S(?:\t|\s{2})\s*\S|\|.*\d/.test(text) || /,\S/.test(text);
    const endsInPayoffs = /\d[\s;]+[-+(]?\d\S*\s*$/.test(text.slice(-100));
    if (hasCells || endsInPayoffs || !/[=＝≈≠:;；]/.test(text)) return false;
    const row = lines.at(line === lines.at(-1) ? -2 : -1)?.text ?? '';
    const splitsLikeRow = (mark: string) =>
      text.includes(mark) && text.split(mark).length === row.split(mark).length;
    return !splitsLikeRow(',') && !splitsLikeRow(';');
  };
}

/** The lines as one text in which every character keeps its offset. */
function joined(lines: readonly Line[]): Span {
  const texts = lines.map(({ text, at }, index) => {
    const next = lines[index + 1];
    return next ? `${text}\n`.padEnd(next.at - at) : text;
  });
  return { text: texts.join(''), at: lines[0]!.at };
}
