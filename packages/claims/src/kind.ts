import type { Message } from '@payoffwiki/messages';
import type { AnyExample, BlockReading } from '@payoffwiki/notation';
import type { Claim } from '@payoffwiki/notation/internal';
import { analyse, type SolveOptions } from '@payoffwiki/solver';
import { analyseTree } from '@payoffwiki/solver/tree';
import type { Statement } from './answer.ts';
import { together, type AnyContext, type Solved } from './context.ts';
import type { Judgement } from './judge-claim.ts';
import type { AnyQuestion, JudgeOf } from './judge.ts';
import type { Reading } from './parse-claim.ts';
import { tables } from './tables/kind.ts';
import { trees } from './trees/kind.ts';

export type AnyView = AnyExample['show'][number];

/** All that differs between tables and trees, once a game is read. Each kind is given only its own games. */
export interface GameKind<Context = AnyContext, Question = AnyQuestion, View = AnyView> {
  /** What the claim asks of the game, and who decides it. */
  ask(claim: Claim, context: Context): { judge: JudgeOf<Statement, Question>; question: Question };
  /** Undefined where no letter matters, so that the claim's own judge can decide. `plainJudge` takes a game of numbers. */
  verdictWithLetters(
    text: string,
    reading: Reading,
    context: Context,
    plainJudge: (reading: Reading, context: AnyContext) => Judgement,
  ): Judgement | undefined;
  /** Why the view does not fit the game, if it does not. */
  viewMisfit(view: View, context: Context): Message | undefined;
  viewsThatFit(context: Context): View[];
}

export function kindOf(example: AnyExample): GameKind {
  return 'tree' in example ? trees : tables;
}

/** The game of a block, ready to be asked. Undefined if it could not be read. */
export function solvedOf(
  { example, tree }: Pick<BlockReading, 'example' | 'tree'>,
  options: SolveOptions = {},
): Solved | undefined {
  if (tree) return { example: tree, analysis: analyseTree(tree.tree, options) };
  return example && { example, analysis: analyse(example.game, options) };
}

/** Why the view does not fit the game, if it does not. */
export function viewMisfit<Own extends AnyExample>(
  view: Own['show'][number],
  example: Own,
  analysis: Solved['analysis'],
): Message | undefined {
  return kindOf(example).viewMisfit(view, together(example, analysis));
}

/** Every view that this game can be shown in. */
export function viewsThatFit<Own extends AnyExample>(
  example: Own,
  analysis: Solved['analysis'],
): Own['show'][number][] {
  return kindOf(example).viewsThatFit(together(example, analysis));
}
