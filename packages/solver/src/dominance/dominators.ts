import type { Budget } from '../budget.ts';
import { gainsOf, type Gains } from '../gains.ts';
import { outcomeOf, type Game } from '../game.ts';
import type { Comparison, DominanceKind, Domination, Remaining } from '../types/dominance.ts';
import { dot, spread } from '../vectors.ts';
import { solveZeroSum } from '../zero-sum/index.ts';
import { relationOf, type Scores } from './skyline.ts';

const STEPS_PER_DIFFERENCE = 100;

export function moveScores(gains: Gains, player: number, remaining: Remaining): Scores {
  const [ranks, stride] = [gains.ranks(player), gains.strides[player]!];
  const opposing = gains.opposing(player, remaining);
  return { width: opposing.length, at: (move, place) => ranks[opposing[place]! + move * stride]! };
}

/** The weakest relation that makes a move dominated. */
export function leastRelation(kind: DominanceKind, { keepTies }: Game): Domination['relation'] {
  if (kind !== 'weak') return 'strict';
  return keepTies ? 'weak' : 'identical';
}

export function counts(relation: Domination['relation'], kind: DominanceKind, game: Game): boolean {
  const least = leastRelation(kind, game);
  return relation === 'strict' || relation === least || least === 'identical';
}

export function dominators(
  gains: Gains,
  player: number,
  move: number,
  kind: DominanceKind,
  remaining: Remaining,
  budget: Budget,
): Domination[] {
  const scores = moveScores(gains, player, remaining);
  const pure = remaining[player]!.flatMap((by): Domination[] => {
    const relation = by === move ? undefined : relationOf(scores, by, move, budget);
    return relation && counts(relation, kind, gains.game) ? [{ player, move, by, relation }] : [];
  });
  if (pure.length > 0 || kind !== 'mixed') return pure;
  return dominatingMixes(gains, player, [move], remaining, budget);
}

/** The moves that dominate every other. There are several only where identical moves count. */
export function dominantMoves(
  gains: Gains,
  player: number,
  kind: DominanceKind,
  budget: Budget,
): number[] {
  const scores = moveScores(gains, player, gains.allMoves);
  const moves = gains.allMoves[player]!;
  const relation = (upper: number, lower: number) => relationOf(scores, upper, lower, budget);
  const leader = moves.reduce((best, move) => (relation(best, move) ? best : move));
  const isDominant = moves.every((move) => {
    const found = relation(leader, move);
    return move === leader || (found && counts(found, kind, gains.game));
  });
  return isDominant ? moves.filter((move) => relation(leader, move) === 'identical') : [];
}

/**
 * A mix dominates a move when it wins the zero-sum game of their differences. The optimal mix has
 * the widest margin, so it never uses a move that is itself strictly dominated.
 */
export function dominatingMixes(
  gains: Gains,
  player: number,
  moves: readonly number[],
  remaining: Remaining,
  budget: Budget,
): Domination[] {
  const replies = bestReplies(moveScores(gains, player, remaining), remaining[player]!);
  return moves.flatMap((move): Domination[] => {
    const rivals = remaining[player]!.filter((rival) => rival !== move);
    if (replies.has(move) || rivals.length === 0) return [];
    const [own, ...rows] = gains.matrix(player, remaining.with(player, [move, ...rivals]));
    budget.spend(STEPS_PER_DIFFERENCE * rows.length * own!.length);
    const margins = rows.map((row) => row.map((gain, place) => gain.minus(own![place]!)));
    const { value, rowMix } = solveZeroSum(margins, budget);
    if (value.sign <= 0) return [];
    return [{ player, move, by: spread(rowMix, rivals, gains.sizes[player]!), relation: 'strict' }];
  });
}

/** Nothing strictly dominates a best reply. */
function bestReplies({ width, at }: Scores, moves: readonly number[]): Set<number> {
  const replies = new Set<number>();
  for (let place = 0; place < width; place++) {
    const best = moves.reduce((most, move) => Math.max(most, at(move, place)), -Infinity);
    for (const move of moves) if (at(move, place) === best) replies.add(move);
  }
  return replies;
}

/** The entries behind a domination: one for each remaining choice of the others'. */
export function comparisons(
  game: Game,
  { player, move, by }: Domination,
  remaining: Remaining,
): Comparison[] {
  const gains = gainsOf(game);
  return gains.opposing(player, remaining).map((cell) => {
    const payoff = (own: number) => game.payoffs[player]![cell + own * gains.strides[player]!]!;
    return {
      against: outcomeOf(game, cell).with(player, move),
      dominated: payoff(move),
      dominating:
        typeof by === 'number' ? payoff(by) : dot(by, gains.allMoves[player]!.map(payoff)),
    };
  });
}
