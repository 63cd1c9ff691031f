import type { BlockReading, Problem } from '@payoffwiki/notation';
import type { Answer } from '@payoffwiki/claims';
import type { Issue, Point, Range } from '@payoffwiki/messages';
import type { Analysis } from '@payoffwiki/solver';
import type { Code, InlineCode, Nodes } from 'mdast';
import type { InlineMath, Math } from 'mdast-util-math';

export type Formula = InlineMath | Math;

export interface Block {
  readonly node: Code;
  readonly reading: BlockReading;
  /** Absent when the game could not be read. */
  readonly analysis: Analysis | undefined;
}

/** A claim as it stands within a piece of code or a formula. */
export interface ClaimText {
  /** Without the `payoff:` prefix. */
  readonly text: string;
  /** The block that it names, if it names one. */
  readonly id: string | undefined;
  /** The span of `text`. */
  readonly start: number;
  readonly end: number;
}

/** Here the span, the line and the column are those of the file. */
export interface Claim extends ClaimText, Point {
  readonly node: InlineCode | Formula;
  /** The whole claim within `node.value`: in a formula, its `\payoff{…}`. */
  readonly inNode: Range;
  readonly block: Block | undefined;
  /** Absent when the claim is wrong or could not be judged. */
  readonly answer: Answer | undefined;
}

/** An error, at its place in the file. */
export interface Fault extends Point {
  readonly rule: Problem['rule'] | 'bad-math';
  readonly message: string;
  readonly node: Nodes;
}

/** A page's games and claims, judged. Each list is in reading order. */
export interface Examination {
  readonly blocks: readonly Block[];
  readonly claims: readonly Claim[];
  /** Errors and warnings. Their offsets are those of the file. */
  readonly issues: readonly Issue[];
  /** The same issues, by the node that holds them. */
  readonly issuesAt: ReadonlyMap<Nodes, readonly Issue[]>;
  readonly problems: readonly Fault[];
}
