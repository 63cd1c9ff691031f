import type { Example } from '@payoffwiki/notation';
import type { readClaim } from '@payoffwiki/notation/internal';
import type { Analysis } from '@payoffwiki/solver';

/** The labels and decimal mark with which the claims of one file are written. */
export type Notation = Parameters<typeof readClaim>[1];

export interface ClaimContext extends Notation {
  readonly example: Example;
  readonly analysis: Analysis;
}
