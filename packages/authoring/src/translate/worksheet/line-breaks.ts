import type { Segment } from '@payoffwiki/translation';
import type { Document } from '@payoffwiki/workspace';
import { escapeBlockMarkers, unwrap } from '../edit/segment-text.ts';

/** How many characters on each side of a line break must be as they were. */
const CONTEXT = 8;

/** Breaks an edited paragraph where the file did, so that a patch shows only the changed lines. */
export function withOldBreaks(typed: string, old: readonly Segment[], { text }: Document): string {
  let [done, rest] = ['', typed];
  for (const { kind, start, end } of old) {
    if (kind !== 'paragraph' && kind !== 'item') continue;
    const lines = text.slice(start, end).split(/\r?\n[ \t>]*/);
    for (const [above, line] of lines.slice(1).entries()) {
      const [tail, head] = [lines[above]!.slice(-CONTEXT), line.slice(0, CONTEXT)];
      const joined = unwrap(`${tail}\n${head}`);
      const at = rest.indexOf(joined);
      if (at < 0 || escapeBlockMarkers(head) !== head) continue;
      done += `${rest.slice(0, at)}${tail}\n`;
      rest = rest.slice(at + joined.length - head.length);
    }
  }
  return done + rest;
}
