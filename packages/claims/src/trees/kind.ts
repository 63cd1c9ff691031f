import type { TreeView } from '@payoffwiki/notation';
import { Refused } from '@payoffwiki/solver/tree';
import type { Statement } from '../answer.ts';
import { CannotJudge } from '../cannot-judge.ts';
import type { TreeContext } from '../context.ts';
import { hasLetters } from '../expressions.ts';
import type { GameKind } from '../kind.ts';
import { verdictWithLetters } from '../letters/verdict.ts';
import { viewMisfit, viewsThatFit } from './fit.ts';
import { letteredTree } from './letters.ts';
import type { TreeJudge, TreeQuestion } from './question.ts';
import { beliefNeeded, refusalMessage } from './refusal.ts';

const JUDGES = import.meta.glob<TreeJudge>('./claims/*.ts', { eager: true, import: 'judge' });

export const trees: GameKind<TreeContext, TreeQuestion, TreeView> = {
  ask({ kind, relation, player, set = 0, plays }, context) {
    const judge = JUDGES[`./claims/${kind.replace(/^tree-/, '')}.ts`]!;
    const guarded = {
      ...judge,
      solve: (question: TreeQuestion) => unlessRefused(context, () => judge.solve(question)),
      refute(written: Statement, question: TreeQuestion) {
        const reason = unlessRefused(context, () => judge.refute(written, question));
        if (relation === '≠' && reason?.kind === 'in-tree' && reason.cause.kind === 'no-belief')
          throw beliefNeeded(reason.cause.set, context.example.tree);
        return reason;
      },
    };
    return { judge: guarded, question: { ...context, player, set, plays } };
  },
  verdictWithLetters(text, reading, context, plainJudge) {
    if (!context.example.letters && !hasLetters(reading.claim)) return undefined;
    return unlessRefused(context, () =>
      verdictWithLetters(text, reading, context, letteredTree(context), plainJudge),
    );
  },
  viewMisfit,
  viewsThatFit,
};

/** A question that does not fit the tree leaves the claim neither true nor false. */
function unlessRefused<Result>({ example }: TreeContext, ask: () => Result): Result {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const rule = error.refusal.needs === 'smaller-table' ? 'too-large' : 'bad-claim';
    throw new CannotJudge(refusalMessage(error.refusal, example), rule);
  }
}
