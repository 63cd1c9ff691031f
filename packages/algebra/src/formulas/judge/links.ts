import type { Polynomial } from '../../polynomial.ts';
import { lettersOf } from '../read/expression.ts';
import { isReadable, sidesOf } from '../read/link-sides.ts';
import type { Reading } from '../read/readings.ts';
import type { Link } from '../read/statements.ts';
import { areFarApart, judgeArithmetic, judgeRemainders } from './arithmetic.ts';
import { holdsForBits, isOtherNotation } from './conventions.ts';
import { judgeEquation } from './rewriting.ts';
import { underAllReadings, type Verdict } from './verdict.ts';

export interface LinkContext {
  readonly variables: ReadonlySet<string>;
  readonly modulus: bigint | undefined;
  /** The equations that a rewriting may use. */
  readonly given: () => readonly Polynomial[];
  /** Whether a word such as "million" follows the link. */
  readonly hasUnit: () => boolean;
}

export function judgeLink(link: Link, context: LinkContext): Verdict {
  if (!isReadable(link.left) || !isReadable(link.right) || isOtherNotation(link)) return undefined;
  return underAllReadings(context.variables, (reading) => judgeReading(link, reading, context));
}

function judgeReading(
  link: Link,
  reading: Reading,
  { modulus, given, hasUnit }: LinkContext,
): Verdict {
  const [left, right] = sidesOf(link, reading);
  const { relation, rewrites } = link;
  if (modulus) return /[=≡]/.test(relation) ? judgeRemainders(left, right, modulus) : undefined;
  if (lettersOf(left, right).length > 0)
    return relation === '=' ? judgeEquation([left, right], rewrites, given) : undefined;
  const verdict = judgeArithmetic(left, relation, right);
  if (verdict === 'right') return verdict;
  return holdsForBits(link, left, right) || (hasUnit() && areFarApart(left, right))
    ? undefined
    : verdict;
}
