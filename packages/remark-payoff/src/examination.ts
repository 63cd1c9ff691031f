import type { Answer, Solved } from '@payoffwiki/claims';
import type { Issue, Range } from '@payoffwiki/messages';
import type { BlockReading } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';
import type { Code, Html, InlineCode, Nodes } from 'mdast';
import type { InlineMath, Math } from 'mdast-util-math';
import type { Outline } from './textbook/outline.ts';

/** A `math` fence is a formula too, as on GitHub. */
export type Formula = InlineMath | Math | (Code & { lang: 'math' });

export interface Block {
  readonly node: Code;
  readonly reading: BlockReading;
  /** The table or tree, with its analysis. Absent when the game could not be read. */
  readonly solved: Solved | undefined;
  /** The same analysis, if the game is a table. */
  readonly analysis: Analysis | undefined;
}

/** A claim as it stands within a piece of code, a formula or a comment. The range is that of `text`. */
export interface ClaimText extends Range {
  /** Without the `payoff:` prefix. */
  readonly text: string;
  /** The block that it names, if it names one. */
  readonly id: string | undefined;
  /** The whole claim within its node's value: in a formula, its `\payoff{…}`. */
  readonly inNode: Range;
}

/** Here the range of `text` is in the file. */
export interface Claim extends ClaimText {
  /** Raw HTML holds `<!-- expect CLAIM -->`, which the page does not show. */
  readonly node: InlineCode | Formula | Html;
  readonly block: Block | undefined;
  /** Absent when the claim is wrong or could not be judged. */
  readonly answer: Answer | undefined;
  /** What the page shows in place of an `=` beside the claim that would be false. The range is in the node's value. */
  readonly sign?: Range & { readonly text: string };
}

/** An issue with the node that holds it, where a preview shows it. */
export interface NodeIssue extends Issue {
  readonly node: Nodes;
}

/** A page's games and claims, judged. Each list is in reading order. */
export interface Examination {
  readonly blocks: readonly Block[];
  readonly claims: readonly Claim[];
  /** The numbers in formulas on which `wrong-math` gave a verdict. */
  readonly judged: readonly Range[];
  /** What it numbers, names and cites. Absent unless the option `textbook` asked for it. */
  readonly outline?: Outline | undefined;
  /** Errors and warnings. Their offsets are those of the file. */
  readonly issues: readonly Issue[];
  /** The same issues, by the node that holds them. */
  readonly issuesAt: ReadonlyMap<Nodes, readonly Issue[]>;
}
