import type { ChanceNode, DecisionNode } from '@payoffwiki/solver/tree';
import { heading, paragraph, type Block } from '../../document.ts';
import { isTooLarge, pictureBlocks } from '../picture.ts';
import type { TreeScene } from '../scene.ts';

export function subgamesView(scene: TreeScene): Block[] {
  const { tree, analysis, words, names } = scene;
  const roots = analysis.subgames();
  const title = heading(words.say('tree.subgames'));
  const isCut = tree.sets.some(({ nodes }) => nodes.length > 1);
  const count = paragraph(
    words.sentences(
      words.say('tree.subgames.count', { count: roots.length }),
      isCut && words.say('tree.subgames.whole'),
    ),
  );
  if (isTooLarge(scene)) return [title, ...pictureBlocks(scene), count];
  const numbers = new Map(roots.map((root, index) => [root, index + 1]));
  const items = roots.map((root) => {
    if (root === 0) return words.say('tree.subgames.game');
    const mover = names.mover(tree.nodes[root] as DecisionNode | ChanceNode);
    return words.say('tree.subgames.part', { where: names.where([root]), mover });
  });
  return [
    title,
    ...pictureBlocks(scene, { outlined: roots, numbers, about: words.say('tree.subgames.about') }),
    count,
    ...(roots.length > 1 ? [{ kind: 'list', ordered: true, items } as const] : []),
  ];
}
