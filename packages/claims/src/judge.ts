import type { Message } from '@payoffwiki/messages';
import type { Claim } from '@payoffwiki/notation/internal';
import type { Game } from '@payoffwiki/solver';
import type { Statement } from './answer.ts';
import type { CannotJudge } from './cannot-judge.ts';
import type { ClaimContext } from './context.ts';
import type { Exact } from './exact.ts';
import type { Reason } from './reason.ts';
import type { TreeQuestion } from './trees/question.ts';

/** What a claim asks, and of which game. */
export interface Question extends ClaimContext, Pick<Claim, 'player' | 'move' | 'plays'> {
  readonly game: Game;
  readonly dominance: ClaimContext['example']['dominance'];
}

export type AnyQuestion = Question | TreeQuestion;

export type AnyJudge = JudgeOf<Statement, AnyQuestion>;

/** The lowest and the highest right answer. */
export interface Extent {
  readonly low: Exact;
  readonly high: Exact;
  /** Why there may be right answers beyond them. */
  readonly unsure?: CannotJudge | undefined;
}

/** Decides one kind of claim. `solve` and `refute` throw `CannotJudge` where they cannot tell. */
export type Judge<Kind extends Claim['kind'] = Claim['kind']> = JudgeOf<
  NonNullable<Claim<Kind>['written']>
>;

export interface JudgeOf<Written, Asked = Question> {
  /** More than one answer can be right. */
  readonly several?: boolean;
  solve(question: Asked): Statement;
  /** A right answer for a message, where `solve` can cost far more than the verdict did. */
  suggest?(question: Asked): Statement | undefined;
  /** Undefined when the answer is right. Only a number that may be rounded has a `unit`. */
  refute(written: Written, question: Asked): Reason | undefined;
  /** For comparisons, where several numbers can be right. Without it, `solve` gives the only one. */
  range?(question: Asked): Extent;
  /** What an author is shown where the reason is only that the answer `differs`. */
  evidence?(question: Asked): Message;
}
