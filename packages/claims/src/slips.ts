import type { Claim } from '@payoffwiki/notation/internal';
import type { Relation, Statement } from './answer.ts';
import type { Part } from './chain.ts';
import { exactOf, negated, numeralsIn, standsFor, withSlack } from './numerals.ts';

export type Slip =
  'claim.needsApprox' | 'claim.certainIsExact' | 'claim.dropMinus' | 'claim.addMinus';

/** Whether each number written stands for the one in the same place of the right answer. */
export function fits(
  { written, relation }: Part,
  right: Statement,
  probabilities: boolean,
): boolean {
  const typed = numeralsIn(withSlack(written, relation, probabilities));
  const rights = numeralsIn(right).map(exactOf);
  return typed.length === rights.length && typed.every((each, at) => standsFor(each, rights[at]!));
}

/** Names the slip, where the answer written is right but for it. */
export function slipIn(part: Part, claim: Claim, right: Statement): Slip | undefined {
  const { written, relation } = part;
  const typed = numeralsIn(written);
  if (!claim.numbers || typed.length === 0) return undefined;
  const probabilities = claim.numbers === 'probabilities';
  const hasDigits = typed.some(({ spelling }) => spelling);
  const under = (other: Relation) => ({ written, relation: other });
  if (relation === '=' && hasDigits && fits(under('≈'), right, probabilities))
    return 'claim.needsApprox';
  if (probabilities)
    return hasDigits && fits(part, right, false) ? 'claim.certainIsExact' : undefined;
  if (!fits({ written: negated(written), relation }, right, false)) return undefined;
  return claim.negated ? 'claim.dropMinus' : 'claim.addMinus';
}
