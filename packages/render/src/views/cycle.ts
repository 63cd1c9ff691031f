import type { Cycle, Outcome, Remaining } from '@payoffwiki/solver';
import { cellOf } from '@payoffwiki/solver/internal';
import {
  heading,
  note,
  paragraph,
  type Block,
  type Inline,
  type LegendEntry,
} from '../document.ts';
import { brief } from '../figures/axes.ts';
import { rectangle, swatch } from '../figures/canvas.ts';
import { drawCycle } from '../figures/cycle.ts';
import { h } from '../html/element.ts';
import { payoffsIn, sizeOf } from '../parts/payoff-table.ts';
import { foldedIf } from '../parts/steps.ts';
import { allMoves, type Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: cycleView };

const MOST_CELLS_DRAWN = 100;
const MOST_STEPS_UNFOLDED = 8;

function cycleView(scene: Scene): Block[] {
  const { words, names, game, medium } = scene;
  const cycle = scene.analysis.cycle();
  const { start, steps } = cycle;
  const drawn = movesToDraw(scene, cycle);
  const payoffs = (outcome: Outcome) =>
    payoffsIn(scene, outcome, (typed, player) =>
      brief(scene, game.payoffs[player]![cellOf(game, outcome)]!, typed),
    );
  const title = words.say('cycle.title');
  const description = ending(scene, cycle);
  const figure: Block = {
    kind: 'figure',
    title,
    description,
    legend: legend(scene, cycle),
    draw: () => drawCycle(scene, cycle, drawn, payoffs),
  };
  const isDrawn = sizeOf(drawn) <= MOST_CELLS_DRAWN;
  const isCut = isDrawn && medium === 'page' && sizeOf(drawn) < sizeOf(allMoves(game));
  const list: Block = {
    kind: 'list',
    ordered: true,
    items: steps.map((step) => reply(scene, step)),
  };
  return [
    heading(title),
    paragraph(words.say('cycle.start', { outcome: names.outcome(start) })),
    ...(steps.length > 0
      ? foldedIf(steps.length > MOST_STEPS_UNFOLDED, words.say('cycle.steps'), [list])
      : []),
    isDrawn ? figure : paragraph(description),
    ...(isCut ? [note(words.say('cycle.cut'))] : []),
  ];
}

/** The whole table, or of a large one the rows and columns that play passes through. */
function movesToDraw({ game }: Scene, { start, steps }: Cycle): Remaining {
  const all = allMoves(game);
  if (sizeOf(all) <= MOST_CELLS_DRAWN) return all;
  return all.map((moves, player) =>
    moves.filter((move) => start[player] === move || steps.some(({ to }) => to[player] === move)),
  );
}

function reply(
  { words, names, amounts, game, example }: Scene,
  { player, from, to }: Cycle['steps'][number],
): Inline {
  const payoff = (outcome: Outcome) =>
    amounts.typed(example.single ? 0 : player, cellOf(game, outcome));
  return words.say(example.single && player === 1 ? 'cycle.step.opposed' : 'cycle.step', {
    player: names.player(player),
    opponent: names.player(1 - player),
    against: names.amongNumbers(1 - player, to[1 - player]!),
    move: names.amongNumbers(player, to[player]!),
    before: payoff(from),
    after: payoff(to),
  });
}

function ending({ words, names, analysis }: Scene, { start, steps, loopsTo }: Cycle): Inline {
  const outcome = names.outcome(steps.at(-1)?.to ?? start);
  if (loopsTo === undefined)
    return words.say(analysis.constantSum() ? 'cycle.saddle' : 'cycle.rests', { outcome });
  const loop = words.say('cycle.loops', { outcome, first: loopsTo + 1, last: steps.length });
  return words.sentences(
    loop,
    words.say(analysis.pureEquilibria().length === 0 ? 'cycle.unstable' : 'cycle.missed'),
  );
}

function legend(scene: Scene, { loopsTo }: Cycle): LegendEntry[] {
  const { words, names } = scene;
  const cell = (classes: string) => swatch(rectangle(classes, [3, 1], 22, 14));
  const arrows = ['M14 1V15M10 9L14 15L18 9', 'M4 8H24M18 4L24 8L18 12'].map((d, player) => ({
    sample: swatch(h(`path.arrow.p${player + 1}`, { d })),
    meaning: words.say('marks.reply', { player: names.player(player) }),
  }));
  return [
    { sample: cell('shade'), meaning: words.say('cycle.origin') },
    ...arrows,
    ...(loopsTo === undefined ? [{ sample: cell('thin'), meaning: words.say('marks.nash') }] : []),
  ];
}
