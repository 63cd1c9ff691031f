import { Budget, type SolveOptions } from '../budget.ts';
import { cached } from '../cached.ts';
import { demand } from '../validate.ts';
import { preference } from './arithmetic.ts';
import { backwardInduction } from './backward-induction.ts';
import { pureOnly, twoPlayerEquilibria } from './equilibria.ts';
import { Refused } from './errors.ts';
import { optimalPair } from './optimal-pair.ts';
import { strategyCount } from './plans.ts';
import { pureEquilibria } from './pure-equilibria.ts';
import { strategicForm } from './strategic-form.ts';
import {
  constantSum,
  demandRecall,
  forgetfulSet,
  pureBehaviour,
  setsOf,
  subgames,
} from './structure.ts';
import { oneSubgamePerfect, someEquilibrium } from './subgame-perfect.ts';
import type { Tree } from './tree.ts';
import type { TreeAnalysis, TreeEquilibrium, TreeSolution } from './types.ts';

/** Opens a tree to questions. This itself computes nothing. */
export function analyseTree(tree: Tree, options: SolveOptions = {}): TreeAnalysis {
  const budget = () => new Budget(options);
  const known = (player: number) => {
    demand(
      tree.players[player] !== undefined,
      `a player from 0 to ${tree.players.length - 1}, found ${player}`,
    );
    return player;
  };
  const analysis: TreeAnalysis = {
    tree,
    options,

    setsOf: cached((player) => setsOf(tree, known(player))),
    forgetfulSet: cached(() => forgetfulSet(tree)),
    perfectInformation: cached(() => tree.sets.every(({ nodes }) => nodes.length === 1)),
    constantSum: cached(() => constantSum(tree)),
    subgames: cached(() => subgames(tree)),
    strategyCount: cached((player) => strategyCount(tree, known(player))),

    backwardInduction: cached(() => backwardInduction(tree)),
    strategicForm: cached((form) => strategicForm(tree, form, budget())),
    pureEquilibria: cached(() => pureEquilibria(tree, analysis.subgames().slice(0, 1), budget())),
    pureSubgamePerfect: cached(() => pureEquilibria(tree, analysis.subgames(), budget())),

    equilibria: cached(() => {
      demandRecall(analysis.forgetfulSet());
      return tree.players.length === 2
        ? twoPlayerEquilibria(tree, budget(), budget())
        : pureOnly(analysis, budget());
    }),
    subgamePerfect: cached(() => subgamePerfect(analysis, budget())),
    solution: cached(() => solution(analysis, budget())),
  };
  return analysis;
}

function subgamePerfect(analysis: TreeAnalysis, budget: Budget): TreeEquilibrium {
  const { tree } = analysis;
  demandRecall(analysis.forgetfulSet());
  if (analysis.constantSum()) return analysis.solution();
  const pure = analysis.perfectInformation()
    ? analysis.backwardInduction()
    : analysis.pureSubgamePerfect().list(1)[0];
  if (pure) {
    return {
      behaviour: pureBehaviour(tree, pure.choices),
      payoffs: pure.payoffs,
      subgamePerfect: true,
    };
  }
  if (tree.players.length !== 2) throw new Refused({ needs: 'two-players' });
  return oneSubgamePerfect(tree, (piece) => someEquilibrium(piece, budget));
}

function solution(analysis: TreeAnalysis, budget: Budget): TreeSolution {
  const { tree } = analysis;
  const sum = analysis.constantSum();
  if (!sum) throw new Refused({ needs: 'constant-sum' });
  demandRecall(analysis.forgetfulSet());
  const found = oneSubgamePerfect(tree, (piece) => optimalPair(piece, sum, budget));
  const lead = preference(tree, found.payoffs[0]!, found.payoffs[1]!);
  return {
    ...found,
    value: found.payoffs[0]!,
    favoured: lead === 0 ? undefined : lead > 0 ? 0 : 1,
  };
}
