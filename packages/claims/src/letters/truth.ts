import type { Quotient, Signs, Values } from '@payoffwiki/algebra';
import type { Claim } from '@payoffwiki/notation/internal';
import type { Numeral, Relation, Statement } from '../answer.ts';
import { CannotJudge } from '../cannot-judge.ts';
import type { Solved } from '../context.ts';
import { hasDots, isRounded, mapNumerals, numeralsIn, withSlack } from '../numerals.ts';
import { negate, numeralFor } from './arithmetic.ts';
import { NeedsNumbers, NoAnswer, type Decider, type Reader, type Span } from './decider.ts';
import type { Allowed } from './survey.ts';
import { DividesByZero } from './written.ts';

const TRUE_FOR: Partial<Record<Relation, readonly number[]>> = {
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [1, 0],
};

/** A decider, and what it is asked. */
type Asked = [Decider<Statement, Reader>, Reader];

/** What is the same in every case. */
export interface Setting {
  ask(claim: Claim, signs: Signs): Asked;
}

/** What it takes to judge claims about a table or a tree with letters. */
export interface LetteredGame {
  readonly letters: Allowed;
  /** `values` are those of the letters that are not free. */
  settingFor(values: Values): Setting;
  /** The game of numbers at these values of all its letters. */
  solvedAt(values: Values): Solved;
}

export type Truth = 'true' | 'false' | 'no-answer' | 'needs-numbers';

/** Runs a decider, and names what stopped it. */
export function attempt<Result>(work: () => Result): Result | Exclude<Truth, 'true'> {
  try {
    return work();
  } catch (error) {
    if (error instanceof DividesByZero) return 'false';
    if (error instanceof NoAnswer) return 'no-answer';
    if (error instanceof NeedsNumbers) return 'needs-numbers';
    throw error;
  }
}

/** The same, with the claim's minus applied. */
function signed(claim: Claim, [decider, inquiry]: Asked): Asked {
  if (!claim.negated) return [decider, inquiry];
  const opposite = (numeral: Numeral) => numeralFor(negate(inquiry.written.value(numeral)));
  const spans = () =>
    decider.spans!(inquiry).map(([low, high]): Span => [negate(high), negate(low)]);
  return [
    { solve: () => mapNumerals(decider.solve(inquiry), opposite), ...(decider.spans && { spans }) },
    inquiry,
  ];
}

/** The solver's answer in one case. */
export function solveIn(claim: Claim, signs: Signs, setting: Setting): Statement {
  const [decider, inquiry] = signed(claim, setting.ask(claim, signs));
  return decider.solve(inquiry);
}

/** A test of the claim, to be run in each case. */
export function truthOf(claim: Claim, setting: Setting): (signs: Signs) => Truth {
  const { relation, written, restated, numbers } = claim;
  if (TRUE_FOR[relation])
    return (signs) => attempt(() => (compares(claim, signs, setting) ? 'true' : 'false'));
  const answers = [{ relation, written: written! }, ...restated].map((part) =>
    withSlack(part.written, part.relation, numbers === 'probabilities'),
  );
  const exact = answers.find((answer) => !isRounded(numeralsIn(answer)));
  return (signs) =>
    attempt(() => {
      const [decider, inquiry] = signed(claim, setting.ask(claim, signs));
      // Where many answers are right, a restated one must still be the same one.
      const agrees = (answer: Statement) =>
        !exact || answer === exact || inquiry.written.isSame(answer, exact);
      const isRight = answers.every((answer) => holds(answer, decider, inquiry) && agrees(answer));
      return isRight === (relation === '≠') ? 'false' : 'true';
    });
}

function holds(answer: Statement, decider: Asked[0], inquiry: Reader): boolean {
  if (decider.holds) return decider.holds(answer, inquiry);
  if (decider.spans && answer.kind === 'number')
    return decider.spans(inquiry).some((span) => inquiry.written.meets(answer.number, span));
  return inquiry.written.isSame(answer, decider.solve(inquiry));
}

type Amount = Quotient | 'infinite';

function amountsOf([decider, inquiry]: Asked): Amount[] {
  if (decider.spans) return decider.spans(inquiry).flat();
  const solved = decider.solve(inquiry);
  if (solved.kind === 'number') return [inquiry.written.value(solved.number)];
  if (solved.kind === 'infinite') return ['infinite'];
  throw new NoAnswer();
}

/** Where several numbers are right, one must make it true. With several on both sides, all must. */
function compares(claim: Claim, signs: Signs, setting: Setting): boolean {
  const { against, written, relation } = claim;
  const own = signed(claim, setting.ask(claim, signs));
  const { at, written: reader } = own[1];
  const isTrue = (order: number) => TRUE_FOR[relation]!.includes(order);
  const order = (a: Amount, b: Amount) =>
    a === 'infinite' || b === 'infinite'
      ? +(a === 'infinite') - +(b === 'infinite')
      : at.compare(a, b);
  const left = amountsOf(own);
  if (written?.kind === 'number') {
    if (hasDots(written)) throw new CannotJudge({ key: 'compare.inexact' });
    return left.some((each) =>
      isTrue(each === 'infinite' ? 1 : reader.compare(each, written.number)),
    );
  }
  if (!against && written?.kind !== 'infinite') throw new NoAnswer();
  const right = against
    ? amountsOf(signed(against, setting.ask(against, signs)))
    : ['infinite' as const];
  const results = left.flatMap((a) => right.map((b) => isTrue(order(a, b))));
  const varies = (side: Amount[]) => side.some((each) => order(each, side[0]!) !== 0);
  if (results.includes(true) && results.includes(false) && varies(left) && varies(right))
    throw new NoAnswer();
  return results.includes(true);
}
