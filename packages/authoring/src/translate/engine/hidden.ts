import type { Range } from '@payoffwiki/messages';
import { labelFormulas } from '@payoffwiki/notation/internal';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Nodes } from 'mdast';
import { inOrder, rangeOf } from '../edit/edits.ts';
import { unwrap } from '../edit/segment-text.ts';
import { citationSyntax } from './citations.ts';

/** A stretch that the engine must not see. A link's target is shown as `](TOKEN)`. */
export interface Hidden extends Range {
  readonly text: string;
  readonly isTarget?: boolean;
}

const LONGEST_INDENT = 1000;
const ESCAPE_OR_ADDRESS = /\\[!-/:-@[-`{-~]|&#?\w{1,32};|\bhttps?:\/\/[!-~]+/;
const REFERENCE = /~?\\(?:label|(?:eq|auto|[cC])?ref)\*?\s?\{[^{}]{1,200}\}/;
const IN_TEXT = new RegExp(`${ESCAPE_OR_ADDRESS.source}|${REFERENCE.source}`, 'g');
const IN_PLAIN_TEXT = /`[^`]+`|\bhttps?:\/\/[!-~]+/g;

/** Formulas, code, claims, HTML, images, footnote marks, escapes, references, citations and link targets. */
export function hiddenIn(root: Nodes, file: string): Hidden[] {
  const hidden: Hidden[] = [];
  let coveredUpTo = 0;
  walk(root, (node) => {
    const { start, end } = rangeOf(node);
    const raw = (): string => file.slice(start, end);
    if (start < coveredUpTo) return;
    if (node.type === 'text') {
      for (const one of hiddenInText(raw(), start)) hidden.push(one);
    } else if (node.type === 'link' && node.children.length === 0) {
      // It shows the name of its target, and so takes the place of a noun.
      hidden.push({ start, end, text: unwrap(raw()) });
    } else if ((node.type === 'link' || node.type === 'linkReference') && file[start] === '[') {
      const last = node.children.at(-1);
      const from = file.indexOf(']', last ? rangeOf(last).end : start);
      // The text of a short reference is also its name, and is about to change.
      const isShort = node.type === 'linkReference' && node.referenceType !== 'full';
      const text = isShort ? `][${node.label}]` : file.slice(from, end);
      hidden.push({ start: from, end, text: unwrap(text), isTarget: true });
    } else if (node.type === 'break') {
      const indentation = /^[ \t>]*/.exec(file.slice(end, end + LONGEST_INDENT))![0];
      hidden.push({ start, end: end + indentation.length, text: unwrap(raw()) });
    } else if (node.type === 'link' || !('children' in node)) {
      // A formula that has a line to itself is displayed, and must get that line back.
      const edge = isDisplayed(node) ? '\n' : '';
      hidden.push({ start, end, text: edge + unwrap(raw()) + edge });
      coveredUpTo = end;
    }
  });
  return inOrder(hidden);
}

function hiddenInText(text: string, offset: number): Hidden[] {
  const cited = citationSyntax(text).map(({ start, end }) => {
    return { start: offset + start, end: offset + end, text: unwrap(text.slice(start, end)) };
  });
  return apart([...cited, ...matches(text, IN_TEXT, offset)]);
}

function isDisplayed({ data }: Nodes): boolean {
  return String(
    (data as { hProperties?: { className?: unknown } })?.hProperties?.className,
  ).includes('math-display');
}

/** For a title or a label, which is not Markdown. */
export function hiddenInPlain(text: string): Hidden[] {
  const formulas = labelFormulas(text).map(({ start, end }) => {
    return { start, end, text: text.slice(start, end) };
  });
  return apart([...formulas, ...matches(text, IN_PLAIN_TEXT, 0)]);
}

/** Of two that overlap, the first stays. */
function apart(all: readonly Hidden[]): Hidden[] {
  const hidden: Hidden[] = [];
  for (const one of inOrder(all)) {
    if (one.start >= (hidden.at(-1)?.end ?? 0)) hidden.push(one);
  }
  return hidden;
}

function matches(text: string, pattern: RegExp, offset: number): Hidden[] {
  return [...text.matchAll(pattern)].map(({ 0: match, index }) => {
    return { start: offset + index, end: offset + index + match.length, text: match };
  });
}
