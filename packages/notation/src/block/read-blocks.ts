import type { Example, Labels } from '../example.ts';
import { Fault, suggest } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { excerpt } from '@payoffwiki/messages';
import type { BlockOptions, BlockReading, Derivation } from '../reading.ts';
import { startOf, type Block } from './block.ts';
import { compareGames } from './compare-games.ts';
import { complete } from './complete.ts';
import { derive } from './derive.ts';
import type { Dialect } from './draft.ts';
import { followParent } from './inherit.ts';
import { readOwnTable, type OwnGame } from './own-game.ts';
import { openPage, readingOrder, type Entry } from './page.ts';
import { relabel } from './relabel.ts';
import { translate, translateCopy, verbatimCopy, type Translated } from './translate.ts';

type Result = Pick<BlockReading, 'example' | 'translates' | 'derivation'>;

interface Page {
  readonly entries: readonly Entry[];
  readonly results: (Result | undefined)[];
  readonly options: BlockOptions;
  /** Cells that `from` blocks may still copy. A few short lines could otherwise fill the memory. */
  allowance: number;
}

/** Reads all the blocks of one page together, since they may refer to each other. */
export function readBlocks(texts: readonly string[], options: BlockOptions = {}): BlockReading[] {
  return readPage(texts, options, 'block');
}

export function readPage(
  texts: readonly string[],
  options: BlockOptions,
  dialect: Dialect,
): BlockReading[] {
  const entries = openPage(texts, options.source, dialect);
  const page: Page = { entries, results: [], options, allowance: 3 * LIMITS.cells };
  for (const index of readingOrder(entries)) {
    const { block, faults, origin } = entries[index]!;
    const read = origin === undefined ? readOriginal : readTranslation;
    page.results[index] = block && faults.attempt(() => read(block, entries[index]!, page));
  }
  return entries.map(({ block, faults, origin }, index) => ({
    example: undefined,
    ...(origin !== undefined && {
      translates: { block: origin, copy: hasTable(block), positional: false },
    }),
    ...page.results[index],
    id: block?.settings.id ?? options.source?.[origin ?? -1]?.id,
    problems: faults.problems(),
    issues: faults.issues(),
    notices: faults.notices,
  }));
}

function hasTable(block: Block | undefined): boolean {
  return block !== undefined && block.draft.sections.length > 0;
}

function readOriginal(block: Block, entry: Entry, page: Page): Result | undefined {
  const { source } = page.options;
  if (!hasTable(block) && !block.draft.settings.from) throw noGame(block, page);
  const own = readOwnGame(block, entry, page);
  if (!own) return undefined;
  if (source && mayBeDriftedCopy(block, own.example, page)) throw unmatched(block, page);
  const example = complete(own.example, relabel(own.example.game, block), block);
  return { example, derivation: own.derivation };
}

function readOwnGame(
  block: Block,
  { parent }: Entry,
  page: Page,
): (OwnGame & { derivation?: Derivation }) | undefined {
  const { from } = block.draft.settings;
  const [step] = block.draft.steps;
  if (hasTable(block)) {
    const line = block.draft.sections[0]!.lines[0];
    if (from)
      throw new Fault(
        line?.at ?? from.at,
        'A block with "from" has no table of its own. Remove this, or the "from" line.',
      );
    if (step)
      block.faults.report(
        step.at,
        `"${step.name}" needs "from". Put it in a second block that takes its game from this one.`,
      );
    return readOwnTable(block, page.options.language);
  }
  if (parent === undefined) return undefined;
  const at = (step ?? from)?.at ?? 0;
  const base = page.results[parent]?.example;
  if (!base)
    throw new Fault(
      from?.at ?? at,
      'The block that this one takes its game from has a fault. Mend that first.',
    );
  page.allowance -= base.game.payoffs[0]!.length * block.draft.steps.length;
  if (page.allowance < 0)
    throw new Fault(
      at,
      'The "from" blocks of this page are past the limit of 3,000,000 cells in all.',
      'too-large',
    );
  const derived = derive(base, block, page.options);
  const labelled = base.game.moves.map(() => true);
  return (
    derived && {
      example: derived.example,
      derivation: { block: parent, ...derived.kept },
      labelled,
      offsetOf: () => at,
    }
  );
}

function readTranslation(block: Block, entry: Entry, page: Page): Result | undefined {
  const { example: source, derivation } = page.options.source![entry.origin!]!;
  if (!source)
    throw new Fault(
      startOf(block),
      'This block has a fault in the source article. Mend that first.',
    );
  const copy = hasTable(block);
  const sameParent = derivation && page.entries[entry.parent ?? -1]?.origin === derivation.block;
  const repeatsGame =
    copy || block.draft.steps.length > 0 || (block.draft.settings.from && !sameParent);
  const translated = repeatsGame
    ? readCopy(block, source, entry, page)
    : translate(
        block,
        source,
        sameParent ? parentLabels(source, derivation, entry, page) : source.game,
      );
  return (
    translated && {
      example: translated.example,
      translates: { block: entry.origin!, copy, positional: translated.positional },
      derivation: sameParent ? { ...derivation, block: entry.parent! } : undefined,
    }
  );
}

function readCopy(block: Block, source: Example, entry: Entry, page: Page): Translated | undefined {
  if (!hasTable(block) && !block.draft.settings.from && entry.parent === undefined)
    throw noGame(block, page);
  const own = (hasTable(block) && verbatimCopy(block, source)) || readOwnGame(block, entry, page);
  return own && translateCopy(block, source, own);
}

function parentLabels(source: Example, derivation: Derivation, entry: Entry, page: Page): Labels {
  const parent = page.results[entry.parent!]?.example;
  const sourceParent = page.options.source![derivation.block]!.example!;
  return parent ? followParent(source, derivation, sourceParent, parent) : source.game;
}

function noGame(block: Block, page: Page): Fault {
  const { source } = page.options;
  const { id } = block.draft.settings;
  const [step] = block.draft.steps;
  if (step)
    return new Fault(step.at, `"${step.name}" needs "from". Name the block that it applies to.`);
  if (!source)
    return new Fault(
      startOf(block),
      'There is no table here. Add one, such as the rows "1 -1" and "-1 1", or a "from" line.',
    );
  if (!id) return unmatched(block, page);
  const hint = suggest(
    id.text,
    source.slice(0, 1000).flatMap(({ id }) => id ?? []),
    'ids in the source',
  );
  return new Fault(
    id.at,
    `No block of the source has the id "${excerpt(id.text)}", and this one has no table. ${hint}`,
    'game-mismatch',
  );
}

/** With fewer blocks than the source, one that has no id and matches none is no new example. */
function mayBeDriftedCopy(
  { settings }: Block,
  example: Example,
  { entries, options }: Page,
): boolean {
  if (settings.id !== undefined || entries.length >= options.source!.length) return false;
  const unnamed = options.source!.filter(({ id }) => id === undefined);
  return (
    unnamed.length > 0 &&
    options.source!.every((each) => each.example && compareGames(example, each.example).length > 0)
  );
}

function unmatched(block: Block, { entries, options }: Page): Fault {
  const counts = `The source has ${options.source!.length} blocks and this file has ${entries.length}`;
  return new Fault(
    startOf(block),
    `${counts}, so a block with no id cannot be matched by its order. Give it the same id in both files.`,
    'game-mismatch',
  );
}
