import type { Game } from '@payoffwiki/solver';
import { eastAsianWidth } from 'get-east-asian-width';
import { isSequence, type Inline, type Phrase } from '../document.ts';
import { colourOf, h, type Child } from '../html/element.ts';
import { plainLabel } from '../words/label-math.ts';
import { hasRightToLeft, isolates } from '../words/phrases.ts';
import { plain } from '../words/plain.ts';

export const FONT_SIZE = 13;
export const LINE_HEIGHT = 17;
/** How much wider a move's name is, for being bold. */
const BOLD = 1.13;

/** One line of a figure's text, with the room that it needs. */
export interface Lettering {
  readonly content: Child;
  readonly width: number;
}

/** No font is available at build time, so this is a little wider than the common sans-serif faces. */
function measure(text: string): number {
  let ems = 0;
  for (const character of text) {
    if (eastAsianWidth(character.codePointAt(0)!) === 2) ems += 1.05;
    else if (/[mwMW%@…—]/.test(character)) ems += 1;
    else if (/[ ijlftr.,:;'’()/\u00a0₀-₉]/.test(character)) ems += 0.42;
    else ems += /[\p{Lu}\p{S}]/u.test(character) ? 0.8 : 0.64;
  }
  return ems * FONT_SIZE;
}

/** Cuts out the middle, since long labels tend to differ at their ends. */
function shortened(text: string, width: number): string {
  if (measure(text) <= width) return text;
  const characters = Array.from(text);
  for (let kept = Math.min(characters.length - 1, Math.ceil(width / 5)); kept > 1; kept--) {
    const lastWord = characters.length - 1 - characters.lastIndexOf(' ');
    const tail = lastWord < kept - 1 ? lastWord : Math.ceil(kept / 3);
    const cut = `${characters
      .slice(0, kept - tail)
      .join('')
      .trimEnd()}…${characters.slice(-tail).join('').trimStart()}`;
    if (measure(cut) <= width) return cut;
  }
  return `${characters[0]}…`;
}

/** Names keep their colours, and are shortened until the line fits in `width`. */
export function lettering(inline: Inline, width: number = Infinity): Lettering {
  let longestName = width;
  for (;;) {
    const name = (text: string) => shortened(plainLabel(text), longestName);
    const needed = widthOf(inline, name);
    if (needed <= width || longestName < 2 * FONT_SIZE)
      return { content: spans(inline, name), width: needed };
    longestName -= FONT_SIZE / 2;
  }
}

function widthOf(inline: Inline, name: (text: string) => string): number {
  if (typeof inline === 'string') return measure(inline);
  if (isSequence(inline)) return inline.reduce((sum: number, part) => sum + widthOf(part, name), 0);
  if (inline.kind === 'label') return measure(name(inline.text));
  if (inline.kind === 'move') return BOLD * widthOf(inline.content, name);
  if (inline.kind === 'player' || inline.kind === 'phrase') return widthOf(inline.content, name);
  return measure(plain(inline));
}

function spans(inline: Inline, name: (text: string) => string): Child {
  if (typeof inline === 'string') return inline;
  if (isSequence(inline)) return inline.map((part) => spans(part, name));
  if (inline.kind === 'label') return nameApart(name(inline.text));
  if (inline.kind === 'phrase') return phraseSpans(inline, spans(inline.content, name));
  if (inline.kind === 'variable') return h('tspan', { fontStyle: 'italic' }, plain(inline));
  if (inline.kind === 'formula') return spans(inline.content, name);
  if (inline.kind !== 'player' && inline.kind !== 'move') return plain(inline);
  const fontWeight = inline.kind === 'move' ? '600' : undefined;
  return h(`tspan.${colourOf(inline.player)}`, { fontWeight }, spans(inline.content, name));
}

/** A right-to-left name must not draw the numbers beside it into its own order. */
function nameApart(text: string): string {
  return hasRightToLeft(text) ? isolates('auto').join(text) : text;
}

function phraseSpans({ lang, dir }: Phrase, content: Child): Child {
  if (lang) return h('tspan', { lang }, content);
  if (!dir) return content;
  const [open, close] = isolates(dir);
  return [open, content, close];
}

const WIDEST_WORD = 130;

function piecesOf(label: string): string[] {
  return plainLabel(label).split(/(?<=[ \u3400-\u9fff])/);
}

/** The width in which `moveLines` keeps each word of these moves' names whole, within reason. */
export function wordRoom(game: Game, player: number, moves: readonly number[]): number {
  return moves
    .flatMap((move) => piecesOf(game.moves[player]![move]!))
    .map((word) => Math.ceil(BOLD * measure(word.trimEnd())) + 1)
    .reduce((most, width) => (width > WIDEST_WORD ? most : Math.max(most, width)), 0);
}

/** A move's name on up to `most` lines, of which the last is shortened if it must be. */
export function moveLines(
  game: Game,
  player: number,
  move: number,
  width: number,
  most: number,
): Lettering[] {
  return labelLines(game.moves[player]![move]!, width, most).map((content) =>
    lettering({ kind: 'move', player, content }),
  );
}

export function labelLines(label: string, width: number, most: number): string[] {
  const pieces = piecesOf(label);
  const lines = [''];
  for (const piece of pieces) {
    const isFull =
      lines.at(-1) !== '' &&
      lines.length < most &&
      measure(lines.at(-1) + piece.trimEnd()) > width / BOLD;
    if (isFull) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => shortened(line.trim(), width / BOLD));
}
