import { dot, minus, ONE } from '../arithmetic.ts';
import { mixStatement, movesOrNone, type Deciders, type Inquiry } from '../decider.ts';
import { dominates, dominatorsOf, endsOf, isAhead, kindOf } from '../dominance.ts';

function isDominant(move: number, inquiry: Inquiry): boolean {
  const { at, player } = inquiry;
  return at.table.moves[player]!.every(
    (other) => other === move || dominates(at, player, move, other, kindOf(inquiry)),
  );
}

const dominantMoves = (inquiry: Inquiry) =>
  inquiry.at.table.moves[inquiry.player]!.filter((move) => isDominant(move, inquiry));

export const deciders: Deciders = {
  'dominated-by': {
    solve(inquiry) {
      const { at, player, move } = inquiry;
      const [by] = dominatorsOf(at, player, move, kindOf(inquiry));
      if (by === undefined) return { kind: 'none' };
      return typeof by === 'number' ? movesOrNone(player, [by]) : mixStatement(by);
    },
    holds(answer, inquiry) {
      const { at, player, move, written } = inquiry;
      const kind = kindOf(inquiry);
      if (answer.kind === 'moves')
        return answer.moves.every((by) => dominates(at, player, by, move, kind));
      if (answer.kind !== 'numbers') return dominatorsOf(at, player, move, kind).length === 0;
      const mix = written.exact(answer.numbers);
      if (!at.isDistribution(mix) || at.equal(mix[move]!, ONE)) return false;
      const rows = at.table.matrix(player);
      const leads = rows[move]!.map((own, cell) =>
        minus(
          dot(
            mix,
            rows.map((row) => row[cell]!),
          ),
          own,
        ),
      );
      return isAhead(at, leads, kind);
    },
  },
  dominant: {
    solve: (inquiry) => movesOrNone(inquiry.player, dominantMoves(inquiry)),
    holds: (answer, inquiry) =>
      answer.kind === 'moves'
        ? answer.moves.every((move) => isDominant(move, inquiry))
        : dominantMoves(inquiry).length === 0,
  },
  survivors: {
    solve(inquiry) {
      const [left] = endsOf(inquiry.at, kindOf(inquiry));
      return movesOrNone(inquiry.player, left![inquiry.player]!);
    },
    holds({ moves }, inquiry) {
      const wanted = [...new Set(moves)].sort((a, b) => a - b).join();
      return endsOf(inquiry.at, kindOf(inquiry)).some(
        (left) => left[inquiry.player]!.join() === wanted,
      );
    },
  },
};
