import { Rational, type GameType, type TypeMismatch } from '@payoffwiki/solver';
import { CannotJudge } from '../../cannot-judge.ts';
import type { Judge, Question } from '../../judge.ts';
import type { Reason } from '../../reason.ts';

/** Past this, testing for degeneracy takes too long to be worth a hint. */
const MOST_CELLS_FOR_A_HINT = 100;

function firstType({ analysis, dominance }: Question): GameType | undefined {
  const [first] = analysis.types(dominance);
  return first;
}

export const judge: Judge<'type'> = {
  several: true,
  solve(question) {
    const name = firstType(question);
    return name ? { kind: 'type', name } : { kind: 'none' };
  },
  suggest: (question) =>
    question.game.payoffs[0]!.length <= MOST_CELLS_FOR_A_HINT ? judge.solve(question) : undefined,
  refute(written, question) {
    if (written.kind !== 'type') return firstType(question) && { kind: 'differs' };
    const mismatch = question.analysis.typeMismatch(written.name, question.dominance);
    return mismatch && reasonOf(mismatch, written.name, question);
  },
};

function reasonOf(mismatch: TypeMismatch, type: GameType, { game }: Question): Reason {
  switch (mismatch.kind) {
    case 'needs-two-players':
    case 'needs-two-by-two': {
      const shape = game.moves.map(({ length }) => length).join('×');
      throw new CannotJudge({ key: `type.${mismatch.kind}`, values: { type, shape } });
    }
    case 'total': {
      const { outcome, total: to } = mismatch;
      if (type === 'zero-sum') return { kind: 'type.total', outcome, to };
      const from = Rational.sum(game.payoffs.map((own) => own[0]!));
      return { kind: 'type.totals', outcome: outcome.map(() => 0), from, better: outcome, to };
    }
    case 'unmirrored': {
      const { player, outcome, own, mirrored, other } = mismatch;
      return { kind: 'type.unmirrored', player, outcome, own, better: mirrored, other };
    }
    case 'no-dilemma': {
      const { player, outcome, opposite } = mismatch;
      return { kind: 'type.no-dilemma', player, outcome, better: opposite };
    }
    case 'no-dominant-move':
      return { kind: 'type.no-dominant-move', player: mismatch.player };
    case 'not-strict':
      return { kind: 'type.not-strict', player: mismatch.player, outcome: mismatch.outcome };
    default:
      return { kind: `type.${mismatch.kind}` };
  }
}
