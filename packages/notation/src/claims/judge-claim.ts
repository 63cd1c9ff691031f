import type { Issue } from '@payoffwiki/messages';
import { OutOfBudget } from '@payoffwiki/solver';
import type { Problem } from '../problem.ts';
import type { Answer, Statement } from './answer.ts';
import { ClaimFault, type Claim, type ClaimContext } from './claim.ts';
import type { Definition, Question } from './kinds/definition.ts';
import { RAISE_BUDGET } from './kinds/equilibria.ts';
import { DEFINITIONS } from './kinds/index.ts';
import { mapNumerals, negate, withSlack } from './numerals.ts';
import { readClaim } from './parse-claim.ts';
import { present } from './present.ts';
import type { Reason } from './reason.ts';
import { wrongAnswerMessage } from './wrong-answer.ts';

/** `error` is a claim that cannot be read or cannot be judged, and so is neither true nor false. */
export type Judgement =
  | {
      readonly status: 'right';
      readonly claim: Claim;
      readonly answer: Answer;
      readonly problem?: undefined;
      readonly issue?: undefined;
    }
  | {
      readonly status: 'wrong';
      readonly claim: Claim;
      /** As written. */
      readonly answer: Answer;
      readonly reason: Reason;
      /** The solver's exact answer, unless it would take a long search. */
      readonly right: Answer | undefined;
      readonly problem: Problem;
      readonly issue: Issue;
    }
  | { readonly status: 'error'; readonly problem: Problem; readonly issue: Issue };

export function judgeClaim(text: string, context: ClaimContext): Judgement {
  try {
    const { example, decimal } = context;
    return judge(text, readClaim(text, { example, decimal, tokens: [] }), context);
  } catch (error) {
    const fault = faultOf(error);
    return { status: 'error', problem: fault.toProblem(text), issue: fault.toIssue(text) };
  }
}

function judge(text: string, claim: Claim, context: ClaimContext): Judgement {
  const { example, analysis } = context;
  const { relation, written } = claim;
  const definition = DEFINITIONS[claim.kind];
  const question = { ...claim, analysis, game: example.game, dominance: example.dominance };
  if (!written)
    return { status: 'right', claim, answer: present(definition.solve(question), claim, example) };

  const signed = claim.negated ? mapNumerals(written, negate) : written;
  const refutation = definition.refute(
    withSlack(signed, relation, definition.numbers === 'probabilities'),
    question,
  );
  const denial: Reason | undefined = refutation ? undefined : { kind: 'denied' };
  const reason = relation === '≠' ? denial : refutation;
  const answer = { ...written, relation, computed: false };
  if (!reason) return { status: 'right', claim, answer };

  const solved = relation === '≠' ? undefined : suggestion(definition, question);
  const right = solved && present(solved, claim, { ...example, digits: undefined });
  const message = wrongAnswerMessage({ text, claim, written, reason, right }, context);
  const fault = new ClaimFault(message, text.search(/\S/), 'wrong-answer');
  const [problem, issue] = [fault.toProblem(text), fault.toIssue(text)];
  return { status: 'wrong', claim, answer, reason, right, problem, issue };
}

function suggestion(definition: Definition, question: Question): Statement | undefined {
  try {
    return definition.suggest ? definition.suggest(question) : definition.solve(question);
  } catch (error) {
    // The verdict stands without it.
    if (error instanceof ClaimFault || error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

function faultOf(error: unknown): ClaimFault {
  if (error instanceof ClaimFault) return error;
  if (!(error instanceof OutOfBudget)) throw error;
  const steps = error.budget.toLocaleString('en');
  const message = `This cannot be judged, since the solver ran out of its ${steps}-step budget. ${RAISE_BUDGET}`;
  return new ClaimFault(message, 0, 'too-large');
}
