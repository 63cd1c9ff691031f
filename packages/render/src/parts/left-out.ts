import { writeBlock } from '@payoffwiki/notation';
import { note, type Block, type Inline } from '../document.ts';
import type { Scene } from '../scene.ts';
import type { TreeScene } from '../trees/scene.ts';

export const MOST_CELLS = 2500;
export const MOST_EQUILIBRIA = 200;

/** Says what is not drawn. The first such note of an example also offers the whole game as a file. */
export function leftOut(scene: Scene | TreeScene, what: Inline): Block {
  const { example, words, medium } = scene;
  if (medium === 'terminal' || scene.said.has('file')) return note(what);
  scene.said.add('file');
  // Spaces and bars are most of a table, and may stand unescaped in a data URL.
  const text = encodeURIComponent(writeBlock(example)).replace(/%20|%7C/g, decodeURIComponent);
  const file: Inline = {
    kind: 'link',
    url: `data:text/plain;charset=utf-8,${text}`,
    file: `${example.id?.replace(/[^\p{L}\p{N}_-]+/gu, '-') ?? 'game'}.payoff`,
    content: words.say('large.file'),
  };
  return note(words.sentences(what, words.say('large.offer', { file })));
}
