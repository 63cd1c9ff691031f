import { excerpt, type Message } from '@payoffwiki/messages';
import type { Root } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import type { NodeIssue } from '../../examination.ts';
import { firstLineOf, nodeFinder, rangeOf, typedOf } from '../../typed.ts';
import { walk } from '../../walk.ts';
import { BOXES, isBox } from '../outline.ts';
import { misspelt } from './issues.ts';

const RULE = 'unknown-directive';
const ASIDES = ['note', 'tip', 'caution', 'danger'];
const NAMES: readonly string[] = [...BOXES, ...ASIDES];
const FENCE = /^([ \t>]*)(:{3,}[^\r\n]*)/gm;
/** Pandoc and Quarto allow spaces between the parts of an opening, and Markdown's directives do not. */
const SPACED = /^(:+) *([a-z]+) *(\[.*\])? *(\{#[^{}]*\})? *$/;

/** Each `:::` that does not make the box or the aside that its author meant. */
export function fenceIssues(tree: Root, text: string): NodeIssue[] {
  if (!text.includes(':::')) return [];
  const issues = unreadFences(tree, text);
  walk(tree, (node) => {
    if (node.type !== 'containerDirective') return;
    if (!NAMES.includes(node.name)) issues.push(unknownName(node, text));
    else if (isBox(node.name) && !/\n[\s>]*:{3,}\s*$/.test(typedOf(node, text))) {
      const message: Message = { key: 'textbook.unclosed', values: { name: node.name } };
      issues.push({ rule: RULE, message, ...firstLineOf(node, text), node });
    }
  });
  return issues;
}

function unknownName(node: ContainerDirective, text: string): NodeIssue {
  const { name } = node;
  const start = text.indexOf(name, rangeOf(node).start);
  // `solution` is near `caution`, but is no misspelling of it.
  const alike = NAMES.filter((known) => known[0] === name[0]!.toLowerCase());
  return {
    rule: RULE,
    ...misspelt({ name, node, start, end: start + name.length }, alike, [
      { key: 'textbook.unknownName', values: { name: excerpt(name) } },
      { key: 'textbook.names', values: { names: { join: 'or', items: NAMES } } },
    ]),
  };
}

/** The parser left these lines as text. */
function unreadFences(tree: Root, text: string): NodeIssue[] {
  const nodeAt = nodeFinder(tree);
  let unclosed = 0;
  return [...text.matchAll(FENCE)].flatMap(({ 1: prefix, 2: fence, index }): NodeIssue[] => {
    const start = index + prefix!.length;
    const node = nodeAt(start);
    if (node.type !== 'text') return [];
    const range = { start, end: start + fence!.length };
    if (/^:+\s*$/.test(fence!)) {
      // The end of an opening that has its message already.
      const isExpected = unclosed > 0;
      unclosed = Math.max(0, unclosed - 1);
      if (isExpected) return [];
      return [{ rule: RULE, message: { key: 'textbook.strayEnd' }, ...range, node }];
    }
    unclosed++;
    const parts = SPACED.exec(fence!)?.slice(1);
    const fixed = parts && NAMES.includes(parts[1]!) ? parts.join('') : undefined;
    const values = { line: excerpt(fence!), example: fixed ?? ':::theorem[Minimax]{#minimax}' };
    const fix = fixed ? { fix: [{ ...range, text: fixed }] } : {};
    return [
      { rule: RULE, message: { key: 'textbook.unreadOpening', values }, ...range, ...fix, node },
    ];
  });
}
