import type { Account } from '../account.ts';
import {
  closesTable,
  headingOf,
  isBlank,
  isTableLine,
  lineOf,
  opensTable,
  type Line,
} from '../syntax/lines.ts';
import { attribute, rawOf } from '../syntax/nodes.ts';
import { readTable } from '../syntax/table.ts';
import type { Detector } from './languages.ts';
import { isCopyOf, proseOf, wordsOf } from './likeness.ts';

/** A line of a table, with the line that translates it. */
export interface TableLine {
  readonly original: Line;
  translation?: Line;
}

export interface CleanTable {
  readonly lines: readonly TableLine[];
  /** The index of the line after the table and its debris. */
  readonly end: number;
}

const BROKEN_OPENING = /^\s*\{\s*[|｜]/;
const BARE = /^[\s|｜!！{}+-]+$/;
const LINES_OF_PROSE = 3;

export function isDebris(line: Line): boolean {
  const { raw } = line;
  return (
    !opensTable(line) && ((BARE.test(raw) && /[|｜!！]/.test(raw)) || BROKEN_OPENING.test(raw))
  );
}

/**
 * Each line may be followed by a copy and a translation, and equal payoffs look just like those. So
 * the table is read with two, one and no such followers, and the first reading with even rows wins.
 */
export function cleanTable(
  lines: readonly Line[],
  start: number,
  detector: Detector,
  account: Account,
): CleanTable {
  const end = endOf(lines, start);
  const own = lines
    .slice(start, end)
    .filter((line) => !isBlank(line))
    .map(withAsciiMark);
  let kept: TableLine[] | undefined;
  for (const followers of [2, 1, 0]) {
    for (const keepEmpty of kept ? [] : [true, false]) {
      const reading = read(own, followers, keepEmpty, detector);
      if (isRectangular(reading)) kept ??= reading;
    }
  }
  if (!kept) {
    kept = read(own, 2, false, detector);
    if (kept.length < own.length) account.note('undecided', own[0]!, { key: 'split.unevenRows' });
  }
  const used = new Set(
    kept.flatMap(({ original, translation }) => [original.line, translation?.line]),
  );
  for (const line of own)
    if (!used.has(line.line)) account.note('set-aside', line, { key: 'split.debris' });
  return { lines: kept, end };
}

function withAsciiMark(line: Line): Line {
  const raw = line.raw
    .replace(/^\s*[｜！]/, (mark) => mark.normalize('NFKC'))
    .replace(/^\s*\| ([+}]|-\s*$)(?!\d)/, '|$1');
  return raw === line.raw ? line : lineOf(raw, line);
}

function endOf(lines: readonly Line[], start: number): number {
  let [end, loose, closed, hasCells] = [start + 1, 0, false, false];
  for (let at = start + 1; at < lines.length; at++) {
    const line = withAsciiMark(lines[at]!);
    if (isBlank(line)) continue;
    if (closed ? !isDebris(line) : headingOf(line) || (opensTable(line) && hasCells)) break;
    if (isTableLine(line) || isDebris(line) || opensTable(line)) [end, loose] = [at + 1, 0];
    else if (++loose > LINES_OF_PROSE) break;
    hasCells ||= isTableLine(line);
    closed ||= closesTable(line);
  }
  return end;
}

function read(
  lines: readonly Line[],
  followers: number,
  keepEmpty: boolean,
  detector: Detector,
): TableLine[] {
  const kept: TableLine[] = [{ original: lines[0]! }];
  const isForeign = (line: Line) =>
    detector.byScript && detector.weigh(proseOf(line.nodes).replace(/[^\p{sc=Han}]/gu, '')) < 0;
  const allForeign = isForeign(lines.find((line) => /\p{L}/u.test(contentOf(line))) ?? lines[0]!);
  let seen = 0;
  for (const line of lines.slice(1)) {
    const last = kept.at(-1)!;
    const sameMark = markOf(line) === markOf(last.original);
    const lostMark = seen > 0 && markOf(line) === '';
    if (closesTable(last.original)) break;
    if (BROKEN_OPENING.test(line.raw) || opensTable(line) || isShattered(line)) seen++;
    else if (sameMark && /^\|[-}]/.test(markOf(line))) continue;
    else if ((sameMark || lostMark) && seen < followers && repeats(line, last.original, seen))
      seen++;
    else if (
      !allForeign &&
      isForeign(line) &&
      !isForeign(last.original) &&
      translates(line, last, seen)
    )
      [last.translation, seen] = [line, 2];
    else if (!detector.byScript && sameMark && followers === 2 && seen === 1)
      [last.translation, seen] = [line, 2];
    else if (
      keepEmpty ||
      !/^\s*[|!]\s*$/.test(line.raw) ||
      kept.every(({ original }) => markOf(original).length !== 1)
    ) {
      kept.push({ original: line });
      seen = 0;
    }
  }
  return kept;
}

function markOf({ raw }: Line): string {
  return /^\s*(\|[-+}](?!\d)|[|!]|)/.exec(raw)![1]!;
}

/** The words of its cells, without their attributes. */
export function contentOf(line: Line): string {
  return markOf(line) === '|-' || opensTable(line)
    ? ''
    : proseOf(line.nodes).replace(/(?<![\w-])[\w-]+ ?= ?(?:"[^"]*"|\S+)/g, '');
}

/** What is left of a template: `| ||transparent}}`, or attributes in curly quotes. */
function isShattered({ nodes, raw }: Line): boolean {
  const text = rawOf(nodes.filter(({ type }) => type === 'text'));
  return (
    !/^\s*\|\}/.test(raw) &&
    (/^[^{]*\}/.test(text) ||
      /^\s*[|!][^|“”]*[“”][^|]*\|\s*$/.test(text) ||
      /\{ ?\p{L}[^{}|]*\|/u.test(text))
  );
}

function repeats(line: Line, original: Line, seen: number): boolean {
  const numbers = ({ raw }: Line) =>
    wordsOf(raw)
      .filter((word) => /\d/.test(word))
      .join();
  return (
    isCopyOf(line, original) ||
    (seen > 0 && !/\p{L}/u.test(line.raw) && numbers(line) === numbers(original))
  );
}

/** A label in both languages is a cell of its own, and so is one after an empty corner. */
function translates(line: Line, { original, translation }: TableLine, seen: number): boolean {
  if (markOf(line) !== '' && markOf(line) !== markOf(original)) return false;
  return seen > 0 || (!translation && /\p{L}/u.test(contentOf(original)));
}

function isRectangular(kept: readonly TableLine[]): boolean {
  const { rows } = readTable(
    kept.map(({ original }) => original),
    0,
  );
  const span = (attributes: string, name: string) =>
    Math.min(1000, parseInt(attribute(attributes, name) ?? '') || 1);
  const widths = rows.map(() => 0);
  for (const [top, cells] of rows.entries()) {
    for (const { attributes } of cells) {
      const bottom = Math.min(rows.length, top + span(attributes, 'rowspan'));
      for (let row = top; row < bottom; row++) widths[row]! += span(attributes, 'colspan');
    }
  }
  return new Set(widths).size <= 1;
}
