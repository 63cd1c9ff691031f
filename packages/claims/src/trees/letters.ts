import { CannotJudge } from '../cannot-judge.ts';
import type { TreeContext } from '../context.ts';
import { hasLetters } from '../expressions.ts';
import type { Reading } from '../parse-claim.ts';

export function verdictWithLetters({ claim }: Reading, { example }: TreeContext): undefined {
  if (hasLetters(claim) || example.letters?.free.length)
    throw new CannotJudge({ key: 'refused.letters' });
  return undefined;
}
