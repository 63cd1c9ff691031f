import type { Budget } from '../budget.ts';
import { gainsOf, type Gains } from '../gains.ts';
import type { Analysis } from '../types/analysis.ts';
import type { DominanceKind, Domination, Reduction, Remaining, Round } from '../types/dominance.ts';
import type { Equilibrium } from '../types/equilibria.ts';
import { pureEquilibrium } from '../equilibria/list.ts';
import { Rational } from '../rational.ts';
import { dominatingMixes, leastRelation, moveScores } from './dominators.ts';
import { findDominated, relationOf } from './skyline.ts';

interface Order {
  readonly start?: Remaining;
  /** Moves that are never removed, and that remove their identical twins. */
  readonly spared?: { readonly player: number; readonly moves: ReadonlySet<number> };
}

export function reduce(
  gains: Gains,
  kind: DominanceKind,
  budget: Budget,
  { start = gains.allMoves, spared }: Order = {},
): Reduction {
  const rounds: Round[] = [];
  let survivors = start;
  for (let turn = 0, idle = 0; idle < gains.players.length; turn++, idle++) {
    const player = turn % gains.players.length;
    const kept = spared?.player === player ? spared.moves : new Set<number>();
    let removed = dominatedByMoves(gains, player, kind, survivors, kept, budget);
    if (removed.length === 0 && kind === 'mixed') {
      removed = dominatingMixes(gains, player, survivors[player]!, survivors, budget);
    }
    if (removed.length === 0) continue;
    rounds.push({ player, before: survivors, removed });
    survivors = without(survivors, removed);
    idle = -1;
  }
  return { kind, rounds, survivors };
}

export function without(remaining: Remaining, removed: readonly Domination[]): Remaining {
  const gone = remaining.map(() => new Set<number>());
  for (const { player, move } of removed) gone[player]!.add(move);
  return remaining.map((moves, player) =>
    gone[player]!.size === 0 ? moves : moves.filter((move) => !gone[player]!.has(move)),
  );
}

function dominatedByMoves(
  gains: Gains,
  player: number,
  kind: DominanceKind,
  remaining: Remaining,
  spared: ReadonlySet<number>,
  budget: Budget,
): Domination[] {
  const scores = moveScores(gains, player, remaining);
  const others = remaining[player]!.filter((move) => !spared.has(move));
  const least = leastRelation(kind, gains.game);
  const dominated = findDominated(scores, [...spared, ...others], least, budget);
  return others.flatMap((move) => {
    const by = dominated.get(move);
    if (by === undefined) return [];
    return { player, move, by, relation: relationOf(scores, by, move, budget)! };
  });
}

export function droppedEquilibrium(
  analysis: Analysis,
  kind: DominanceKind,
): Equilibrium | undefined {
  const removed = analysis.reduction(kind).rounds.flatMap((round) => round.removed);
  if (removed.every(({ relation }) => relation === 'strict')) return undefined;
  const left = analysis.reduction(kind).survivors.map((moves) => new Set(moves));
  const pure = analysis
    .pureEquilibria()
    .find((outcome) => outcome.some((move, player) => !left[player]!.has(move)));
  if (pure) return pureEquilibrium(gainsOf(analysis.game), pure);
  return analysis
    .equilibria()
    .equilibria.find(({ strategies }) =>
      removed.some(({ player, move }) => strategies[player]![move]!.compare(Rational.ZERO) > 0),
    );
}
