import { pairStates, Workspace, type Page } from '@payoffwiki/workspace';
import { addMissing } from '../translate/edit/add-missing.ts';
import { editsFor } from '../translate/translation.ts';
import type { Note } from './handout.ts';
import { openingHeadingOf } from './nodes.ts';

function pairsOf(page: Page): ReturnType<typeof pairStates> {
  return page.source ? pairStates(page, page.source, page.record) : [];
}

export function hasGaps(page: Page): boolean {
  return pairsOf(page).some(({ state }) => state === 'missing');
}

/** How many parts of a translation are not current, and a note for each. */
export function lagOf(page: Page): { behind: Record<'missing' | 'stale', number>; notes: Note[] } {
  const notes = pairsOf(page).flatMap(({ state, source, translation }): Note | [] => {
    if (state === 'stale' || state === 'untranslated')
      return { file: page.path, line: translation[0]!.line, reason: { key: `handout.${state}` } };
    if (state !== 'missing') return [];
    const reason = { key: 'handout.missing', values: { file: page.path } } as const;
    return { file: page.source!.path, line: source[0]!.line, reason };
  });
  const stale = notes.filter(({ reason }) => reason.key === 'handout.stale').length;
  return { behind: { stale, missing: notes.length - stale }, notes };
}

/** As on the site, the source stands in for what a translation lacks. No file on the disk changes. */
export function withGapsFilled({ files, budget }: Workspace, pages: readonly Page[]): Workspace {
  const filled = new Workspace(files, { budget });
  for (const page of pages) {
    const before = { document: page, source: page.source!, record: page.record };
    // The page's title stands for the source's opening heading already.
    const title = page.frontMatter.title ? openingHeadingOf(page.source!.tree) : undefined;
    const copied = addMissing(before, { files, isWanted: ({ node }) => node !== title });
    for (const { path, after } of editsFor(files, copied, before)) filled.files.set(path, after);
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
