import type { OutlineItem } from '../document.ts';
import { inlineToText } from './inline.ts';

/** With the branches that the `tree` command draws. Read from the end, a line knows if a sibling follows. */
export function outlineToLines(items: readonly OutlineItem[]): string[] {
  const continues: boolean[] = [];
  const lines = items.toReversed().map(({ depth, content }) => {
    const trunks = Array.from({ length: depth }, (_, above) => (continues[above] ? '│  ' : '   '));
    const branch = depth === 0 ? '' : continues[depth] ? '├─ ' : '└─ ';
    continues.length = depth;
    continues[depth] = true;
    return trunks.slice(1).join('') + branch + inlineToText(content);
  });
  return lines.reverse();
}
