import type { Budget } from '../budget.ts';
import { gainsOf, type Gains } from '../gains.ts';
import { STEPS_PER_KEPT_BYTE } from '../linear/integers.ts';
import type { Analysis } from '../types/analysis.ts';
import type { DominanceKind, Remaining } from '../types/dominance.ts';
import { counts, moveScores } from './dominators.ts';
import { reduce } from './reduction.ts';
import { relationOf } from './skyline.ts';

interface Wanted {
  readonly player: number;
  readonly moves: ReadonlySet<number>;
}

/**
 * Strict dominance ends alike in every order. Under weak dominance, "never worse" still holds once
 * other moves are gone, so two removals commute unless they are of twins: moves that pay their
 * player alike. In a constant-sum game twins pay the opponent alike too, so removing all that can
 * go, except the wanted moves, succeeds if any order does. Elsewhere the choice of twin matters.
 * Where ties are kept, any removal can turn a domination into a tie, so every order is tried.
 */
export function canSurvive(
  analysis: Analysis,
  player: number,
  moves: readonly number[],
  kind: DominanceKind,
  budget: Budget,
): boolean {
  const [gains, wanted] = [gainsOf(analysis.game), { player, moves: new Set(moves) }];
  if (leavesJust(analysis.reduction(kind).survivors, wanted)) return true;
  if (kind !== 'weak') return false;
  const keepsWanted = (left: Remaining) => moves.every((move) => left[player]!.includes(move));
  const search = () => searchOrders(gains, (left) => leavesJust(left, wanted), budget, keepsWanted);
  if (analysis.game.keepTies) return search();
  const start = reduce(gains, kind, budget, { spared: wanted }).survivors;
  if (leavesJust(start, wanted) && reduce(gains, kind, budget, { start }).rounds.length === 0)
    return true;
  return !analysis.constantSum() && search();
}

/** Whether some order of reduction leaves one outcome. The order matters only as for `canSurvive`. */
export function canSolve(analysis: Analysis, kind: DominanceKind, budget: Budget): boolean {
  const isSolved = (left: Remaining) => left.every(({ length }) => length === 1);
  if (isSolved(analysis.reduction(kind).survivors)) return true;
  const orderMatters = kind === 'weak' && (analysis.game.keepTies || !analysis.constantSum());
  // The outcome that is left is always an equilibrium.
  const holdsEquilibrium = (left: Remaining) =>
    analysis
      .pureEquilibria()
      .some((outcome) => outcome.every((move, player) => left[player]!.includes(move)));
  return orderMatters && searchOrders(gainsOf(analysis.game), isSolved, budget, holdsEquilibrium);
}

function leavesJust(remaining: Remaining, { player, moves }: Wanted): boolean {
  return (
    remaining[player]!.length === moves.size && remaining[player]!.every((move) => moves.has(move))
  );
}

/** Depth first. Unless ties are kept, a strictly dominated move loses nothing by going at once. */
function searchOrders(
  gains: Gains,
  isGoal: (left: Remaining) => boolean,
  budget: Budget,
  mayLeadThere: (left: Remaining) => boolean,
): boolean {
  const { keepTies } = gains.game;
  const seen = new Set<string>();
  const pending = [gains.allMoves];
  for (let start = pending.pop(); start; start = pending.pop()) {
    const left: Remaining = keepTies ? start : reduce(gains, 'strict', budget, { start }).survivors;
    if (!mayLeadThere(left)) continue;
    const next = singleRemovals(gains, left, budget);
    if (next.length === 0 && isGoal(left)) return true;
    if (keepTies && next.length > 1) next.push(allAtOnce(left, next));
    for (const state of next) {
      const key = state.join('|');
      budget.spend(STEPS_PER_KEPT_BYTE * (seen.has(key) ? 4 : 100 + 4 * key.length));
      if (!seen.has(key)) pending.push(state);
      seen.add(key);
    }
  }
  return false;
}

/** Many textbooks strike out every dominated move of every player in one round. */
function allAtOnce(left: Remaining, removals: readonly Remaining[]): Remaining {
  return left.map((moves, player) =>
    moves.filter((move) => removals.every((state) => state[player]!.includes(move))),
  );
}

function singleRemovals(gains: Gains, left: Remaining, budget: Budget): Remaining[] {
  return left.flatMap((moves, player) => {
    const scores = moveScores(gains, player, left);
    return moves.flatMap((move, place) => {
      const dominates = (by: number) => {
        const relation = by !== move && relationOf(scores, by, move, budget);
        return relation && counts(relation, 'weak', gains.game);
      };
      if (!moves.some(dominates)) return [];
      budget.spend(STEPS_PER_KEPT_BYTE * moves.length);
      return [left.with(player, moves.toSpliced(place, 1))];
    });
  });
}
