import type { FileIssue } from '@payoffwiki/messages';

/** What a file holds. Where the file is absent or wrong, `value` is the default. */
export interface Loaded<Value> {
  readonly value: Value;
  readonly issues: readonly FileIssue[];
}
