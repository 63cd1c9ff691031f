import { IssueError, Lines, type Message, type Range } from '@payoffwiki/messages';
import { LIMITS } from '@payoffwiki/notation/internal';
import type { Root, RootContent } from 'mdast';
import { rangeOf } from './typed.ts';
import { walk } from './walk.ts';

const MAX_DEPTH = 100;
const MOST_BARS = 2000;
/** Less than one piece of a long text, so that the first piece holds all of it. */
const LONGEST_FRONT_MATTER = 30_000;
const MOST_LINES = 10_000;
/** The parser takes these whole, in time or memory that grows faster than their length. */
const TOO_LONG: Partial<Record<RootContent['type'], Message>> = {
  blockquote: { key: 'limit.quotation' },
  listItem: { key: 'limit.listItem' },
  footnoteDefinition: { key: 'limit.footnote' },
  containerDirective: { key: 'limit.aside' },
};

export function tooLarge(
  message: Message,
  { start, end }: Range = { start: 0, end: 0 },
): IssueError {
  return new IssueError({ rule: 'too-large', message, start, end });
}

const DEEP_CONTAINERS = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\s]+\]:)){101}/;
const DEEP_EMPHASIS = /(?<![*_])[*_]{201}/;
const RULE = /^[-*_ \t]*$/;
const FENCE = /^(?:[ \t>]|[-*+] |\d{1,9}[.)] )*(`{3,}(?=[^`]*$)|~{3,})/;

/** Throws for text that would stall the parser, whose cost grows with the square of a depth or a width. */
export function checkText(text: string): void {
  checkSize(text);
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
    const excess = excessIn(line, asides, brackets);
    if (excess) throw tooLarge(excess, new Lines(text).rangeOf(index + 1));
  }
}

function excessIn(line: string, asides: number[], brackets: number[]): Message | undefined {
  if (DEEP_CONTAINERS.test(line)) return { key: 'limit.deepContainers' };
  if (asidesAfter(line, asides) > MAX_DEPTH) return { key: 'limit.deepAsides' };
  if (DEEP_EMPHASIS.test(line)) return { key: 'limit.deepEmphasis' };
  if (nestsTooDeep(line, brackets)) return { key: 'limit.deepBrackets' };
  const isWide = line.length > MOST_BARS && line.split('|', MOST_BARS + 2).length > MOST_BARS + 1;
  return isWide ? { key: 'limit.bars' } : undefined;
}

function checkSize(text: string): void {
  // No character takes more than three bytes for each of its UTF-16 units.
  if (text.length * 3 <= LIMITS.articleBytes) return;
  const amount = new TextEncoder().encode(text).length;
  if (amount > LIMITS.articleBytes)
    throw tooLarge({ key: 'limit.article', values: { bytes: { amount } } });
}

function checkFrontMatter(text: string): void {
  if (text.length <= LONGEST_FRONT_MATTER || !/^---[ \t]*[\r\n]/.test(text)) return;
  if (text.search(/[\r\n]---[ \t]*$/m) <= LONGEST_FRONT_MATTER) return;
  throw tooLarge({ key: 'limit.frontMatter' }, { start: 0, end: '---'.length });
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
  for (const node of blocks) {
    const message = TOO_LONG[node.type];
    if (message && node.position!.end.line - node.position!.start.line >= MOST_LINES) {
      throw tooLarge(message, rangeOf(node));
    }
  }
}

/** Runs before anything that recurses over the tree. */
export function checkNestingOfTree(tree: Root): void {
  const levels = [0];
  walk(tree, (node, _parent, depth) => {
    if (depth === 0) return;
    const isLevel = 'children' in node && node.type !== 'listItem' && node.type !== 'paragraph';
    levels[depth] = levels[depth - 1]! + Number(isLevel);
    if (levels[depth] > MAX_DEPTH) throw tooLarge({ key: 'limit.deepElements' }, rangeOf(node));
  });
}
