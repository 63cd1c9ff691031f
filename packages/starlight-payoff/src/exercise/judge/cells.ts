import type { Scene } from '@payoffwiki/render/internal';
import type { Deviation, Outcome } from '@payoffwiki/solver';
import { cellOf, outcomeOf, pureMix } from '@payoffwiki/solver/internal';
import type { Inline } from '../../interactive/typeset.ts';
import { right, wrong, type Verdict } from './verdict.ts';

/** Whether these cells are all the saddle points or pure equilibria. A missing one is not named. */
export function judgeCells(scene: Scene, cells: readonly number[]): Verdict {
  const { game, analysis, words } = scene;
  for (const cell of cells) {
    const outcome = outcomeOf(game, cell);
    const profile = outcome.map((move, player) => pureMix(game.moves[player]!.length, move));
    const deviation = analysis.deviation(profile);
    if (deviation) return wrong(scene, wordSwitch(scene, outcome, deviation));
  }
  const isEmpty = cells.length === 0;
  return analysis.pureEquilibria().length === cells.length
    ? right(scene, words.say(isEmpty ? 'practice.noCell' : 'practice.allCells'))
    : wrong(scene, words.say(isEmpty ? 'practice.someCell' : 'practice.moreCells'));
}

function wordSwitch(scene: Scene, outcome: Outcome, deviation: Deviation): Inline | undefined {
  const { example, game, words, names, amounts } = scene;
  if (!example.single) return scene.reason({ kind: 'not-a-saddle', outcome, ...deviation });
  // The column player's own payoffs are not in such a table, so the entries speak for both.
  const { player, move } = deviation;
  return words.say('practice.switch', {
    outcome: names.outcome(outcome),
    player: names.player(player),
    move: names.move(player, move),
    from: amounts.typed(0, cellOf(game, outcome)),
    to: amounts.typed(0, cellOf(game, outcome.with(player, move))),
  });
}
