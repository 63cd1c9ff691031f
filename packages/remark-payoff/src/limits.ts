import { IssueError, type Range } from '@payoffwiki/messages';
import type { Root, RootContent } from 'mdast';
import { walk } from './walk.ts';

export const MAX_ARTICLE_BYTES = 5_000_000;
const MAX_DEPTH = 100;
const MOST_BARS = 2000;
/** Less than one piece of a long text, so that the first piece holds all of it. */
const LONGEST_FRONT_MATTER = 30_000;
/** The parser takes these whole, in time or memory that outgrows their length. */
const MOST_LINES: Partial<Record<RootContent['type'], readonly [name: string, lines: number]>> = {
  blockquote: ['quotation', 10_000],
  listItem: ['list item', 10_000],
  footnoteDefinition: ['footnote', 10_000],
  containerDirective: ['aside', 10_000],
};

export class TooLarge extends IssueError {
  override readonly name = 'TooLarge';
  readonly line: number;

  constructor(message: string, line: number, range: Range = { start: 0, end: 0 }) {
    super({
      rule: 'too-large',
      message: { key: 'unconverted', values: { text: message } },
      ...range,
    });
    this.message = message;
    this.line = line;
  }
}

export function articleTooLarge(bytes: number): TooLarge {
  const size = bytes.toLocaleString('en');
  return new TooLarge(`This article has ${size} bytes, and the limit is 5 MB. Split it.`, 1);
}

export function checkSize(text: string): void {
  // No character takes more than three bytes for each of its UTF-16 units.
  if (text.length * 3 <= MAX_ARTICLE_BYTES) return;
  const bytes = new TextEncoder().encode(text).length;
  if (bytes > MAX_ARTICLE_BYTES) throw articleTooLarge(bytes);
}

export function tooDeep(what: string, line: number): TooLarge {
  return new TooLarge(
    `${what} nest more than ${MAX_DEPTH} levels deep here, which is the limit. Flatten them.`,
    line,
  );
}

const DEEP_CONTAINERS = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\s]+\]:)){101}/;
const DEEP_EMPHASIS = /(?<![*_])[*_]{201}/;
const RULE = /^[-*_ \t]*$/;

const FENCE = /^(?:[ \t>]|[-*+] |\d{1,9}[.)] )*(`{3,}(?=[^`]*$)|~{3,})/;

/** Runs before the parser, whose cost grows with the square of a depth or a width. */
export function checkText(text: string): void {
  checkFrontMatter(text);
  let fence = '';
  let brackets: number[] = [];
  const asides: number[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const marker = FENCE.exec(line.slice(0, 1000))?.[1];
    if (marker?.startsWith(fence)) fence = fence ? '' : marker;
    if (fence) continue;
    if (RULE.test(line)) {
      brackets = [];
      continue;
    }
    if (DEEP_CONTAINERS.test(line)) throw tooDeep('Quotations or lists', index + 1);
    if (asidesAfter(line, asides) > MAX_DEPTH) throw tooDeep('Asides', index + 1);
    if (DEEP_EMPHASIS.test(line)) throw tooDeep('Emphasis marks', index + 1);
    if (nestsTooDeep(line, brackets)) throw tooDeep('Brackets or braces', index + 1);
    if (line.length > MOST_BARS && line.split('|', MOST_BARS + 2).length > MOST_BARS + 1) {
      throw new TooLarge('This row is past the limit of 2,000 bars. Split the table.', index + 1);
    }
  }
}

function checkFrontMatter(text: string): void {
  if (text.length <= LONGEST_FRONT_MATTER || !/^---[ \t]*[\r\n]/.test(text)) return;
  if (text.search(/[\r\n]---[ \t]*$/m) <= LONGEST_FRONT_MATTER) return;
  throw new TooLarge('The front matter is past the limit of 30,000 characters. Shorten it.', 1);
}

/** `open` holds each open aside's colons. A bare fence closes the outermost that has no more. */
function asidesAfter(line: string, open: number[]): number {
  const [, colons, name] = /^[ \t>]*(:{3,})(\S?)/.exec(line) ?? [];
  if (colons && name) open.push(colons.length);
  else if (colons) {
    const closed = open.findIndex((size) => size <= colons.length);
    if (closed >= 0) open.length = closed;
  }
  return open.length;
}

/** `open` holds the height of what each open bracket encloses. Only pairs count: [0, 1) is none. */
function nestsTooDeep(line: string, open: number[]): boolean {
  for (const [bracket] of line.matchAll(/[[\]{}]/g)) {
    if (bracket === '[' || bracket === '{') open.push(0);
    else if (open.length > 0) {
      const height = open.pop()! + 1;
      if (height > MAX_DEPTH) return true;
      if (open.length > 0) open.push(Math.max(open.pop()!, height));
    }
  }
  return false;
}

export function checkLengthOfBlocks({ children }: Root): void {
  const blocks = children.flatMap((node): RootContent[] =>
    node.type === 'list' ? node.children : [node],
  );
  for (const { type, position } of blocks) {
    const [name, most] = MOST_LINES[type] ?? [];
    if (!most || position!.end.line - position!.start.line < most) continue;
    const message = `This ${name} is past the limit of ${most.toLocaleString('en')} lines. Split it.`;
    throw new TooLarge(message, position!.start.line);
  }
}

/** Runs before anything that recurses over the tree. */
export function checkNestingOfTree(tree: Root): void {
  const levels = [0];
  walk(tree, (node, _parent, depth) => {
    if (depth === 0) return;
    const isLevel = 'children' in node && node.type !== 'listItem' && node.type !== 'paragraph';
    levels[depth] = levels[depth - 1]! + Number(isLevel);
    if (levels[depth] > MAX_DEPTH) throw tooDeep('Elements', node.position?.start.line ?? 1);
  });
}
