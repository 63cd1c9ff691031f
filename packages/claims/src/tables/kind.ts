import type { View } from '@payoffwiki/notation';
import type { ClaimContext } from '../context.ts';
import { hasLetters } from '../expressions.ts';
import { isComparison } from '../compare.ts';
import type { Question } from '../judge.ts';
import type { GameKind } from '../kind.ts';
import { letteredTable } from '../letters/lettered-table.ts';
import { verdictWithLetters } from '../letters/verdict.ts';
import { viewMisfit, viewsThatFit } from './fit.ts';
import { verdictInLetters } from './in-letters/verdict.ts';
import { judgeOf } from './index.ts';

export const tables: GameKind<ClaimContext, Question, View> = {
  ask({ kind, player, move, plays }, context) {
    const { game, dominance } = context.example;
    return { judge: judgeOf(kind), question: { ...context, game, dominance, player, move, plays } };
  },
  verdictWithLetters(text, reading, context, plainJudge) {
    const { letters } = context.example;
    if (letters)
      return verdictWithLetters(
        text,
        reading,
        context,
        letteredTable(context, letters),
        plainJudge,
      );
    const { claim } = reading;
    if (!hasLetters(claim) || isComparison(claim.relation)) return undefined;
    return verdictInLetters(text, reading, tables.ask(claim, context).question);
  },
  viewMisfit: (view, { example, analysis }) => viewMisfit(view, example, analysis),
  viewsThatFit: ({ example, analysis }) => viewsThatFit(example, analysis),
};
