import type { Judge, Question } from '../../judge.ts';
import type { Reason } from '../../reason.ts';
import { counterexample } from '../domination.ts';

function dominantOf({ analysis, player, dominance }: Question): readonly number[] {
  return analysis.dominantMoves(player, dominance);
}

export const judge: Judge<'dominant'> = {
  solve(question) {
    const moves = dominantOf(question);
    return moves.length > 0 ? { kind: 'moves', player: question.player, moves } : { kind: 'none' };
  },
  refute(written, question) {
    const dominant = dominantOf(question);
    if (written.kind === 'none') {
      const [move] = dominant;
      return move === undefined ? undefined : { kind: 'dominant', player: question.player, move };
    }
    const stray = written.moves.find((move) => !dominant.includes(move));
    return stray === undefined ? undefined : undominatedRival(stray, question);
  },
};

function undominatedRival(claimed: number, question: Question): Reason {
  for (const move of question.game.moves[question.player]!.keys()) {
    const reason = move !== claimed && counterexample(claimed, { ...question, move });
    if (reason) return reason;
  }
  return { kind: 'differs' };
}
