import type { Edit, Message } from '@payoffwiki/messages';

export interface QuickFix {
  readonly kind: 'correct' | 'accept' | 'silence';
  readonly title: Message;
  /** In order. The offsets are in the file's text, without a byte-order mark. */
  readonly edits: readonly Edit[];
  /** The whole new sync record, when a paragraph is accepted. */
  readonly record?: { readonly path: string; readonly text: string };
}
