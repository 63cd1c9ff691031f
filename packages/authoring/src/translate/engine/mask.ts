import { excerpt, type Range } from '@payoffwiki/messages';
import { walk } from '@payoffwiki/remark-payoff/internal';
import { applyEdits } from '../edit/edits.ts';
import { escapeBlockMarkers, parseBlocks, unwrap } from '../edit/segment-text.ts';
import type { Hidden } from './hidden.ts';
import type { Reply } from './reply.ts';

export interface Masked {
  /** What the engine gets. */
  readonly text: string;
  /** The same without its tokens. */
  readonly prose: string;
  /** What each token stands for. */
  readonly tokens: ReadonlyMap<string, string>;
  /** A text with its tokens as code, which the rules pass over. */
  readonly inert: (text: string) => string;
  /** Puts back what was hidden, and checks that the markup is as it was. */
  readonly restore: (answer: string) => Reply;
}

const WORDLIKE = /[\p{L}\p{N}]/u;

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
    tokens: new Map(hidden.map(({ text }, at) => [`${stem}${at}Z`, text.replace(/^\]/, '')])),
    inert: (text) => text.replace(new RegExp(`${stem}\\d+Z`, 'gi'), '`x` '),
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
