import type { Issue } from '@payoffwiki/messages';
import type { Analysis } from '@payoffwiki/solver';
import type { Example, Labels } from '../example.ts';
import type { Problem } from '../problem.ts';
import type { Play, Relation, Statement } from './answer.ts';

/** A claim's name, but for `probability`, which is written `strategy(PLAYER, MOVE)`. */
export type ClaimKind =
  | 'value'
  | 'favours'
  | 'strategy'
  | 'probability'
  | 'saddle'
  | 'maximin'
  | 'security'
  | 'maximin-move'
  | 'minimax'
  | 'worst'
  | 'best'
  | 'dominated-by'
  | 'survivors'
  | 'best-response'
  | 'payoff'
  | 'nash'
  | 'equilibria'
  | 'pareto'
  | 'class'
  | 'correlated';

/** What stands in a claim's brackets. A part that its kind does not take is 0 or empty. */
export interface Subject {
  readonly player: number;
  readonly move: number;
  /** One for each player. In `best-response` the player's own is a placeholder. */
  readonly plays: readonly Play[];
}

export interface Claim extends Subject {
  readonly kind: ClaimKind;
  /** A minus stands in front. */
  readonly negated: boolean;
  readonly relation: Relation;
  /** Absent when the claim asks for the solver's answer. */
  readonly written: Statement | undefined;
}

/** How the claims of one file are written. */
export interface Notation {
  readonly example: { readonly game: Labels; readonly sourceLabels?: Labels | undefined };
  /** The block's own setting, if the block is in the same file as the claim. */
  readonly decimal?: Example['decimal'];
}

export interface ClaimContext extends Notation {
  readonly example: Example;
  readonly analysis: Analysis;
}

/** A claim that cannot be read or judged. It never leaves this folder, but becomes a `Problem`. */
export class ClaimFault extends Error {
  readonly offset: number;
  readonly rule: Problem['rule'];

  constructor(message: string, offset = 0, rule: Problem['rule'] = 'bad-claim') {
    super(message);
    this.offset = offset;
    this.rule = rule;
  }

  toIssue(text: string): Issue {
    const message = { key: 'unconverted', values: { text: this.message } } as const;
    return { rule: this.rule, message, start: this.offset, end: text.trimEnd().length };
  }

  toProblem(text: string): Problem {
    const lines = text.slice(0, this.offset).split(/\r\n?|\n/);
    const column = lines.at(-1)!.length + 1;
    return { line: lines.length, column, rule: this.rule, message: this.message };
  }
}
