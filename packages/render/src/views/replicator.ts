import { heading, paragraph, type Block } from '../document.ts';
import { threeMovePopulation } from '../parts/three-move-population.ts';
import { twoMovePopulation } from '../parts/two-move-population.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: replicatorView };

export function replicatorView(scene: Scene): Block[] {
  const { words, game, analysis } = scene;
  const population = game.moves[0]!.length === 2 ? twoMovePopulation : threeMovePopulation;
  return [
    heading(words.say('replicator.title')),
    paragraph(words.say('replicator.meaning')),
    ...population(scene, analysis.restPoints()),
  ];
}
