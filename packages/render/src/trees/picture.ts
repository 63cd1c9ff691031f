import { swatch } from '../figures/canvas.ts';
import { paragraph, type Block, type Inline, type LegendEntry } from '../document.ts';
import { leftOut } from '../parts/left-out.ts';
import { lettersLine } from '../parts/letters.ts';
import { paintTree, type TreeMarks } from './paint.ts';
import type { TreeScene } from './scene.ts';

/** A picture of more nodes is several screens high, and an outline of more is no help either. */
const MOST_NODES = { page: 250, terminal: 2500 } as const;

export interface Picture extends TreeMarks {
  /** What the marks show, in a sentence. */
  readonly about?: Inline;
  readonly legend?: readonly LegendEntry[];
}

export function isTooLarge({ tree, medium }: TreeScene): boolean {
  return tree.nodes.length > MOST_NODES[medium];
}

/** The tree as a figure with its text equivalent, or in a terminal as an outline. */
export function pictureBlocks(scene: TreeScene, picture: Picture = {}): Block[] {
  const { tree, words, medium, said } = scene;
  if (isTooLarge(scene)) {
    const values = { total: tree.nodes.length, limit: MOST_NODES[medium] };
    return [leftOut(scene, words.say('tree.large', values))];
  }
  const key = words.sentences(payoffsSentence(scene), lettersLine(scene));
  if (medium === 'terminal') {
    const starred = picture.lines && words.say('tree.induction.starred');
    return [paragraph(words.sentences(key, starred)), outline(scene, picture)];
  }
  const isLinked = tree.sets.some(({ nodes }) => nodes.length > 1);
  const figure: Block = {
    kind: 'figure',
    title: words.say('tree.title'),
    description: words.sentences(key, picture.about),
    legend: [
      ...(isLinked ? [{ sample: swatch('link'), meaning: words.say('tree.link') }] : []),
      ...(picture.legend ?? []),
    ],
    draw: () => paintTree(scene, picture),
  };
  if (said.has('outline')) return [figure];
  said.add('outline');
  const fold: Block = {
    kind: 'fold',
    summary: words.say('tree.asText'),
    blocks: [outline(scene, {})],
  };
  return [figure, { kind: 'group', name: 'aside', blocks: [fold] }];
}

function payoffsSentence({ example, tree, words, names }: TreeScene): Inline {
  if (example.single || tree.players.length === 1)
    return words.say('tree.single', { player: names.player(0) });
  const players = words.list(tree.players.map((_, player) => names.player(player)));
  return words.say('tree.payoffs', { players });
}

/** A line for each node, much as an author types it. */
function outline({ tree, words, names, amounts }: TreeScene, { lines, numbers }: TreeMarks): Block {
  const shared = tree.sets.filter(({ nodes }) => nodes.length > 1);
  const items = tree.nodes.map((node, index) => {
    const place = node.kind === 'decision' ? shared.indexOf(tree.sets[node.set]!) : -1;
    const reached = node.kind === 'leaf' ? amounts.series(amounts.leaf(index)) : names.mover(node);
    const target = [
      place < 0 ? reached : words.say('tree.inSet', { player: reached, number: place + 1 }),
      numbers?.has(index) ? ` [${numbers.get(index)}]` : '',
    ];
    if (index === 0) return { depth: 0, content: target };
    const isChance = tree.nodes[node.parent]!.kind === 'chance';
    const move = [
      names.moveAt(node.parent, node.move),
      isChance ? [' (', amounts.at(node.parent, node.move), ')'] : '',
      lines?.get(index) === 'chosen' ? '*' : '',
    ];
    return { depth: node.depth, content: [move, ' → ', target] };
  });
  return { kind: 'outline', items };
}
