import { excerpt } from '@payoffwiki/messages';
import { Fault, type Faults } from '../faults.ts';
import { within, type Span } from '../text/span.ts';
import { splitOutside } from '../text/split.ts';
import { unread, type Layout } from './captions.ts';
import { parseLists, type List } from './lists.ts';
import { namesInOrder, readRelation, type Relation } from './matrix-names.ts';
import { cellCounter, type Row } from './row.ts';

/** A matrix as Python, NumPy, JSON or MATLAB writes it. */
export function isBracketed(text: string): boolean {
  // Brackets side by side on one line are the pairs of a row.
  if (/^\s*\[[^[\]]*\][ \t]+\[/.test(text)) return false;
  if (/^\s*\[[^[\],]*,[^[\],]*\](?:[,;] ?\[[^[\],]*,[^[\],]*\])+[ \t]*\n\s*\[/.test(text))
    return false;
  return /^\s*(?:\w{1,40} ?= ?)?(?:[\w.]{1,40}\()?\[\s*(?:\[|[-−+]?[\d.][^\]]{0,2000}(?:\]\s*(?:$|[\n,;[])|[^\]]{9}))/.test(
    text,
  );
}

/** Mathematica and C write the same lists in braces. */
export function withSquareBrackets(text: string): string {
  return /[[\\]/.test(text) ? text : text.replaceAll('{', '[').replaceAll('}', ']');
}

export function bracketedLayout(span: Span, captions: readonly Span[], faults: Faults): Layout {
  const tops = parseLists(span);
  const ends = tops.map(({ text, at }) => at - span.at + text.length + 1);
  const names = tops.map(({ at }, index) =>
    nameIn(within(span, ends[index - 1], at - 1 - span.at)),
  );
  const relations = relationsAfter(within(span, ends.at(-1)));
  const count = cellCounter();
  const rowOf = (row: Span) => count(splitRow(row));
  const [first, second] = names.map((name) => name?.text ?? '') as [string, string];
  const arePair = tops.length === 2 && (namesInOrder(first, second) || namesInOrder(second, first));
  const bare = tops.every(({ lists, text }) => lists.length === 0 && !/;|\n/.test(text));
  if (bare && !arePair) {
    const unused = names.slice(1).find(Boolean);
    if (unused)
      faults.notice(unused, { key: 'brackets.unusedName', values: { text: unused.text } });
    return { matrices: [{ captions, name: names[0]?.text, rows: tops.map(rowOf) }], relations };
  }
  const lists = tops.flatMap(unwrap);
  const matrices = lists.map((list, index) => {
    const rows = list.lists.length > 0 ? list.lists : splitOutside(list, /[;\n]/y);
    return {
      captions: index === 0 ? captions : [],
      name: lists.length === tops.length ? names[index]?.text : undefined,
      rows: rows.filter(({ text }) => /\S/.test(text)).map(rowOf),
    };
  });
  return { matrices, relations };
}

const BEFORE_LIST = /^\)?[,;]?\s*(?:(\w{1,40}) ?= ?)?(?:([\w.]{1,40})\()?$/d;
const MAKES_MATRIX =
  /(?:array|matrix|game)$|(?:^|\.)(?:mat|tensor|dataframe|list|rbind|(?:float|int)\d*)$/i;

/** The name in the text before a list, such as `A = np.array(`. */
function nameIn(gap: Span): Span | undefined {
  const match = BEFORE_LIST.exec(gap.text);
  if (!match) throw new Fault(gap, { key: 'brackets.outsideRows' });
  const [, name, called] = match.indices!.map((range) => range && within(gap, ...range));
  if (called && !MAKES_MATRIX.test(called.text))
    throw new Fault(called, { key: 'brackets.function', values: { name: excerpt(called.text) } });
  return name;
}

function relationsAfter(gap: Span): Relation[] {
  const rest = within(gap, /^\)?[,;.]?/.exec(gap.text)![0].length);
  if (rest.text === '') return [];
  const relation = readRelation(rest);
  if (!relation) throw unread(rest);
  return [relation];
}

/** Three levels are two matrices or one matrix of pairs, and 2×2×2 could be either. */
function unwrap(list: List): List[] {
  const cell = list.lists[0]?.lists[0];
  if (!cell || list.lists.length !== 2) return [list];
  if (splitRow(cell).cells.length !== 2) return list.lists;
  if (list.lists[0]!.lists.length === 1) return [list];
  throw new Fault({ text: `[${list.text}]`, at: list.at - 1 }, { key: 'brackets.matricesOrPairs' });
}

function splitRow(row: Span): Row {
  const { text, at } = within(row);
  const commas = splitOutside({ text: text.replace(/,$/, ''), at }, /,/y);
  const cells = commas.length > 1 ? commas : splitOutside(commas[0]!, /\s+/y);
  const unquoted = cells.map((cell) => cell.text.trim().replace(/^(["'])(.*)\1$/, '$2'));
  return { cells: unquoted, at, end: at + text.length, under: 'row' };
}
