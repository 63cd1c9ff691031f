import type { Notation } from '../claim.ts';
import type { Numeral } from '../statement.ts';
import type { Span } from './span.ts';

/** A part of a claim that another file may have to write differently. */
export type Token = { readonly span: Span } & (
  | { readonly type: 'name'; readonly player: number; readonly move?: number }
  | { readonly type: 'number'; readonly numeral: Numeral }
  | { readonly type: 'expression' }
  /** Between two numbers. */
  | { readonly type: 'separator' }
);

/** Works out a number with square roots in it. Undefined if the text is no such number. */
export type ReadRoots = (text: string) => Numeral | undefined;

export interface Reader extends Notation {
  readonly readRoots: ReadRoots;
  /** Within the claim's brackets, where a mix may bring in letters of its own. */
  readonly isInQuestion?: boolean;
  /** Grows as the claim is read. */
  readonly tokens: Token[];
}
