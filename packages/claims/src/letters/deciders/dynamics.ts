import { minor, minus, negate, plus, range, subsets } from '../arithmetic.ts';
import { amount, mixStatement, movesOrNone, NoAnswer, playOf } from '../decider.ts';
import type { Deciders } from '../decider.ts';
import { answers, playerVertices } from '../equilibria.ts';
import { workingIn } from '../repetition.ts';
import type { Case, Mix, Table } from '../table.ts';
import { isRoundedPlay, playIn } from '../written.ts';
import { isSymmetric } from './types.ts';

/** For shifts from `base` to two moves, the symmetric form that is positive where a shift loses. */
function lossesFrom(table: Table, base: number) {
  const gains = table.matrix(0);
  const gain = (i: number, j: number) =>
    minus(plus(gains[i]![j]!, gains[base]![base]!), plus(gains[i]![base]!, gains[base]![j]!));
  return table.once(`losses ${base}`, () =>
    gains.map((_, i) => gains.map((_, j) => negate(plus(gain(i, j), gain(j, i))))),
  );
}

/**
 * Maynard Smith's second condition, for a mix that is a best reply to itself: every shift towards
 * other best replies must lose. Among the moves in use that is positive definiteness. A shift can
 * only add to the others, so there it is strict copositivity, by Cottle, Habetler and Lemke's test.
 */
function resistsInvasion(
  at: Case,
  support: readonly number[],
  replies: readonly number[],
): boolean {
  const [base, ...used] = support;
  const losses = lossesFrom(at.table, base!);
  const isPositive = (moves: number[]) => at.signs.of(minor(losses, moves, moves)) > 0;
  if (!used.every((_, last) => isPositive(used.slice(0, last + 1)))) return false;
  const unused = replies.filter((move) => !support.includes(move));
  return range(unused.length).every((last) =>
    subsets(unused, last + 1).every((added) => {
      const moves = [...used, ...added];
      const cofactor = (i: number, j: number) => {
        const part = minor(losses, moves.toSpliced(i, 1), moves.toSpliced(j, 1));
        return (i + j) % 2 === 0 ? part : negate(part);
      };
      const places = added.map((_, place) => used.length + place);
      return (
        isPositive(moves) ||
        places.some((i) => places.some((j) => at.signs.of(cofactor(i, j)) <= 0))
      );
    }),
  );
}

function requireSymmetric(at: Case): void {
  if (at.table.players.length > 2 || !isSymmetric(at)) throw new NoAnswer();
}

/** A stable mix is the only one with its moves and its best replies, so it is a vertex. */
function stableMixes(at: Case): Mix[] {
  return playerVertices(at, 0)
    .filter(
      (vertex) => answers(vertex, vertex) && resistsInvasion(at, vertex.support, vertex.replies),
    )
    .map((vertex) => vertex.mix());
}

export const deciders: Deciders = {
  ess: {
    solve({ at }) {
      requireSymmetric(at);
      const [mix] = stableMixes(at);
      const play = mix && playOf(mix);
      return play && 'mix' in play ? mixStatement(mix) : movesOrNone(0, play ? [play.move] : []);
    },
    holds(answer, { at, written }) {
      requireSymmetric(at);
      if (answer.kind !== 'numbers' && answer.kind !== 'moves') return stableMixes(at).length === 0;
      const play = playIn(answer);
      if (isRoundedPlay(play)) return stableMixes(at).some((mix) => written.isPlay(play, mix));
      const mix = written.mix(play, 0);
      if (!at.isDistribution(mix) || !at.isBestReply(0, mix, [mix, mix])) return false;
      const [moves, gains] = [at.table.moves[0]!, at.table.moveGains(0, [mix, mix])];
      return resistsInvasion(
        at,
        moves.filter((move) => at.signs.of(mix[move]!) > 0),
        moves.filter((move) => at.isLargest(gains[move]!, gains)),
      );
    },
  },
  threshold: {
    solve({ at, plays }) {
      const working = workingIn(at, plays);
      if (!working) throw new NoAnswer();
      return working.least ? amount(working.least) : { kind: 'none' };
    },
  },
};
