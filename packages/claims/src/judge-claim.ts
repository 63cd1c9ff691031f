import type { Issue } from '@payoffwiki/messages';
import type { AnyExample } from '@payoffwiki/notation';
import type { Claim } from '@payoffwiki/notation/internal';
import { OutOfBudget } from '@payoffwiki/solver';
import type { Answer, Statement } from './answer.ts';
import { CannotJudge, issueOf } from './cannot-judge.ts';
import { firstFailure } from './chain.ts';
import { comparisonVerdict, isComparison } from './compare.ts';
import { together, type AnyContext, type Solved } from './context.ts';
import type { AnyJudge, AnyQuestion } from './judge.ts';
import { kindOf } from './kind.ts';
import { readWhole, type Reading } from './parse-claim.ts';
import { present } from './present.ts';
import type { Reason } from './reason.ts';
import { wrongAnswer } from './wrong-answer.ts';

/** `error` is a claim that cannot be read or cannot be judged, and so is neither true nor false. */
export type Judgement =
  | {
      readonly status: 'right';
      readonly claim: Claim;
      readonly answer: Answer;
      readonly issue?: undefined;
    }
  | {
      readonly status: 'wrong';
      readonly claim: Claim;
      /** As written. */
      readonly answer: Answer;
      readonly reason: Reason;
      /** An exact right answer, unless it would take a long search. */
      readonly right: Answer | undefined;
      readonly issue: Issue;
    }
  | { readonly status: 'error'; readonly issue: Issue };

/** `text` is the claim alone, without `payoff:`. An issue's offsets are in that text. */
export function judgeClaim(text: string, context: AnyContext): Judgement {
  try {
    const verdict = verdictOn(text, context);
    if (verdict.status !== 'right') return verdict;
    return { ...verdict, answer: { ...verdict.answer, claim: verdict.claim } };
  } catch (error) {
    return { status: 'error', issue: issueOf(error, text) };
  }
}

export type ClaimLine = AnyExample['expects'][number];

/** Judges an `expect` or `ask` line by the notation and labels of the block that it was typed in. */
export function judgeLine(
  line: ClaimLine,
  example: AnyExample,
  analysis: Solved['analysis'],
): Judgement {
  return judgeClaim(line.text, contextOf(line, example, analysis));
}

export function contextOf(
  line: ClaimLine,
  example: AnyExample,
  analysis: Solved['analysis'],
): AnyContext {
  const labels = line.inherited ? example.sourceLabels : undefined;
  const typedIn = labels
    ? { ...example, game: { ...example.game, ...labels }, sourceLabels: undefined }
    : example;
  return { ...together(typedIn as AnyExample, analysis), decimal: line.decimal };
}

function verdictOn(
  text: string,
  context: AnyContext,
  reading = readWhole(text, context),
): Judgement {
  const { example } = context;
  const { claim, parts } = reading;
  const { relation, written, restated } = claim;
  const kind = kindOf(example);
  const plainJudge = (plain: Reading, numbers: AnyContext) => verdictOn(text, numbers, plain);
  const withLetters = kind.verdictWithLetters(text, reading, context, plainJudge);
  if (withLetters) return withLetters;
  const ask = (each: Claim) => kind.ask(each, context);
  const { judge, question } = ask(claim);
  if (isComparison(relation)) return comparisonVerdict(text, claim, ask);
  if (!written)
    return { status: 'right', claim, answer: present(judge.solve(question), claim, example) };

  const answer = { ...written, relation, computed: false, restated };
  const failure = firstFailure(claim, judge, question);
  if (!failure) return { status: 'right', claim, answer };

  const right =
    relation === '≠' ? undefined : (failure.right ?? solversAnswer(claim, judge, question));
  const place = parts[failure.index]!;
  const issue = wrongAnswer({ ...failure, text, claim, place, right }, judge, question);
  return { status: 'wrong', claim, answer, reason: failure.reason, right, issue };
}

/** Exact, whatever the block's `digits`. */
function solversAnswer(claim: Claim, judge: AnyJudge, question: AnyQuestion): Answer | undefined {
  let solved: Statement | undefined;
  try {
    solved = judge.suggest ? judge.suggest(question) : judge.solve(question);
  } catch (error) {
    // The verdict stands without it.
    if (!(error instanceof CannotJudge || error instanceof OutOfBudget)) throw error;
  }
  return solved && present(solved, claim, { ...question.example, digits: undefined });
}
