import type { Rational } from '@payoffwiki/solver';
import type { Behaviour } from '@payoffwiki/solver/tree';
import {
  cell,
  columnHeader,
  formula,
  joined,
  rowHeader,
  type Block,
  type Cell,
  type Inline,
} from '../document.ts';
import { leftOut } from '../parts/left-out.ts';
import type { TreeScene } from './scene.ts';

const MOST_SETS = { page: 200, terminal: 2500 } as const;

/** A move, or a mix: "Raise: 1/3, Check: 2/3". */
function playAt(
  { words, names, amounts, numerals }: TreeScene,
  set: number,
  mix: readonly Rational[],
): Inline {
  const used = mix.flatMap((probability, move) =>
    probability.sign > 0 ? [{ move, probability }] : [],
  );
  if (used.length === 1) return names.moveIn(set, used[0]!.move);
  return numerals.series(
    used.map(({ move, probability }) =>
      formula(
        words.say('mix.brief', {
          move: names.moveIn(set, move),
          probability: amounts.probability(probability),
        }),
      ),
    ),
  );
}

/** A player's plays, in the order of the sets. */
export function strategyOf(scene: TreeScene, player: number, behaviour: Behaviour): Inline {
  const sets = scene.analysis.setsOf(player);
  const plays = sets.map((set) => {
    const isMix = behaviour[set]!.filter(({ sign }) => sign > 0).length > 1;
    const play = playAt(scene, set, behaviour[set]!);
    return isMix && sets.length > 1 ? ['(', play, ')'] : play;
  });
  return sets.length === 0 ? '–' : joined(plays, '\u00a0/ ');
}

export function prose(plainCell: Cell): Cell {
  return { ...plainCell, style: 'prose' };
}

/** Who does what at each information set. */
export function playsTable(scene: TreeScene, caption: Inline, behaviour: Behaviour): Block[] {
  const { tree, analysis, words, names, medium } = scene;
  const sets = tree.players.flatMap((_, player) => analysis.setsOf(player));
  const shown = sets.slice(0, MOST_SETS[medium]);
  if (shown.length === 0) return [];
  const table: Block = {
    kind: 'table',
    style: 'data',
    caption,
    head: [
      [
        columnHeader(words.say('table.player')),
        ...['tree.when', 'table.move'].map((key) => prose(columnHeader(words.say(key)))),
      ],
    ],
    body: shown.map((set) => [
      rowHeader(names.player(tree.sets[set]!.player)),
      prose(cell(names.whereSet(set))),
      prose(cell(playAt(scene, set, behaviour[set]!))),
    ]),
  };
  const count = sets.length - shown.length;
  if (count === 0) return [table];
  return [table, leftOut(scene, words.say('large.list', { shown: shown.length, count }))];
}

/** The leaves that play can reach. */
function leavesReached({ tree }: TreeScene, behaviour: Behaviour): number[] {
  const reached = [0];
  for (const index of reached) {
    const node = tree.nodes[index]!;
    if (node.kind === 'leaf') continue;
    const mix = node.kind === 'chance' ? node.probabilities : behaviour[node.set]!;
    for (const [move, child] of node.children.entries())
      if (mix[move]!.sign > 0) reached.push(child);
  }
  return reached.filter((index) => tree.nodes[index]!.kind === 'leaf');
}

/** How the game goes, if it can go only one way, and what it pays. */
export function resultSentence(
  scene: TreeScene,
  behaviour: Behaviour,
  payoffs: readonly Rational[],
): Inline {
  const { example, words, names, amounts } = scene;
  const shares = words.clauseList(
    payoffs
      .slice(0, example.single ? 1 : undefined)
      .map((payoff, player) =>
        words.say('tree.gets', { player: names.player(player), payoff: amounts.payoff(payoff) }),
      ),
  );
  const [leaf, other] = leavesReached(scene, behaviour);
  if (other !== undefined || !leaf) return words.say('tree.average', { shares });
  return words.say('tree.result', { path: names.path(leaf), shares });
}
