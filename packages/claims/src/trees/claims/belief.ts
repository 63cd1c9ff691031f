import { excerpt } from '@payoffwiki/messages';
import type { Stated } from '../../answer.ts';
import { CannotJudge } from '../../cannot-judge.ts';
import type { Exact } from '../../exact.ts';
import { numeralOf, standsFor } from '../../numerals.ts';
import { behaviourOf, testsOf } from '../profiles.ts';
import type { TreeJudge, TreeQuestion } from '../question.ts';

function beliefOf({ example: { tree }, set, plays }: TreeQuestion): readonly Exact[] {
  const belief = testsOf(tree, behaviourOf(plays, tree)).belief(set);
  if (belief) return belief;
  const values = { name: excerpt(tree.sets[set]!.name ?? '') };
  throw new CannotJudge({ key: 'strategy.unreached', values });
}

export const judge: TreeJudge<Stated<'numbers'>> = {
  solve: (question) => ({ kind: 'numbers', numbers: beliefOf(question).map(numeralOf) }),
  refute({ numbers }, question) {
    const isRight = beliefOf(question).every((share, node) => standsFor(numbers[node]!, share));
    return isRight ? undefined : { kind: 'differs' };
  },
};
