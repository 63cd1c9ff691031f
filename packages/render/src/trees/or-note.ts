import { OutOfBudget } from '@payoffwiki/solver';
import { Refused, type Refusal } from '@payoffwiki/solver/tree';
import { note, type Block, type Inline } from '../document.ts';
import type { TreeScene } from './scene.ts';

/** The blocks, or a note that says why the solver could not give them. */
export function orNote(scene: TreeScene, blocks: () => Block[]): Block[] {
  const { words } = scene;
  try {
    return blocks();
  } catch (error) {
    if (error instanceof Refused) return [note(wordRefusal(scene, error.refusal))];
    if (!(error instanceof OutOfBudget)) throw error;
    const spent = words.say('budget.spent', { budget: error.budget });
    return [note(words.sentences(spent, words.say('budget.raise')))];
  }
}

export function wordRefusal({ tree, words, names }: TreeScene, refusal: Refusal): Inline {
  switch (refusal.needs) {
    case 'perfect-recall': {
      const player = names.player(tree.sets[refusal.set]!.player);
      return words.say('tree.forgets', { player, where: names.whereSet(refusal.set) });
    }
    case 'smaller-table':
      return words.say('tree.largeForm');
    case 'two-players':
      return words.say('tree.mixedOnly');
    default:
      return words.say('view.unfit');
  }
}
