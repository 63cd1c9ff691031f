import { quote, type Account } from '../account.ts';
import {
  headingOf,
  isBlank,
  isTableLine,
  lineOf,
  listMarkOf,
  opensTable,
  type Line,
} from '../syntax/lines.ts';
import { dropStart, rawOf } from '../syntax/nodes.ts';
import type { Detector } from './languages.ts';
import { proseOf } from './likeness.ts';
import { bothLines } from './table-labels.ts';
import { cleanTable, contentOf, isDebris } from './table-lines.ts';
import { MANGLED_FORMULA } from './pairing.ts';
import { cutLine } from './two-languages.ts';

/** `both` is a line with no words, such as a formula, which each page shows. */
export type Side = 'source' | 'translation' | 'both';

export type Item =
  | { readonly kind: 'line'; readonly side: Side; readonly line: Line }
  /** One line that was in two languages. */
  | { readonly kind: 'pair'; readonly source: Line; readonly translation: Line }
  | {
      readonly kind: 'table';
      readonly side: Side;
      readonly source: Line[];
      readonly translation: Line[];
    };

const SURE = 0.6;

/** Gives each line its language, cuts those that have two, and cleans each table. */
export function itemsOf(lines: readonly Line[], detector: Detector, account: Account): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = mendHeading(lines[at]!);
    if (isBlank(line)) continue;
    if (opensTable(line)) {
      const table = cleanTable(lines, at, detector, account);
      items.push(
        tableItem(
          table.lines.map((each) => bothLines(each, detector, account)),
          detector,
        ),
      );
      at = table.end - 1;
    } else if (isDebris(line) || (isTableLine(line) && !/[\p{L}\d]/u.test(line.raw)))
      account.note('set-aside', line, { key: 'split.debris' });
    else items.push(lineItem(line, items.at(-1), detector, account));
  }
  return items;
}

/** Machine translation writes `= = 解 = =`, and a diff indents. */
function mendHeading(line: Line): Line {
  const trimmed = line.raw.trim();
  const raw = trimmed.startsWith('= =') ? trimmed.replace(/= (?==)/g, '=') : trimmed;
  return raw === line.raw ? line : lineOf(raw, line);
}

/** `Bidding 出价` under `Bidding` repeats the source's heading before its translation. */
function withoutHeadingAbove(line: Line, above: Line): Line {
  const [own, theirs] = [line, above].map((each) => rawOf(headingOf(each)!.nodes).trim()) as [
    string,
    string,
  ];
  const rest = own.slice(theirs.length);
  const marks = '='.repeat(headingOf(line)!.depth);
  // In `Nash均衡` under `Nash` the name belongs to the translation.
  return own.startsWith(theirs) && /^\s/.test(rest)
    ? lineOf(`${marks} ${rest.trim()} ${marks}`, line)
    : line;
}

function tableItem(lines: readonly [Line, Line][], detector: Detector): Item {
  const source = lines.map(([line]) => line);
  const words = source.map(contentOf);
  const side = detector.weigh(words.join(' ')) < -SURE ? 'translation' : 'source';
  return { kind: 'table', side, source, translation: lines.map(([, line]) => line) };
}

function lineItem(
  line: Line,
  previous: Item | undefined,
  detector: Detector,
  account: Account,
): Item {
  const above = previous?.kind === 'line' ? previous : undefined;
  const on = (side: Side): Item => ({ kind: 'line', side, line });
  const heading = headingOf(line);
  const prose = proseOf(heading?.nodes ?? dropStart(line.nodes, listMarkOf(line).length));
  if (above?.side === 'both' && MANGLED_FORMULA.test(line.raw)) return on('translation');
  if (!/\p{L}{2}|\p{sc=Han}/u.test(prose)) return on('both');

  const due = above?.side === 'source' && heading?.depth === headingOf(above.line)?.depth;
  // A heading right under one in the source's language is its translation, whatever names it holds.
  if (
    due &&
    heading &&
    detector.byScript &&
    detector.weigh(prose.replace(/[^\p{sc=Han}]/gu, '')) < 0
  )
    return { kind: 'line', side: 'translation', line: withoutHeadingAbove(line, above.line) };
  const halves = due && heading ? undefined : cutLine(line, due, detector, account);
  if (halves) return { kind: 'pair', source: halves[0], translation: halves[1] };

  const weight = detector.weigh(prose);
  if (detector.byScript || Math.abs(weight) >= SURE)
    return on(weight > 0 ? 'source' : 'translation');
  const side = due ? 'translation' : 'source';
  account.note('undecided', line, {
    key: 'split.doubtfulLanguage',
    values: { text: quote(prose), language: detector[side] },
  });
  return on(side);
}
