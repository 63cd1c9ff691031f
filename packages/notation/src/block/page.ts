import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import { Fault, Faults, nameList, replacing, suggestion } from '../faults.ts';
import type { BlockReading } from '../reading.ts';
import { firstLineOf } from '../text/first-line.ts';
import { openBlock, type Block } from './block.ts';
import type { Dialect } from './draft.ts';
import { indexIds, matchSource } from './match-source.ts';

/** A block among the others of its page. */
export interface Entry {
  readonly faults: Faults;
  readonly block: Block | undefined;
  /** The index of the block that it translates. */
  readonly origin: number | undefined;
  /** The index of the block that it takes its game or its labels from. */
  parent: number | undefined;
  /** Where that block stands instead, if it is in another article. */
  readonly address: string | undefined;
}

/** Opens the blocks of a page, and finds what each depends on. */
export function openPage(
  texts: readonly string[],
  source: readonly BlockReading[] | undefined,
  dialect: Dialect,
): Entry[] {
  const opened = texts
    .map((text) => new Faults(text))
    .map((faults) => ({ faults, block: openBlock(faults, dialect) }));
  const ownIds = opened.map(({ block }) => block?.settings.id);
  const origins = source ? matchSource(ownIds, source) : [];
  const ids = indexIds(ownIds.map((id, index) => id ?? source?.[origins[index] ?? -1]?.id));
  const translations = new Map(origins.map((origin, index) => [origin ?? -1, index]));
  return opened.map(({ faults, block }, index) => {
    const origin = origins[index];
    const inItsPlace = source?.[index]?.id;
    if (block && origin !== undefined && inItsPlace !== undefined && !ids.has(inItsPlace)) {
      noticeDoubtfulMatch(block, origin, inItsPlace);
    }
    const derivation = source?.[origin ?? -1]?.derivation;
    const followed = derivation?.loan
      ? undefined
      : derivation && translations.get(derivation.block);
    const parent = block && faults.attempt(() => findParent(block, index, ids));
    const from = block?.draft.settings.from?.text;
    const address = from === undefined ? derivation?.loan?.address : addressIn(from, ids);
    return { faults, block, origin, parent: address ? undefined : (parent ?? followed), address };
  });
}

/**
 * A block of labels with no id was matched by its order among the blocks with none. But at its own
 * place the source has the block `id`, which nothing translates, so it may be meant for that one.
 */
function noticeDoubtfulMatch({ draft, settings, faults }: Block, origin: number, id: string): void {
  if (settings.id !== undefined || draft.sections.length > 0) return;
  const values = { number: origin + 1, id: excerpt(id) };
  faults.notice(firstLineOf(faults.text), { key: 'translated.doubtfulMatch', values });
}

/** An id may look like a file's name, as `notes.md` does. Then the page's own block is meant. */
function addressIn(from: string, ids: ReadonlyMap<string, number>): string | undefined {
  const isAddress = /.#|[/\\]|\.(?:mdx?|markdown)$/i.test(from) && !ids.has(from.normalize());
  return isAddress ? from : undefined;
}

function findParent(
  { draft, settings, faults }: Block,
  index: number,
  ids: Map<string, number>,
): number | undefined {
  const { id, from } = draft.settings;
  if (id && ids.get(settings.id!) !== index) {
    faults.report(id, { key: 'block.idTwice', values: { id: excerpt(id.text) } });
  }
  if (!from || addressIn(from.text, ids)) return undefined;
  const parent = ids.get(from.text.normalize().replace(/^#/, ''));
  if (parent !== undefined) return parent;
  const others = [...ids.keys()].slice(0, 1000).filter((id) => id !== settings.id);
  const known: Message =
    others.length > 0
      ? { key: 'from.otherIds', values: { names: nameList(others) } }
      : { key: 'from.noOtherIds' };
  const message = sentences(
    { key: 'from.unknownId', values: { id: excerpt(from.text) } },
    suggestion(from.text, others, known),
  );
  throw new Fault(from, message, 'bad-block', replacing(from, nearest(from.text, others)));
}

/** Parents come before their children. A circle is reported and cut. */
export function readingOrder(entries: readonly Entry[]): number[] {
  const order = new Set<number>();
  for (const start of entries.keys()) {
    const path = new Set<number>();
    let index: number | undefined = start;
    for (
      ;
      index !== undefined && !order.has(index) && !path.has(index);
      index = entries[index]!.parent
    )
      path.add(index);
    const chain = [...path];
    if (index !== undefined && path.has(index))
      cutCircle(chain.slice(chain.indexOf(index)).map((each) => entries[each]!));
    for (const each of chain.reverse()) order.add(each);
  }
  return [...order];
}

function cutCircle(circle: readonly Entry[]): void {
  const ids = excerpt([...circle, circle[0]!].map(({ block }) => block?.settings.id).join(' → '));
  for (const entry of circle) {
    entry.parent = undefined;
    const from = entry.block?.draft.settings.from ?? 0;
    entry.faults.attempt(() => entry.faults.report(from, { key: 'from.circle', values: { ids } }));
  }
}
