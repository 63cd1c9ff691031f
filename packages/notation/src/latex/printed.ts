import { bareFormula } from '../table/matrix-names.ts';
import { linesOf, matched, within, type Span } from '../text/span.ts';
import { blank } from './groups.ts';
import { LAYOUT } from './text.ts';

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
    String.raw`\\(?:left|right|[bB]igg?[lr]?|text(?:bf|it|rm)?|mbox|boxed|fbox|centerline|bf|it|[lr]?Vert|par|newline|nonumber|notag|vfill|newpage|maketitle|gamemath(?:true|false))(?![a-zA-Z])`,
    String.raw`</?math[^<>]*>|\\[ ,;:!|()[\]{}]|[$&~{}()[\],.;:，。；：]`,
  ].join('|'),
  'g',
);

/** For each line, the text from its first printed character to its last. A lone "and" is none. */
export function piecesOf(gap: Span): Span[] {
  const printed = gap.text.replace(SCAFFOLD, (found) => found.replace(/[^\n]/g, ' '));
  const pieces = [...linesOf(printed)]
    .map((line) => within(line))
    .filter(({ text }) => text !== '');
  return pieces
    .map(({ text, at }) => withBrackets(gap, at, at + text.length))
    .filter(({ text }) => bareFormula(text) !== '');
}

const LONGEST_CAPTION = 1000;

/** Widens a piece to the brackets and dollar signs that belong to it, as in `Game $G_{1}$`. */
function withBrackets(gap: Span, from: number, to: number): Span {
  if (to - from > LONGEST_CAPTION) return within(gap, from, to);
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

/** A preamble holds only commands, so any other word there is text that somebody may have meant. */
export function wordsOutsideCommands(preamble: Span): Span[] {
  const text = preamble.text
    .replace(new RegExp(GROUP, 'g'), blank)
    .replace(/\[[^[\]]*\]/g, blank)
    .replace(/\\.*/g, blank);
  const words = /[\p{L}\p{N}].*/u.exec(text);
  return words ? [within(matched(preamble, words))] : [];
}
