// What stands before, between and after the matrices of a piece of LaTeX. None of it is skipped unseen.

import type { Faults } from '../faults.ts';
import { noticeProse, unread, type Layout } from '../table/captions.ts';
import { bareFormula, readRelation, type Relation } from '../table/matrix-names.ts';
import { tidyLabel } from '../text/label.ts';
import { linesOf, matched, within, type Span } from '../text/span.ts';
import type { Found } from './environments.ts';
import { blank, groupsAt } from './groups.ts';
import { LAYOUT, unescapeLatex } from './text.ts';

/** A file may have prose after its table, and a whole document may have it on both sides. */
export type Source = 'block' | 'file' | 'document';

const GROUP = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const OPTIONS = String.raw`(?:\[[^[\]]*\])*`;

/** TeX that prints no word or number. */
const SCAFFOLD = new RegExp(
  [
    String.raw`\\(?:(?:re)?newcommand\*?|def|setlength|addtolength)\s?(?:\\[a-zA-Z]+|${GROUP})(?:#\d)*${OPTIONS}\s?${GROUP}`,
    String.raw`\\(?:begin\{(?:minipage|subtable|subfigure|adjustbox|alignat\*?)\}|resizebox${GROUP})${OPTIONS}${GROUP}`,
    String.raw`\\(?:begin|end)\{[a-zA-Z*]+\}${OPTIONS}`,
    String.raw`\\(?:usepackage|documentclass|tag\*?|captionsetup|pagestyle|thispagestyle)${OPTIONS}${GROUP}`,
    String.raw`\\[a-z]+sep ?= ?[\d.]+ ?[a-z]{2}`,
    String.raw`\\\\(?:\[[^[\]]*\])?`,
    LAYOUT.source,
    String.raw`\\(?:left|right|[bB]igg?[lr]?|text(?:bf|it|rm)?|mbox|centerline|par|newline|nonumber|notag|vfill|newpage|maketitle|gamemath(?:true|false))(?![a-zA-Z])`,
    String.raw`\\[ ,;:!()[\]{}]|[$&~{}()[\],.;:，。；：]`,
  ].join('|'),
  'g',
);
const NAME_AT_END =
  /(?:\([^()]{1,40}\)|(?:\\[a-zA-Z]+)?(?:\{[^{}]{1,40}\}|[\p{L}\d]*)(?:[_^](?:\{(?:[^{}]|\{[^{}]*\}){1,40}\}|\\?[\p{L}\d]+))*(?:\([^()]{1,20}\))?)\s*&?\s*:?=$/u;
