import type { Claim } from '@payoffwiki/notation/internal';
import type { Answer, Numeral, Relation, Statement } from './answer.ts';
import type { AnyJudge, AnyQuestion } from './judge.ts';
import { isRounded, mayBeEqual, mixOf, negated, numeralsIn, withSlack } from './numerals.ts';
import type { Reason } from './reason.ts';

/** A sign and an answer. `value = 20/7 ≈ 2.86` has two such parts, and most claims have one. */
export interface Part {
  readonly relation: Relation;
  readonly written: Statement;
}

export interface Failure extends Part {
  /** Which part is wrong. */
  readonly index: number;
  readonly reason: Reason;
  /** The first part, where that is exact and right, and only a later one is wrong. */
  readonly right?: Answer | undefined;
}

/**
 * Each part must be right for the game, and agree with the parts before it. The second test matters
 * where many answers are right: 1/4 and 0.5 may both be, and `= 1/4 ≈ 0.5` is still wrong.
 */
export function firstFailure(
  claim: Claim,
  judge: AnyJudge,
  question: AnyQuestion,
): Failure | undefined {
  const first = { relation: claim.relation, written: claim.written! };
  const loosened = ({ written, relation }: Part) =>
    withSlack(written, relation, claim.numbers === 'probabilities');
  const refute = (part: Part) =>
    judge.refute(claim.negated ? negated(loosened(part)) : loosened(part), question);
  const agree = (a: Part, b: Part) => sameNumbers(loosened(a), loosened(b), question);
  const isExact = (part: Part) => !isRounded(numeralsIn(loosened(part)));

  const refutation = refute(first);
  if (claim.relation === '≠')
    return refutation ? undefined : { ...first, index: 0, reason: { kind: 'denied' } };
  if (refutation) return { ...first, index: 0, reason: refutation };

  const parts: Part[] = [first, ...claim.restated];
  const judged: Part[] = [first];
  const faultOf = (part: Part, before: Part): Reason | undefined => {
    const shown: Part = { ...before, relation: '=' };
    if (part.relation === '=') {
      if (!agree(shown, part)) return { kind: 'unequal' };
      // In `≈ 0.57 = 57%` the last part is only another spelling of the rounded one.
      if (isExact(shown) && isExact(part)) return undefined;
    }
    if (!judged.every((earlier) => agree(earlier, part))) return { kind: 'misrounded' };
    judged.push(part);
    return isExact(first) ? undefined : refute(part);
  };
  for (let index = 1; index < parts.length; index++) {
    const reason = faultOf(parts[index]!, parts[index - 1]!);
    if (!reason) continue;
    const right: Answer = { ...loosened(first), relation: '=', computed: false };
    return { ...parts[index]!, index, reason, right: isExact(first) ? right : undefined };
  }
  return undefined;
}

function sameNumbers(a: Statement, b: Statement, question: AnyQuestion): boolean {
  const [left, right] = [a, b].map((statement) => numbersOf(statement, question));
  return Boolean(
    left &&
    left.length === right?.length &&
    left.every((numeral, at) => mayBeEqual(numeral, right[at]!)),
  );
}

/** A move counts as the mix that always plays it. Other answers without numbers equal no number. */
function numbersOf(statement: Statement, { example }: AnyQuestion): readonly Numeral[] | undefined {
  const countOf = (part: number) =>
    ('tree' in example ? example.tree.sets[part]!.moves : example.game.moves[part]!).length;
  if (statement.kind === 'profile') {
    const mixes = statement.plays.flatMap((play, part) => mixOf(play, countOf(part)));
    return mixes.concat(statement.beliefs?.flatMap(({ mix }) => mix) ?? []);
  }
  if (statement.kind === 'moves' && statement.moves.length === 1)
    return mixOf({ move: statement.moves[0]! }, countOf(statement.player));
  const numerals = numeralsIn(statement);
  return numerals.length > 0 ? numerals : undefined;
}
