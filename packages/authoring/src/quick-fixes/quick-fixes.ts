import { excerpt, type Edit, type Issue, type Message, type Range } from '@payoffwiki/messages';
import type { Page } from '@payoffwiki/workspace';
import { inOrder } from '../translate/edit/edits.ts';
import { acceptFix } from './accept.ts';
import type { QuickFix } from './quick-fix.ts';
import { silenceFix } from './silence.ts';

/**
 * What an editor can offer for an issue, the likeliest first. A range alone gives what can be done
 * to the paragraph there. A file that is no article, such as the glossary, is given by its text.
 */
export function quickFixes(at: Issue | Range, file: Page | { readonly text: string }): QuickFix[] {
  const page = 'segments' in file ? file : undefined;
  if (!('rule' in at)) return page ? acceptFix(at, page) : [];
  const repairs = at.fix ? [at.fix] : (at.guesses ?? []).map((edit) => [edit]);
  const corrections = repairs.map((edits): QuickFix => {
    return {
      kind: 'correct',
      title: titleOf(edits, file.text),
      edits: inOrder(edits).map((edit) => (page ? fitted(edit, page) : edit)),
    };
  });
  if (!page) return corrections;
  const isAboutState = at.rule === 'stale' || at.rule === 'untranslated';
  return [...corrections, ...(isAboutState ? acceptFix(at, page) : []), ...silenceFix(at, page)];
}

/** A bare bar would end a table's cell, even in code or in a formula. */
function fitted(edit: Edit, { segments }: Page): Edit {
  const segment = segments.find(({ start, end }) => start <= edit.start && edit.end <= end);
  if (segment?.node.type !== 'tableRow') return edit;
  return { ...edit, text: edit.text.replace(/(?<!\\)\|/g, '\\|') };
}

function titleOf(edits: readonly Edit[], text: string): Message {
  if (edits.length !== 1) return { key: 'quickFix.correct' };
  const { start, end, text: written } = edits[0]!;
  const [old, replacement] = [oneLine(text.slice(start, end)), oneLine(written)];
  if (old === replacement) return { key: 'quickFix.correct' };
  if (old === '') return { key: 'quickFix.insert', values: { replacement } };
  if (replacement === '') return { key: 'quickFix.remove', values: { old } };
  return { key: 'quickFix.replace', values: { old, replacement } };
}

function oneLine(text: string): string {
  return excerpt(text.replace(/\s+/g, ' ').trim());
}
