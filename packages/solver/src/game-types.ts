import { BestResponsePolytope } from './bimatrix/polytope.ts';
import type { Budget } from './budget.ts';
import { canSolve } from './dominance/survivors.ts';
import { gainsOf, type Gains } from './gains.ts';
import { cellOf, outcomeOf, type Game, type Outcome } from './game.ts';
import { bestReplyCells } from './pure-equilibria.ts';
import { Rational } from './rational.ts';
import type { Analysis } from './types/analysis.ts';
import type { DominanceKind } from './types/dominance.ts';
import type { GameType, RiskProduct, TypeMismatch } from './types/game-types.ts';
import { demand } from './validate.ts';

/** Those that say most about a game come first. */
export const GAME_TYPES = [
  'prisoners-dilemma',
  'coordination',
  'anti-coordination',
  'zero-sum',
  'constant-sum',
  'symmetric',
  'dominance-solvable',
  'degenerate',
] as const;

export function typeMismatch(
  analysis: Analysis,
  type: GameType,
  kind: DominanceKind,
  budget: Budget,
): TypeMismatch | undefined {
  demand(GAME_TYPES.includes(type), `a type of game, found ${type}`);
  const { game } = analysis;
  const gains = gainsOf(game);
  if (type === 'zero-sum') return otherTotal(game, Rational.ZERO);
  if (type === 'constant-sum') return otherTotal(game, totalAt(game, 0));
  if (type === 'symmetric') return asymmetry(game);
  if (type === 'dominance-solvable')
    return canSolve(analysis, kind, budget) ? undefined : { kind: 'irreducible' };
  if (type === 'degenerate') {
    if (gains.sizes.length > 2) return { kind: 'needs-two-players' };
    return isDegenerate(gains, budget) ? undefined : { kind: 'nondegenerate' };
  }
  if (gains.sizes.join() !== '2,2') return { kind: 'needs-two-by-two' };
  if (type === 'prisoners-dilemma') return noDilemma(analysis);
  for (const outcome of diagonal(type === 'coordination' ? 0 : 1)) {
    const player = losses(gains, outcome).findIndex(({ sign }) => sign <= 0);
    if (player >= 0) return { kind: 'not-strict', player, outcome };
  }
  return undefined;
}

/** Harsanyi and Selten's test, for the two strict equilibria of a 2×2 game. */
export function riskProducts(gains: Gains): RiskProduct[] {
  const isStrict = (outcome: Outcome) => losses(gains, outcome).every(({ sign }) => sign > 0);
  const pair =
    gains.sizes.join() === '2,2' && [0, 1].map(diagonal).find((two) => two.every(isStrict));
  return (pair || [])
    .map((outcome) => ({ outcome, product: losses(gains, outcome).reduce((a, b) => a.times(b)) }))
    .sort((a, b) => b.product.compare(a.product));
}

/** The two cells of a 2×2 game that lie on a diagonal through this column of the first row. */
function diagonal(column: number): Outcome[] {
  return [
    [0, column],
    [1, 1 - column],
  ];
}

/** In a 2×2 game, what each player loses by leaving the outcome alone. */
function losses(gains: Gains, outcome: Outcome): Rational[] {
  return outcome.map((move, player) => {
    const gainAt = (at: Outcome) => gains.of(player)[cellOf(gains.game, at)]!;
    return gainAt(outcome).minus(gainAt(outcome.with(player, 1 - move)));
  });
}

function totalAt({ payoffs }: Game, cell: number): Rational {
  return Rational.sum(payoffs.map((own) => own[cell]!));
}

function otherTotal(game: Game, total: Rational): TypeMismatch | undefined {
  const cell = game.payoffs[0]!.findIndex((_, at) => !totalAt(game, at).equals(total));
  if (cell < 0) return undefined;
  return { kind: 'total', outcome: outcomeOf(game, cell), total: totalAt(game, cell) };
}

/** Every reordering of the players is made of exchanges of neighbours, so only those are tested. */
function asymmetry(game: Game): TypeMismatch | undefined {
  const { moves, payoffs } = game;
  if (moves.some(({ length }) => length !== moves[0]!.length)) return { kind: 'unequal-sizes' };
  for (const cell of payoffs[0]!.keys()) {
    const outcome = outcomeOf(game, cell);
    for (let first = 0; first + 1 < moves.length; first++) {
      const swap = (player: number) =>
        player === first ? first + 1 : player === first + 1 ? first : player;
      const mirrored = outcome.map((_, player) => outcome[swap(player)]!);
      const there = cellOf(game, mirrored);
      for (const player of moves.keys()) {
        const [own, other] = [payoffs[player]![cell]!, payoffs[swap(player)]![there]!];
        if (!own.equals(other))
          return { kind: 'unmirrored', player, outcome, own, mirrored, other };
      }
    }
  }
  return undefined;
}

/** Some mix has more pure best replies than it has moves. If any has, a vertex of a polytope has. */
function isDegenerate(gains: Gains, budget: Budget): boolean {
  const hasTiedReplies = (player: number) =>
    bestReplyCells(gains, player).reduce((a, b) => a + b) > gains.sizes[1 - player]!;
  const hasCrowdedVertex = (player: number) => {
    let found = false;
    new BestResponsePolytope(gains.matrix(player), budget).visitAll(({ support, responses }) => {
      found ||= responses.length > support.length;
    });
    return found;
  };
  return gains.players.some(hasTiedReplies) || gains.players.some(hasCrowdedVertex);
}

function noDilemma(analysis: Analysis): TypeMismatch | undefined {
  const gains = gainsOf(analysis.game);
  const dominant = gains.players.map((player) => analysis.dominantMoves(player, 'strict'));
  const without = dominant.findIndex(({ length }) => length === 0);
  if (without >= 0) return { kind: 'no-dominant-move', player: without };
  const outcome = dominant.flat();
  const opposite = outcome.map((move) => 1 - move);
  const [here, there] = [cellOf(gains.game, outcome), cellOf(gains.game, opposite)];
  const player = gains.players.find((who) => gains.ranks(who)[there]! <= gains.ranks(who)[here]!);
  return player === undefined ? undefined : { kind: 'no-dilemma', player, outcome, opposite };
}
