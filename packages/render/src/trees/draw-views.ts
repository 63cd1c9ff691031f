import { viewMisfit } from '@payoffwiki/claims';
import type { TreeView } from '@payoffwiki/notation';
import { heading, holdsRounded, label, note, type Block } from '../document.ts';
import { pictureBlocks } from './picture.ts';
import type { TreeScene } from './scene.ts';
import { backwardInductionView } from './views/backward-induction.ts';
import { exerciseView } from './views/exercise.ts';
import { orNote } from './or-note.ts';
import { solutionView } from './views/solution.ts';
import { subgamesView } from './views/subgames.ts';
import { tableView } from './views/table.ts';

const VIEWS: Record<TreeView, (scene: TreeScene) => Block[]> = {
  tree: pictureBlocks,
  'backward-induction': backwardInductionView,
  subgames: subgamesView,
  table: tableView,
  solution: solutionView,
  exercise: exerciseView,
};

export function treeViewBlocks(scene: TreeScene): Block[] {
  const { title, show } = scene.example;
  return show.map((view, index) => {
    const blocks = drawn(scene, view);
    // The author's title takes the place of the method's name.
    const titled =
      title && index === 0
        ? [heading(label(title)), ...blocks.slice(blocks[0]?.kind === 'heading' ? 1 : 0)]
        : blocks;
    return { kind: 'group', name: 'view', data: { view }, blocks: titled };
  });
}

function drawn(scene: TreeScene, view: TreeView): Block[] {
  const { example, analysis, words } = scene;
  if (viewMisfit(view, example, analysis)) return [note(words.say('view.unfit'))];
  const blocks = orNote(scene, () => VIEWS[view](scene));
  const count = example.digits;
  if (count === undefined || !holdsRounded(blocks)) return blocks;
  return [...blocks, note(words.say(count === 0 ? 'view.whole' : 'view.rounded', { count }))];
}
