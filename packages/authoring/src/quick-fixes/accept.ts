import { ContentError, type Edit, type Range } from '@payoffwiki/messages';
import { SyncRecord } from '@payoffwiki/translation/internal';
import { recordPathOf, type Page } from '@payoffwiki/workspace';
import { acceptLines } from '../translate/accept.ts';
import { pairsOf, requireFit, translationOf } from '../translate/translation.ts';
import type { QuickFix } from './quick-fix.ts';

/** What `payoff accept FILE:LINE` does, for the paragraph at the start of a range. */
export function acceptFix({ start }: Range, page: Page): QuickFix[] {
  if (!page.source) return [];
  try {
    const before = translationOf(requireFit(page));
    const segment = page.segments.find((each) => each.start <= start && start <= each.end);
    const pair =
      segment && pairsOf(before).find(({ translation }) => translation.includes(segment));
    if (!pair || pair.state === 'current' || pair.state === 'extra') return [];
    const { after } = acceptLines(before, [segment.line], false);
    const record = { path: recordPathOf(page.path), text: SyncRecord.write(after.record!) };
    const edits = changedLines(page.text, after.document.text);
    return [{ kind: 'accept', title: { key: 'quickFix.accept' }, edits, record }];
  } catch (error) {
    // The errors that keep the command from accepting are shown already.
    if (error instanceof ContentError) return [];
    throw error;
  }
}

/** One edit, from the first line that differs to the last. */
function changedLines(before: string, after: string): Edit[] {
  if (before === after) return [];
  const [old, now] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  let [head, tail] = [0, 0];
  while (old[head] === now[head]) head++;
  const shared = Math.min(old.length, now.length) - head;
  while (tail < shared && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join('').length;
  const middle = (lines: string[]): string => lines.slice(head, lines.length - tail).join('');
  return [{ start, end: start + middle(old).length, text: middle(now) }];
}
