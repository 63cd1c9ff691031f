import { TREE_LIMITS } from '@payoffwiki/solver/tree';
import type { Draft } from '../block/draft.ts';
import { Fault, type Faults } from '../faults.ts';
import { looksNumeric } from '../table/row.ts';
import { within, type Span } from '../text/span.ts';
import { ARROW, hasBullet, indentOf } from './line.ts';
import { pastLimit } from './tree-fault.ts';

/** The lines of a block's tree. Nothing in them is interpreted yet. */
export interface Outline {
  /** The line of `tree:`, and what follows its colon. */
  readonly head: Span;
  readonly root: Span;
  readonly indent: number;
  readonly lines: Span[];
}

const HEAD = /^\s*(?:tree|ｔｒｅｅ)\s*[:：]/i;

/**
 * Takes a line that starts an outline or belongs to one. `readSetting` takes the settings, claims
 * and comments that stand after the start, and is false for any other line.
 */
export function gatherOutline(
  line: Span,
  draft: Draft,
  faults: Faults,
  readSetting: (line: Span) => boolean,
): boolean {
  const { outline } = draft;
  const head = HEAD.exec(line.text)?.[0];
  if (!outline) {
    const root = head === undefined ? undefined : within(line, head.length);
    if (!root || draft.dialect !== 'block' || isPartOfTable(root.text, faults.text)) return false;
    draft.outline = { head: within(line), root, indent: indentOf(line.text), lines: [] };
  } else if (head !== undefined && !ARROW.test(line.text)) {
    faults.report(within(line), { key: 'outline.secondTree' });
  } else if (isPlainlyMove(line.text, outline) || !readSetting(line)) {
    // The root is a node too.
    if (outline.lines.push(line) >= TREE_LIMITS.nodes) throw pastLimit('too-large', within(line));
  }
  return true;
}

/** For a block whose table cannot be read: it may be an outline that lacks its first line. */
export function missingHead({ sections }: Draft): Fault | undefined {
  const lines = sections[0]?.lines ?? [];
  const moves = lines.filter(({ text }) => ARROW.test(text) && !text.includes('|'));
  if (moves.length < Math.max(2, lines.length - 1)) return undefined;
  return new Fault(within(lines[0]!), { key: 'outline.noHead' });
}

/** "Tree:" may be a table's caption, or the label of a row. */
function isPartOfTable(rest: string, text: string): boolean {
  const isRow = /[|\t]/.test(rest) || (looksNumeric(rest) && /\d[\s,;]+[^\s@]/.test(rest));
  return isRow || (rest === '' && !ARROW.test(text));
}

/** An indented move may be named "Ask" or "Show: all". Only a comment may be indented and hold an arrow. */
function isPlainlyMove(text: string, { indent }: Outline): boolean {
  if (!ARROW.test(text) || /^\s*#+\s/.test(text)) return false;
  return indentOf(text) > indent || hasBullet(text);
}
