import { viewMisfit } from '@payoffwiki/claims';
import type { View } from '@payoffwiki/notation';
import { OutOfBudget } from '@payoffwiki/solver';
import { heading, holdsRounded, note, type Block } from './document.ts';
import { leftOut } from './parts/left-out.ts';
import { takeTitle } from './parts/payoff-table.ts';
import { cellCount, type Scene } from './scene.ts';
import { treeViewBlocks } from './trees/draw-views.ts';
import type { TreeScene } from './trees/scene.ts';
import type { Drawing } from './view.ts';

const DRAWINGS = import.meta.glob<Drawing>('./views/*.ts', { eager: true, import: 'view' });

/** Each view that the example shows, drawn by the file of its name. */
export function viewBlocks(scene: Scene | TreeScene): Block[] {
  if ('tree' in scene) return treeViewBlocks(scene);
  return scene.example.show.map((view, index) => {
    const drawing = DRAWINGS[`./views/${view}.ts`]!;
    const title = index > 0 || drawing.opensWithTable ? undefined : takeTitle(scene);
    const blocks = drawn(scene, view, drawing);
    // The author's title takes the place of the method's name.
    const titled = title
      ? [heading(title), ...blocks.slice(blocks[0]?.kind === 'heading' ? 1 : 0)]
      : blocks;
    return { kind: 'group', name: 'view', data: { view }, blocks: titled };
  });
}

function drawn(scene: Scene, view: View, { draw, mostCells: limit = Infinity }: Drawing): Block[] {
  const { example, analysis, words } = scene;
  if (viewMisfit(view, example, analysis)) return [note(words.say('view.unfit'))];
  const total = cellCount(scene.game);
  if (total > limit) return [leftOut(scene, words.say('large.view', { total, limit }))];
  try {
    const blocks = draw(scene);
    const count = example.digits;
    if (count === undefined || !holdsRounded(blocks)) return blocks;
    return [...blocks, note(words.say(count === 0 ? 'view.whole' : 'view.rounded', { count }))];
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    const spent = words.say('budget.spent', { budget: error.budget });
    return [note(words.sentences(spent, words.say('budget.raise')))];
  }
}
