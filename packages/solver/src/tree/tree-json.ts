import { analyse } from '../analyse.ts';
import { OutOfBudget } from '../budget.ts';
import type { Mix } from '../game.ts';
import { Refused } from './errors.ts';
import { cellCount } from './strategic-form.ts';
import type { TreeAnalysis, TreeEquilibria, TreeEquilibrium } from './types.ts';

/** Plain data, as `payoff solve --json` prints it for a tree. Numbers are fractions in lowest terms. */
export interface TreeJson {
  readonly kind: 'tree';
  readonly players: readonly string[];
  /** Each player's information sets, in order of first appearance. */
  readonly sets: readonly (readonly {
    readonly name?: string;
    readonly moves: readonly string[];
  }[])[];
  readonly costs?: true;
  /** Two players with a constant sum: the first player's value. */
  readonly value?: string;
  /** The list is proven to hold every extreme equilibrium of the reduced strategic form. */
  readonly complete: boolean;
  /** Why a search for all of them fell short. */
  readonly incomplete?: NonNullable<TreeEquilibria['incomplete']> | 'too-large';
  readonly infinite?: true;
  readonly equilibria: readonly JsonEquilibrium[];
}

interface JsonEquilibrium {
  /** By player, set and move. */
  readonly strategies: readonly (readonly (readonly string[])[])[];
  readonly payoffs: readonly string[];
  readonly subgamePerfect: boolean;
  /** On the subgame-perfect equilibrium that is added to a complete list which has none. */
  readonly extreme?: false;
}

/** Up to this size of the reduced form, it costs little to prove that an optimal pair is the only one. */
const MOST_CELLS_FOR_UNIQUENESS = 10_000;

/** With `all`, a constant-sum tree gets every extreme optimal pair and not just one. */
export function treeJson(
  analysis: TreeAnalysis,
  { all }: { all?: boolean | undefined } = {},
): TreeJson {
  const { players, costs, sets } = analysis.tree;
  const bySet = <T>(entry: (set: number) => T) =>
    players.map((_, player) => analysis.setsOf(player).map(entry));
  const texts = new Map<Mix, string[]>();
  const written = (mix: Mix) => texts.get(mix) ?? texts.set(mix, mix.map(String)).get(mix)!;
  const { equilibria, ...status } = answer(analysis, all);
  return {
    kind: 'tree',
    players,
    sets: bySet((set) => {
      const { name, moves } = sets[set]!;
      return { ...(name !== undefined && { name }), moves };
    }),
    ...(costs && { costs }),
    ...status,
    equilibria: equilibria.map(({ behaviour, payoffs, subgamePerfect, extreme }) => ({
      strategies: bySet((set) => written(behaviour[set]!)),
      payoffs: payoffs.map(String),
      subgamePerfect,
      ...(extreme === false && { extreme }),
    })),
  };
}

type Listing = Pick<TreeJson, 'value' | 'complete' | 'incomplete' | 'infinite'> & {
  readonly equilibria: readonly (TreeEquilibrium & Pick<JsonEquilibrium, 'extreme'>)[];
};

function answer(analysis: TreeAnalysis, all: boolean | undefined): Listing {
  let known: Pick<Listing, 'value'> = {};
  try {
    if (!analysis.constantSum()) return listed(analysis);
    known = { value: analysis.solution().value.toString() };
    return { ...known, ...(all ? listed(analysis) : onePair(analysis)) };
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    const equilibria = known.value === undefined ? [] : [analysis.solution()];
    return { ...known, complete: false, incomplete: 'budget', equilibria };
  }
}

function onePair(analysis: TreeAnalysis): Listing {
  const isSmall = cellCount(analysis.tree, 'reduced') <= MOST_CELLS_FOR_UNIQUENESS;
  const table = isSmall && analyse(analysis.strategicForm('reduced').game, analysis.options);
  return { complete: table && table.solution().unique, equilibria: [analysis.solution()] };
}

function listed(analysis: TreeAnalysis): Listing {
  try {
    const { equilibria, complete, incomplete, infinite } = analysis.equilibria();
    const lacksPerfect = complete && !equilibria.some(({ subgamePerfect }) => subgamePerfect);
    const added = lacksPerfect ? [{ ...analysis.subgamePerfect(), extreme: false as const }] : [];
    return {
      complete,
      ...(incomplete && { incomplete }),
      ...(infinite && { infinite }),
      equilibria: [...equilibria, ...added],
    };
  } catch (error) {
    if (!(error instanceof Refused) || error.refusal.needs !== 'smaller-table') throw error;
    return { complete: false, incomplete: 'too-large', equilibria: [analysis.subgamePerfect()] };
  }
}
