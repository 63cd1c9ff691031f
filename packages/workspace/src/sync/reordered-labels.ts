import type { Message } from '@payoffwiki/messages';
import type { Example } from '@payoffwiki/notation';
import type { Pair } from '@payoffwiki/translation';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Document } from '../pages/document.ts';

type LabelOrder = NonNullable<NonNullable<TrackedPair['entry']>['labels']>;
type Block = Document['examination']['blocks'][number];

const blocksByNode = new WeakMap<Document, Map<unknown, Block>>();

export function blockOf(document: Document, [first]: Pair['source']): Block | undefined {
  if (first?.kind !== 'code') return undefined;
  if (!blocksByNode.has(document)) {
    const { blocks } = document.examination;
    blocksByNode.set(document, new Map(blocks.map((block) => [block.node, block])));
  }
  return blocksByNode.get(document)!.get(first.node);
}

/** For a pair of blocks: the players, then each one's moves, as both files now order them. */
export function labelOrderOf(pair: Pair, document: Document): LabelOrder | undefined {
  const example = blockOf(document, pair.translation)?.solved?.example;
  if (!example?.sourceLabels) return undefined;
  return { source: listsOf(example.sourceLabels), translation: listsOf(example.game) };
}

function listsOf({ players, moves }: NonNullable<Example['sourceLabels']>): LabelOrder['source'] {
  return [players, ...moves];
}

/** If labels that go by position have landed on other moves than they were written for, says so. */
export function mislabelling(pair: TrackedPair, document: Document): Message | undefined {
  const then = pair.entry?.labels;
  const now = then && labelOrderOf(pair, document);
  if (!now || !blockOf(document, pair.translation)?.reading.translates?.positional)
    return undefined;
  for (const [list, names] of now.source.entries()) {
    // Moves go with their player, who may have changed sides.
    const player = list === 0 ? -1 : (then.source[0]?.indexOf(now.source[0]![list - 1]!) ?? -1);
    const oldList = player < 0 ? list : player + 1;
    const oldNames = then.source[oldList] ?? [];
    const oldLabels = then.translation[oldList] ?? [];
    const labels = now.translation[list]!;
    if (labels.every((label, at) => label === names[at])) continue;
    const oldPlaces = new Map(oldNames.map((name, at) => [name, at]));
    const wrong = names.findIndex((name, at) => {
      const was = oldPlaces.get(name);
      const moved = was !== undefined && (was !== at || oldList !== list);
      return moved && labels[at] !== oldLabels[was];
    });
    if (wrong < 0) continue;
    const keyed = names.map((name) => `${name} = ${oldLabels[oldPlaces.get(name) ?? -1] ?? name}`);
    return {
      key: list === 0 ? 'sync.playersReordered' : 'sync.movesReordered',
      values: {
        was: listed(oldNames),
        now: listed(names),
        label: labels[wrong]!,
        name: names[wrong]!,
        keyed: listed(keyed),
      },
    };
  }
  return undefined;
}

function listed(names: readonly string[]): string {
  return names.slice(0, 12).join(', ') + (names.length > 12 ? ', …' : '');
}
