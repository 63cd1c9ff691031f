import { Budget, type SolveOptions } from './budget.ts';
import { cached } from './cached.ts';
import { constantSum, optimalRange, zeroSumSolution } from './constant-sum.ts';
import { bestCorrelated, testCorrelated } from './correlated.ts';
import { comparisons, dominantMoves, dominators } from './dominance/dominators.ts';
import { droppedEquilibrium, reduce } from './dominance/reduction.ts';
import { canSurvive } from './dominance/survivors.ts';
import { findEquilibria } from './equilibria/index.ts';
import { invasion } from './evolution/invasion.ts';
import { restPoints } from './evolution/rest-points.ts';
import { stableStrategies } from './evolution/stable-strategies.ts';
import { bestResponseCurves } from './figures/best-response-curves.ts';
import { cycle } from './figures/cycle.ts';
import { envelope } from './figures/envelope.ts';
import { region } from './figures/region.ts';
import { gainsOf } from './gains.ts';
import { GAME_TYPES, riskProducts, typeMismatch } from './game-types.ts';
import { cellOf, type Game } from './game.ts';
import { indifference } from './methods/indifference.ts';
import { linearProgram } from './methods/linear-program.ts';
import { simplex } from './methods/simplex.ts';
import { paretoImprovement, paretoOptimal } from './pareto.ts';
import { bestDeviation, bestMoves, expectedPayoffs, moveGains } from './payoffs.ts';
import { bestReplyCells, pureEquilibria } from './pure-equilibria.ts';
import { threshold } from './repetition.ts';
import { extremes, guarantee, maximin, minimax, security } from './security.ts';
import { specialClasses } from './special-classes.ts';
import type { Analysis } from './types/analysis.ts';
import type { DominanceKind } from './types/dominance.ts';
import type { GameType } from './types/game-types.ts';
import {
  checkMix,
  checkMove,
  checkOutcome,
  checkPlayer,
  checkProfile,
  demand,
  given,
} from './validate.ts';

/** Opens a game to questions. This itself computes nothing. */
export function analyse(game: Game, options: SolveOptions = {}): Analysis {
  const gains = gainsOf(game);
  const budget = () => new Budget(options);
  const known = (player: number) => checkPlayer(game, player);
  const twoPlayers = [() => game.players.length === 2, 'a game of two players'] as const;
  const twoByTwo = [() => gains.sizes.join() === '2,2', 'a 2×2 game'] as const;
  const zeroSum = [() => analysis.constantSum(), 'a constant-sum game of two players'] as const;
  const symmetric = [
    () => game.players.length === 2 && !analysis.typeMismatch('symmetric'),
    'a symmetric game of two players',
  ] as const;
  const kindOf = (kind: DominanceKind = analysis.constantSum() ? 'weak' : 'strict') => {
    demand(['weak', 'strict', 'mixed'].includes(kind), `weak, strict or mixed, found ${kind}`);
    return kind;
  };
  const replyCells = cached((player: number) => bestReplyCells(gains, known(player)));
  const reduction = cached((kind: DominanceKind) => reduce(gains, kind, budget()));
  const mismatches = cached((kind: DominanceKind) =>
    cached((type: GameType) => typeMismatch(analysis, type, kind, budget())),
  );

  const analysis: Analysis = {
    game,
    options,

    constantSum: cached(() => constantSum(game)),
    solution: cached(given(...zeroSum, () => zeroSumSolution(analysis, budget()))),
    optimalRange: cached((player, move) =>
      optimalRange(analysis, player, checkMove(game, player, move), budget()),
    ),
    specialClasses: cached(() => specialClasses(analysis)),
    *types(kind) {
      for (const type of GAME_TYPES) if (!analysis.typeMismatch(type, kind)) yield type;
    },
    typeMismatch: (type, kind) => mismatches(kindOf(kind))(type),

    extremes: cached((player) => extremes(gains, known(player))),
    maximin: cached((player) => maximin(gains, known(player))),
    minimax: cached(given(...twoPlayers, (player) => minimax(gains, known(player)))),
    security: cached((player) => security(analysis, known(player), budget())),
    guarantee: (player, mix) =>
      guarantee(gains, player, checkMix(mix, gains.sizes[known(player)]!)),

    payoffs: (profile) => expectedPayoffs(gains, checkProfile(game, profile)),
    movePayoffs: (player, profile) =>
      moveGains(gains, known(player), checkProfile(game, profile, player)).map((gain) =>
        gains.inUnits(gain),
      ),
    bestResponses: (player, profile) =>
      bestMoves(gains, moveGains(gains, known(player), checkProfile(game, profile, player))),
    isBestResponse: (player, outcome) =>
      replyCells(player)[cellOf(game, checkOutcome(game, outcome))] === 1,
    deviation: (profile) => bestDeviation(gains, checkProfile(game, profile)),

    pureEquilibria: cached(() => pureEquilibria(gains)),
    equilibria: cached(() => findEquilibria(analysis, budget())),
    riskProducts: cached(() => riskProducts(gains)),

    paretoOptimal: cached(() => paretoOptimal(gains, budget())),
    paretoImprovement: (outcome) => paretoImprovement(gains, checkOutcome(game, outcome)),

    correlated: (distribution) =>
      testCorrelated(gains, checkMix(distribution, gains.cellCount), budget()),
    bestCorrelated: cached((player?: number) =>
      bestCorrelated(analysis, player && known(player), budget()),
    ),

    dominators: (player, move, kind, remaining = gains.allMoves) =>
      dominators(gains, player, checkMove(game, player, move), kindOf(kind), remaining, budget()),
    dominantMoves: (player, kind) => dominantMoves(gains, known(player), kindOf(kind), budget()),
    reduction: (kind) => reduction(kindOf(kind)),
    comparisons: (domination, remaining = gains.allMoves) =>
      comparisons(game, domination, remaining),
    canSurvive(player, moves, kind) {
      for (const move of moves) checkMove(game, player, move);
      return canSurvive(analysis, known(player), moves, kindOf(kind), budget());
    },
    droppedEquilibrium: (kind) => droppedEquilibrium(analysis, kindOf(kind)),

    indifference: given(...twoPlayers, (profile) => {
      demand(!analysis.deviation(profile), 'a profile that is an equilibrium');
      return [indifference(gains, 0, profile, budget()), indifference(gains, 1, profile, budget())];
    }),
    linearProgram: cached(() => linearProgram(analysis)),
    simplex: cached(given(...zeroSum, () => simplex(game, budget()))),

    invasion: given(...symmetric, (mix) =>
      invasion(gains, checkMix(mix, gains.sizes[0]!), budget()),
    ),
    stableStrategies: cached(
      given(...symmetric, () => stableStrategies(gains.matrix(0), budget())),
    ),
    restPoints: cached(
      given(...symmetric, () => {
        demand([2, 3].includes(gains.sizes[0]!), 'a game of two or three moves');
        return restPoints(gains.matrix(0), budget());
      }),
    ),
    threshold(path, punishment) {
      demand(!analysis.deviation(punishment), 'a punishment that is an equilibrium');
      return threshold(gains, checkProfile(game, path), punishment);
    },

    envelope: cached(() => envelope(analysis, budget())),
    bestResponseCurves: cached(given(...twoByTwo, () => bestResponseCurves(analysis))),
    cycle: (start) => cycle(analysis, start && checkOutcome(game, start)),
    region: cached(given(...twoPlayers, () => region(analysis, budget()))),
  };
  return analysis;
}
