import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import type { Example } from '../example.ts';
import { Fault, nameList, replacing, suggestion } from '../faults.ts';
import type { BlockReading } from '../reading.ts';
import { firstLineOf } from '../text/first-line.ts';
import type { Block } from './block.ts';
import { compareGames } from './compare-games.ts';

type Source = readonly BlockReading[];

const MOST_IDS_COMPARED = 1000;

/** The fault of a block that gets no game from a table, from another block or from the source. */
export function noGame(block: Block, blocks: number, source: Source | undefined): Fault {
  const { id } = block.draft.settings;
  const [step] = block.draft.steps;
  if (step) return new Fault(step, { key: 'from.missing', values: { step: step.name } });
  if (!source) return new Fault(firstLineOf(block.faults.text), { key: 'block.noTable' });
  if (!id) return unmatched(block, blocks, source);
  const ids = source.slice(0, MOST_IDS_COMPARED).flatMap((each) => each.id ?? []);
  const known: Message =
    ids.length > 0
      ? { key: 'translated.theIds', values: { names: nameList(ids) } }
      : { key: 'translated.noIds' };
  const message = sentences(
    { key: 'translated.unknownId', values: { id: excerpt(id.text) } },
    suggestion(id.text, ids, known),
  );
  return new Fault(id, message, 'game-mismatch', replacing(id, nearest(id.text, ids)));
}

/** With fewer blocks than the source, one that has no id and equals none is a copy that was changed. */
export function mayBeChangedCopy(
  { settings }: Block,
  example: Example,
  blocks: number,
  source: Source,
): boolean {
  return (
    settings.id === undefined &&
    blocks < source.length &&
    source.some(({ id }) => id === undefined) &&
    source.every((each) => each.example && compareGames(example, each.example).length > 0)
  );
}

export function unmatched({ faults }: Block, blocks: number, source: Source): Fault {
  const values = { count: source.length, here: blocks };
  return new Fault(
    firstLineOf(faults.text),
    { key: 'translated.unmatched', values },
    'game-mismatch',
  );
}
