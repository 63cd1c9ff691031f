import type { Outcome } from '@payoffwiki/solver';
import type { Block, Inline, LegendEntry, Mark } from '../document.ts';
import { cellCount, isConstantSum, range, type Scene } from '../scene.ts';
import { plain } from '../words/plain.ts';
import { MOST_CELLS } from './left-out.ts';
import { payoffsIn, payoffTables } from './payoff-table.ts';

/*
 * Every mark is a best reply: a row's minimum is the column player's, and a column's maximum the row
 * player's. Seen so, games of costs and games that are not zero-sum need no rule of their own.
 */

const SAMPLE = 'n';

/** The game's tables, with the best replies of these players marked. */
export function markedTables(
  scene: Scene,
  players: readonly number[] = range(scene.game.players.length),
): Block[] {
  if (scene.medium === 'terminal' && cellCount(scene.game) > MOST_CELLS) return payoffTables(scene);
  const repliers = (outcome: Outcome) =>
    players.filter((player) => scene.analysis.isBestResponse(player, outcome));
  const style = isConstantSum(scene) ? extremes(scene) : replies(scene);
  const tables = payoffTables(scene, {
    content: (outcome) => style.cell(outcome, repliers(outcome)),
  });
  const entries = style.legend(players);
  if (players.length > 1 && scene.analysis.pureEquilibria().length > 0)
    entries.push(style.equilibrium);
  return [...tables, { kind: 'legend', entries }];
}

interface MarkStyle {
  cell(outcome: Outcome, repliers: readonly number[]): Inline;
  legend(players: readonly number[]): LegendEntry[];
  readonly equilibrium: LegendEntry;
}

function extremes(scene: Scene): MarkStyle {
  const meanings = ['marks.column', 'marks.row', 'marks.saddle'].map((key) => scene.words.say(key));
  const meaningOf = (repliers: readonly number[]) =>
    meanings[repliers.length > 1 ? 2 : repliers[0]!]!;
  const mark = (content: Inline, repliers: readonly number[]): Inline => {
    if (repliers.length === 0) return content;
    const marks = repliers.map((player): Mark => (player === 0 ? 'box' : 'highlight')).reverse();
    return { kind: 'marked', marks, meaning: plain(meaningOf(repliers)), content };
  };
  const entry = (repliers: readonly number[]) => ({
    sample: mark(SAMPLE, repliers),
    meaning: meaningOf(repliers),
  });
  return {
    cell: (outcome, repliers) =>
      payoffsIn(scene, outcome, (payoff, player) =>
        player === 0 ? mark(payoff, repliers) : payoff,
      ),
    legend: (players) => players.toReversed().map((player) => entry([player])),
    equilibrium: entry([0, 1]),
  };
}

function replies(scene: Scene): MarkStyle {
  const { words, names, game } = scene;
  const legends = game.players.map((_, player) =>
    words.say('marks.reply', { player: names.player(player) }),
  );
  const meanings = legends.map((legend) => plain(legend));
  const nash = words.say('marks.nash');
  const underlined = (content: Inline, player: number): Inline => ({
    kind: 'marked',
    marks: ['underline'],
    meaning: meanings[player]!,
    player,
    content,
  });
  const boxed = (content: Inline): Inline => ({
    kind: 'marked',
    marks: ['box'],
    meaning: plain(nash),
    content,
  });
  return {
    cell(outcome, repliers) {
      const payoffs = payoffsIn(scene, outcome, (payoff, player) =>
        repliers.includes(player) ? underlined(payoff, player) : payoff,
      );
      return repliers.length === outcome.length ? boxed(payoffs) : payoffs;
    },
    legend: (players) =>
      players.map((player) => ({ sample: underlined(SAMPLE, player), meaning: legends[player]! })),
    equilibrium: { sample: boxed(SAMPLE), meaning: nash },
  };
}
