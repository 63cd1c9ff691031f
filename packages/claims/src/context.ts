import type { Example, TreeExample } from '@payoffwiki/notation';
import type { readClaim } from '@payoffwiki/notation/internal';
import type { Analysis } from '@payoffwiki/solver';
import type { TreeAnalysis } from '@payoffwiki/solver/tree';

/** The labels and decimal mark with which the claims of one file are written. */
export type Notation = Parameters<typeof readClaim>[1];

export interface ClaimContext extends Notation {
  readonly example: Example;
  readonly analysis: Analysis;
}

export interface TreeContext extends Notation {
  readonly example: TreeExample;
  readonly analysis: TreeAnalysis;
}

export type AnyContext = ClaimContext | TreeContext;

/** A game of either kind, with the analysis of that kind. */
export type Solved =
  Pick<ClaimContext, 'example' | 'analysis'> | Pick<TreeContext, 'example' | 'analysis'>;

/** For callers that hold the two apart. The analysis must be that of the example. */
export function together(example: Solved['example'], analysis: Solved['analysis']): Solved {
  return { example, analysis } as Solved;
}

export function isTree(solved: Solved): solved is Pick<TreeContext, 'example' | 'analysis'> {
  return 'tree' in solved.example;
}
