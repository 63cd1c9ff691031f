import { withinBudget } from '../bimatrix/within-budget.ts';
import type { Budget } from '../budget.ts';
import { gainsOf } from '../gains.ts';
import { cellOf, type Mix } from '../game.ts';
import { STEPS_PER_KEPT_BYTE } from '../linear/integers.ts';
import { distinct } from '../lists.ts';
import { pureEquilibria } from '../pure-equilibria.ts';
import { completer } from './complete.ts';
import { pureEquilibria as pureInSubgames } from './pure-equilibria.ts';
import { planReader } from './strategic-form.ts';
import { pureBehaviour, subgames } from './structure.ts';
import { extremeEquilibria } from './subgame-perfect.ts';
import { testProfile } from './test-profile.ts';
import type { Behaviour, Choices, Tree } from './tree.ts';
import type { Plan, TreeAnalysis, TreeEquilibria, TreeEquilibrium } from './types.ts';

const STEPS_PER_TESTED_NODE = 4000;

const isPerfect = (tree: Tree, behaviour: Behaviour) => !testProfile(tree, behaviour).spe();

/** `search` pays for the list, and `marking` for its subgame perfection. */
export function twoPlayerEquilibria(tree: Tree, search: Budget, marking: Budget): TreeEquilibria {
  const { found, table } = extremeEquilibria(tree, search);
  const listed = found.map(({ mixes, payoffs }) => {
    const behaviour = tree.sets.map((): Mix => []);
    for (const [set, mix] of mixes) behaviour[set] = mix;
    return { behaviour, payoffs, key: behaviour.join('|') };
  });
  const fillIn = completer(tree, marking);
  const equilibria: TreeEquilibrium[] = [];
  const allMarked = withinBudget(() => {
    // Different mixes of plans can be the same behaviour.
    for (const { behaviour: plain, payoffs } of distinct(listed, ({ key }) => key)) {
      marking.spend(STEPS_PER_TESTED_NODE * tree.nodes.length);
      const behaviour = isPerfect(tree, plain) ? plain : fillIn(plain);
      equilibria.push({ behaviour, payoffs, subgamePerfect: isPerfect(tree, behaviour) });
    }
  });
  const complete = table.complete && allMarked;
  const infinite = table.convexSets.some((set) =>
    set.equilibria.some((index) => listed[index]!.key !== listed[set.equilibria[0]!]!.key),
  );
  return {
    equilibria,
    complete,
    incomplete: complete ? undefined : 'budget',
    infinite,
  };
}

/** Any number of players: the pure equilibria of the reduced form. With one player, all others are mixes of them. */
export function pureOnly(analysis: TreeAnalysis, budget: Budget): TreeEquilibria {
  const { tree } = analysis;
  const { game, plans } = analysis.strategicForm('reduced');
  const moveAt = planReader(tree, plans);
  const equilibria = pureEquilibria(gainsOf(game)).map((outcome) => {
    budget.spend(
      100 * tree.sets.length * STEPS_PER_KEPT_BYTE + STEPS_PER_TESTED_NODE * tree.nodes.length,
    );
    const moves = tree.sets.map((_, set) => moveAt(outcome, set));
    const perfect = perfectCompletion(tree, moves, budget);
    return {
      behaviour: pureBehaviour(tree, perfect ?? moves.map((move) => move ?? 0)),
      payoffs: game.payoffs.map((own) => own[cellOf(game, outcome)]!),
      subgamePerfect: perfect !== undefined,
    };
  });
  const alone = tree.players.length === 1;
  const infinite = alone && equilibria.length > 1;
  return { equilibria, complete: alone, incomplete: alone ? undefined : 'pure-only', infinite };
}

function perfectCompletion(tree: Tree, moves: Plan, budget: Budget): Choices | undefined {
  return pureInSubgames(tree, subgames(tree), budget, moves).list(1)[0]?.choices;
}