const WORD = /(?<![\\_^\p{L}]|[_^]\{)\p{L}{2}/u;

export function readAround(
  tex: Span,
  found: readonly Found[],
  source: Source,
  faults: Faults,
): Layout {
  const { rest, titles } = withoutCaptions(tex);
  const relations: Relation[] = [];
  const prose: Span[] = [];
  const keepRelation = (piece: Span) => {
    const relation = readRelation(piece);
    if (relation) relations.push(relation);
    return relation;
  };
  const setAside = (piece: Span) => {
    const isFormula = !WORD.test(piece.text);
    const mayStay = source === 'document' ? !touchesMatrix(piece, tex, found) : source === 'file';
    if (!mayStay || (isFormula && source !== 'document')) throw unread(piece);
    prose.push(piece);
  };
  const matrices = found.map((matrix, index) => {
    const before = piecesOf(within(rest, found[index - 1]?.end, matrix.start));
    const { name, pieces } = withoutName(before, keepRelation);
    const captions = index === 0 ? [...titles] : [];
    for (const piece of pieces.filter((piece) => !keepRelation(piece))) {
      if (source === 'document' || !WORD.test(piece.text)) setAside(piece);
      else captions.push({ text: tidyLabel(unescapeLatex(piece.text)), at: piece.at });
    }
    return { ...matrix, name, captions: [...captions, ...matrix.captions] };
  });
  for (const piece of piecesOf(within(rest, found.at(-1)!.end)))
    if (!keepRelation(piece)) setAside(piece);
  noticeProse(prose, faults);
  return { matrices, relations };
}

/** A preamble holds only commands, so any other word there is text that somebody may have meant. */
export function wordsOutsideCommands(preamble: Span): Span[] {
  const text = preamble.text
    .replace(new RegExp(GROUP, 'g'), blank)
    .replace(/\[[^[\]]*\]/g, blank)
    .replace(/\\.*/g, blank);
  const words = /[\p{L}\p{N}].*/u.exec(text);
  return words ? [within(matched(preamble, words))] : [];
}

function withoutCaptions(tex: Span): { rest: Span; titles: Span[] } {
  const titles: Span[] = [];
  let [kept, next] = ['', 0];
  for (const { 0: command, index } of tex.text.matchAll(/\\caption(?:of\{\w+\}|\*)?(?=[{[])/g)) {
    const group = index < next ? undefined : groupsAt(tex, index + command.length, 1).at(-1);
    if (!group) continue;
    const text = tidyLabel(unescapeLatex(group.text));
    if (text) titles.push({ text, at: group.at });
    kept += tex.text.slice(next, index) + blank(tex.text.slice(index, group.next));
    next = group.next;
  }
  return { rest: { text: kept + tex.text.slice(next), at: tex.at }, titles };
}

/** For each line, the text from its first printed character to its last. A lone "and" is none. */
function piecesOf(gap: Span): Span[] {
  const printed = gap.text.replace(SCAFFOLD, (found) => found.replace(/[^\n]/g, ' '));
  const pieces = [...linesOf(printed)]
    .map((line) => within(line))
    .filter(({ text }) => text !== '');
  return pieces
    .map(({ text, at }) => withBrackets(gap, at, at + text.length))
    .filter(({ text }) => bareFormula(text) !== '');
}

/** Widens a piece to the brackets and dollar signs that belong to it, as in `Game $G_{1}$`. */
function withBrackets(gap: Span, from: number, to: number): Span {
  let [start, end] = [from, to];
  const count = (marks: RegExp) => gap.text.slice(start, end).match(marks)?.length ?? 0;
  const inFormula = () => count(/\$/g) % 2 === 1;
  const depth = () => count(/[({]/g) - count(/[)}]/g);
  if (gap.text[start - 1] === '(' ? depth() < 0 : gap.text[start - 1] === '$' && inFormula())
    start--;
  while (gap.text[end] === '$' ? inFormula() : /[)}]/.test(gap.text[end] ?? '') && depth() > 0)
    end++;
  return within(gap, start, end);
}

/** Takes the `A =`, or the `A = B^T =`, from the end of what stands before a matrix. */
function withoutName(before: readonly Span[], keepRelation: (piece: Span) => Relation | undefined) {
  const last = before.at(-1);
  if (!last?.text.endsWith('=')) return { name: undefined, pieces: before };
  const earlier = before.slice(0, -1);
  const chained = keepRelation(within(last, 0, last.text.length - 1));
  if (chained) return { name: chained.target, pieces: earlier };
  const typed = NAME_AT_END.exec(last.text.slice(-200))![0];
  const name = bareFormula(typed).replace(/\s|:?=$/g, '') || undefined;
  return {
    name,
    pieces: [...earlier, ...piecesOf(within(last, 0, last.text.length - typed.length))],
  };
}

/** Whether a formula stands beside a matrix, with no end of a formula or paragraph between them. */
function touchesMatrix(piece: Span, tex: Span, found: readonly Found[]): boolean {
  const from = piece.at - tex.at;
  return (
    !WORD.test(piece.text) &&
    found.some(({ start, end }) => {
      const between =
        from < start ? tex.text.slice(from + piece.text.length, start) : tex.text.slice(end, from);
      return !/\$|\\[()[\]]|\\(?:begin|end)\b/.test(between);
    })
  );
}
