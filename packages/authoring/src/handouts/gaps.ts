import { pairStates, Workspace, type Page } from '@payoffwiki/workspace';
import { addMissing } from '../translate/edit/add-missing.ts';
import { editsFor } from '../translate/translation.ts';

export function hasGaps(page: Page): boolean {
  const pairs = page.source ? pairStates(page, page.source, page.record) : [];
  return pairs.some(({ state }) => state === 'missing');
}

/** As on the site, the source stands in for what a translation lacks. No file on the disk changes. */
export function withGapsFilled({ files, budget }: Workspace, pages: readonly Page[]): Workspace {
  const filled = new Workspace(files, { budget });
  for (const page of pages) {
    const before = { document: page, source: page.source!, record: page.record };
    for (const { path, after } of editsFor(files, addMissing(before, { files }), before))
      filled.files.set(path, after);
  }
  return filled;
}

/** For a line of the filled text, the line that the author's file has in that place. */
export function typedLineOf(line: number, filled: string, typed: string): number {
  if (filled === typed) return line;
  const lines = typed.split(/\r\n?|\n/);
  let passed = 0;
  for (const each of filled.split(/\r\n?|\n/, line)) if (each === lines[passed]) passed++;
  return Math.max(1, passed);
}
