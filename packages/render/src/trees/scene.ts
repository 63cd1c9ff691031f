import type { TreeExample } from '@payoffwiki/notation';
import type { Tree, TreeAnalysis } from '@payoffwiki/solver/tree';
import type { Scene, ViewOptions } from '../scene.ts';
import { Numerals } from '../words/numerals.ts';
import { Wording } from '../words/wording.ts';
import { TreeAmounts } from './amounts.ts';
import { TreeNames } from './names.ts';

/** All that a view of a tree needs: the tree, its answers, and the words to put them in. */
export interface TreeScene extends Pick<Scene, 'medium' | 'all' | 'words' | 'numerals'> {
  readonly example: TreeExample;
  readonly tree: Tree;
  readonly analysis: TreeAnalysis;
  readonly options: ViewOptions;
  readonly names: TreeNames;
  readonly amounts: TreeAmounts;
  /** What an example says only once, and has said. */
  readonly said: Set<'file' | 'outline'>;
}

export function treeSceneOf(
  example: TreeExample,
  analysis: TreeAnalysis,
  options: ViewOptions = {},
  medium: Scene['medium'] = 'page',
): TreeScene {
  const { tree } = example;
  const words = new Wording(options, tree.costs);
  const numerals = new Numerals(words.locale);
  return {
    example,
    tree,
    analysis,
    options,
    medium,
    all: options.all ?? false,
    words,
    numerals,
    names: new TreeNames(example, words),
    amounts: new TreeAmounts(example, numerals),
    said: new Set(),
  };
}
