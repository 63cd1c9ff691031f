import { merge } from 'node-diff3';
import type { DraftKind } from './draft-store.ts';

export interface SourceDraft {
  /** The published text that it was made from. */
  readonly base: string;
  readonly text: string;
}

export const SOURCE_DRAFT: DraftKind<SourceDraft> = {
  name: 'source',
  isDraft: ({ base, text }) => typeof base === 'string' && typeof text === 'string',
  merge(common, mine, theirs) {
    if (!mine || !theirs) return mine ?? theirs;
    const { base } = mine;
    const text = joined(mine.text, common ? textOn(base, common) : base, textOn(base, theirs));
    return { base, text };
  },
};

/** The draft's changes, made to the text that is published now. */
export function textOn(published: string, { base, text }: SourceDraft): string {
  return base === published ? text : joined(text, base, published);
}

export function hasConflict(text: string): boolean {
  return /^<{7}$[^]*^>{7}$/m.test(text);
}

/** Where both changed the same lines, both stay, between markers as git writes them. */
function joined(mine: string, common: string, theirs: string): string {
  return merge(mine.split('\n'), common.split('\n'), theirs.split('\n')).result.join('\n');
}
