import type { Block, Inline } from '../document.ts';
import type { Scene } from '../scene.ts';
import { leftOut, MOST_CELLS } from './left-out.ts';

/** Every step redraws its table, so a derivation is allowed four of the largest. */
const MOST_CELLS_IN_ALL = 4 * MOST_CELLS;

export interface Step {
  readonly cells: number;
  blocks(): Block[];
}

/** The first `open` steps, then the others folded, as far as a page has room for them. */
export function stepBlocks(
  scene: Scene,
  steps: readonly Step[],
  open: number,
  summary: (count: number) => Inline,
): Block[] {
  let room = MOST_CELLS_IN_ALL;
  const drawn = steps.filter(({ cells }) => (room -= cells) >= 0).map((step) => step.blocks());
  // A fold that hides one step saves nothing.
  const unfolded = scene.medium === 'terminal' || drawn.length <= open + 1 ? drawn.length : open;
  const blocks = drawn.slice(0, unfolded).flat();
  if (unfolded < drawn.length) {
    blocks.push({
      kind: 'fold',
      summary: summary(drawn.length - unfolded),
      blocks: drawn.slice(unfolded).flat(),
    });
  }
  const count = steps.length - drawn.length;
  return count > 0
    ? [...blocks, leftOut(scene, scene.words.say('large.steps', { count }))]
    : blocks;
}

export function foldedIf(isLong: boolean, summary: Inline, blocks: Block[]): Block[] {
  return isLong ? [{ kind: 'fold', summary, blocks }] : blocks;
}
