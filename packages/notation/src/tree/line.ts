import { excerpt } from '@payoffwiki/messages';
import { Fault } from '../faults.ts';
import { within, type Span } from '../text/span.ts';

/** As typed, and as editors and input methods change it. */
export const ARROW: RegExp = /[-－–—−]{1,2}[>＞]|[→⟶➔➜]/;
const QUOTED = /^(?:"(?:[^"\\]|\\.){0,2000}"|“[^“”]{0,2000}”)/;
const MARGIN = /^[\s\u200b│]*/;
/** A list's bullet or number, or the branch of a tree drawn in text. In `- -> 1` the dash is the move. */
const BULLET =
  /^(?:(?:[-*+–—－＊]|\d{1,3}[.)])\s+|[•◦▪‣●○·・]\s*|[├└]─*\s*)(?!\s|[-－–—−]{1,2}[>＞]|[→⟶➔➜])/;
/** After other text. "Firm #2" is a name. */
export const COMMENT: RegExp = /\s#(?!\d)/;
const TAB_STOP = 4;

/** One line of an outline: `Raise -> Bo @raised`. */
export interface OutlineLine {
  /** With its probability, if it has one. */
  readonly move: Span;
  /** Who moves next, or the payoffs. */
  readonly target: Span;
}

/** The column at which the line starts, as an editor shows it. */
export function indentOf(text: string): number {
  let column = 0;
  for (const character of MARGIN.exec(text)![0]) {
    if (character === '\t') column += TAB_STOP - (column % TAB_STOP);
    else if (character !== '\u200b') column += character === '\u3000' ? 2 : 1;
  }
  return column;
}

export function hasBullet(text: string): boolean {
  return BULLET.test(text.replace(MARGIN, ''));
}

/** The line without its indentation and bullet. */
export function contentOf(line: Span): Span {
  const indented = within(line, MARGIN.exec(line.text)![0].length);
  const bullet = BULLET.exec(indented.text);
  return bullet ? within(indented, bullet[0].length) : indented;
}

export function splitLine(line: Span): OutlineLine {
  const content = contentOf(line);
  const arrow = findOutsideName(content.text, ARROW);
  if (!arrow) {
    throw new Fault(content, { key: 'outline.noArrow', values: { text: excerpt(content.text) } });
  }
  const target = within(content, arrow.end);
  const second = findOutsideName(target.text, ARROW);
  if (second) throw new Fault(within(target, second.start), { key: 'outline.twoArrows' });
  return { move: within(content, 0, arrow.start), target };
}

/** `Bo @raised` as the player and the set, with its `@`. A comment would become part of a name, so it is refused. */
export function splitMover(target: Span): { player: Span; set: Span | undefined } {
  const comment = findOutsideName(target.text, COMMENT);
  if (comment) throw new Fault(within(target, comment.start), { key: 'outline.comment' });
  const sign = findOutsideName(target.text, /[@＠]/);
  if (!sign) return { player: target, set: undefined };
  return { player: within(target, 0, sign.start), set: within(target, sign.start) };
}

/** `High (1/2)` as the name and what its last brackets hold. */
export function splitChance(move: Span): { name: Span; probability: Span } | undefined {
  const { text } = move;
  if (!/[)）\]】]$/.test(text)) return undefined;
  for (let [at, depth] = [text.length - 1, 0]; at >= 0; at--) {
    if (')）]】'.includes(text[at]!)) depth++;
    else if ('(（[【'.includes(text[at]!) && --depth === 0)
      return { name: within(move, 0, at), probability: within(move, at + 1, text.length - 1) };
  }
  return undefined;
}

/** The word for chance. In quotes it is a player's name. */
export function isChance(typed: string): boolean {
  return typed.length === 6 && typed.normalize('NFKC').toLowerCase() === 'chance';
}

/** The first match, apart from a name in quotes at the start. */
function findOutsideName(text: string, pattern: RegExp) {
  const skipped = QUOTED.exec(text)?.[0].length ?? 0;
  const found = pattern.exec(text.slice(skipped));
  if (!found) return undefined;
  const start = skipped + found.index;
  return { start, end: start + found[0].length };
}
