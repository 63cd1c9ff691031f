import { excerpt, type Range } from '@payoffwiki/messages';
import { labelFormulas } from '@payoffwiki/notation/internal';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Nodes } from 'mdast';
import { applyEdits, inOrder, rangeOf } from '../edit/edits.ts';
import { escapeBlockMarkers, parseBlocks, unwrap } from '../edit/segment-text.ts';
import type { Reply } from './reply.ts';

/** A stretch that the engine must not see. A link's target is shown as `](TOKEN)`. */
export interface Hidden extends Range {
  readonly text: string;
  readonly isTarget?: boolean;
}

export interface Masked {
  /** What the engine gets. */
  readonly text: string;
  /** The same without its tokens. */
  readonly prose: string;
  /** Puts back what was hidden, and checks that the markup is as it was. */
  readonly restore: (answer: string) => Reply;
}

const LONGEST_INDENT = 1000;
const WORDLIKE = /[\p{L}\p{N}]/u;
const IN_TEXT = /\\[!-/:-@[-`{-~]|&#?\w{1,32};|\bhttps?:\/\/[!-~]+/g;
const IN_PLAIN_TEXT = /`[^`]+`|\bhttps?:\/\/[!-~]+/g;

/** Formulas, code, claims, HTML, images, footnote marks, escapes and link targets. */
export function hiddenIn(root: Nodes, file: string): Hidden[] {
  const hidden: Hidden[] = [];
  let coveredUpTo = 0;
  walk(root, (node) => {
    const { start, end } = rangeOf(node);
    const raw = (): string => file.slice(start, end);
    if (start < coveredUpTo) return;
    if (node.type === 'text') {
      for (const one of matches(raw(), IN_TEXT, start)) hidden.push(one);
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
  const hidden: Hidden[] = [];
  for (const one of inOrder([...formulas, ...matches(text, IN_PLAIN_TEXT, 0)])) {
    if (one.start >= (hidden.at(-1)?.end ?? 0)) hidden.push(one);
  }
  return hidden;
}

function matches(text: string, pattern: RegExp, offset: number): Hidden[] {
  return [...text.matchAll(pattern)].map(({ 0: match, index }) => {
    return { start: offset + index, end: offset + index + match.length, text: match };
  });
}

/** Tokens look like unknown names, which engines copy and place as they would a noun. */
export function mask(file: string, range: Range, hidden: readonly Hidden[]): Masked {
  let stem = 'ZQ';
  while (file.slice(range.start, range.end).toUpperCase().includes(stem)) stem += 'Q';
  const pads = hidden.map(({ start, end, isTarget }) =>
    [start > range.start ? file[start - 1]! : '', end < range.end ? file[end]! : ''].map(
      (beside) => (!isTarget && WORDLIKE.test(beside) ? ' ' : ''),
    ),
  );
  const shown = (show: (one: Hidden, at: number) => string): string => {
    const edits = hidden.map((one, at) => ({ ...one, text: show(one, at) }));
    return applyEdits(file, edits, range);
  };
  const token = ({ isTarget }: Hidden, at: number): string =>
    isTarget ? `](${stem}${at}Z)` : `${pads[at]![0]}${stem}${at}Z${pads[at]![1]}`;
  const original = shown(({ text }) => text);
  return {
    text: unwrap(shown(token)).replace(/\n/g, ' '),
    prose: shown(() => ' '),
    restore(answer) {
      const line = answer.replace(/[ \t\r\n]+/g, ' ').trim();
      const markup = markupOf(unwrap(original));
      for (const attempt of [line, tightenEmphasis(line)]) {
        const reply = unmask(attempt, stem, hidden, pads);
        if ('failure' in reply || markupOf(reply.text) === markup) return reply;
      }
      return { failure: { key: 'engine.brokeMarkup' } };
    },
  };
}

/** Engines return `**valor **`, which is not emphasis. */
function tightenEmphasis(line: string): string {
  const open = new Set<string>();
  const tight = line.replace(
    /( ?)(\*+|~~|(?<![\p{L}\d])_+|_+(?![\p{L}\d]))( ?)/gu,
    (_, left, run, right) => {
      const gap = left || right;
      if (open.delete(run)) return run + gap;
      open.add(run);
      return gap + run;
    },
  );
  return tight.trim();
}

function unmask(answer: string, stem: string, hidden: readonly Hidden[], pads: string[][]): Reply {
  if (answer === '') return { failure: { key: 'engine.empty' } };
  if (/[\p{Cc}\ufffd]/u.test(answer)) return { failure: { key: 'engine.garbled' } };
  const tokens = new RegExp(`( ?\\] ?[(（])?( ?)${stem}(\\d+)Z( ?)([)）])?`, 'gi');
  const seen = hidden.map(() => 0);
  const text = answer.replace(tokens, (all, open = '', before, digits, after, close = '') => {
    const at = Number(digits);
    const one = hidden[at];
    if (!one || (one.isTarget && !(open && close))) return all;
    seen[at]!++;
    if (one.isTarget) return one.text;
    const left = pads[at]![0] || one.text.startsWith('\n') ? '' : before;
    const right = pads[at]![1] || one.text.endsWith('\n') ? '' : after;
    return `${open}${left}${one.text}${right}${close}`;
  });
  const wrong = seen.findIndex((times) => times !== 1);
  if (wrong >= 0) {
    const values = { text: excerpt(hidden[wrong]!.text.replace(/^\]/, '')) };
    return { failure: { key: seen[wrong] ? 'engine.repeated' : 'engine.lost', values } };
  }
  return new RegExp(`${stem}\\d`, 'i').test(text)
    ? { failure: { key: 'engine.invented' } }
    : { text };
}

/** Every node but text, in no order, since a translation may reorder a sentence. */
function markupOf(markdown: string): string {
  const found: string[] = [];
  for (const block of parseBlocks(escapeBlockMarkers(markdown))) {
    walk(block, (node) => {
      const value = 'url' in node ? node.url : 'value' in node ? node.value : '';
      if (node.type !== 'text') found.push(`${node.type} ${value}`);
    });
  }
  return found.sort().join('\n');
}
