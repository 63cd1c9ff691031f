import type { Example, Labels } from '../example.ts';
import { Fault } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { withProblems } from '../problem.ts';
import type { BlockOptions, BlockReading, Derivation } from '../reading.ts';
import { firstLineOf } from '../text/first-line.ts';
import { missingHead } from '../tree/gather.ts';
import { firstStepOn, tableOf } from '../tree/strategic-form.ts';
import { holdsTree, readTreeBlock, type Relatives } from '../tree/tree-block.ts';
import type { Block } from './block.ts';
import { complete } from './complete.ts';
import { derive } from './derive.ts';
import type { Dialect } from './draft.ts';
import { followParent } from './inherit.ts';
import { readOwnTable, type OwnGame } from './own-game.ts';
import { openPage, readingOrder, type Entry } from './page.ts';
import { relabel } from './relabel.ts';
import { translate, translateCopy, verbatimCopy, type Translated } from './translate.ts';
import { mayBeChangedCopy, noGame, unmatched } from './unmatched.ts';

type Result = Pick<BlockReading, 'example' | 'tree' | 'translates' | 'derivation'>;

const MOST_DERIVED_CELLS = 3 * LIMITS.cells;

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
  const page: Page = { entries, results: [], options, allowance: MOST_DERIVED_CELLS };
  for (const index of readingOrder(entries)) {
    const { block, faults } = entries[index]!;
    page.results[index] = block && faults.attempt(() => readEntry(block, entries[index]!, page));
  }
  return entries.map(({ block, faults, origin }, index) =>
    withProblems(faults.text, {
      example: undefined,
      ...(origin !== undefined && {
        translates: { block: origin, copy: hasTable(block), positional: false },
      }),
      ...page.results[index],
      id: block?.settings.id ?? options.source?.[origin ?? -1]?.id,

      issues: faults.issues(),
      notices: faults.notices,
    }),
  );
}

function readEntry(block: Block, entry: Entry, page: Page): Result | undefined {
  const relatives = relativesOf(entry, page);
  if (holdsTree(block, relatives)) return readTreeBlock(block, relatives);
  const read = entry.origin === undefined ? readOriginal : readTranslation;
  const result = block.faults.attempt(() => read(block, entry, page));
  const hint = result ? undefined : missingHead(block.draft);
  if (hint) throw hint;
  return result;
}

function relativesOf({ parent, origin }: Entry, { entries, results, options }: Page): Relatives {
  const other = (index: number | undefined, among: readonly (Result | undefined)[] = []) => {
    const { example, tree, derivation } = among[index ?? -1] ?? {};
    return index === undefined ? undefined : { index, example, tree, derivation };
  };
  const source = other(origin, options.source);
  const named = source?.derivation?.block;
  const sourceParent =
    entries[parent ?? -1]?.origin === named ? other(named, options.source) : undefined;
  return { parent: other(parent, results), source, sourceParent, language: options.language };
}

function hasTable(block: Block | undefined): boolean {
  return block !== undefined && block.draft.sections.length > 0;
}

function readOriginal(block: Block, entry: Entry, page: Page): Result | undefined {
  const [{ source }, blocks] = [page.options, page.entries.length];
  if (!hasTable(block) && !block.draft.settings.from) throw noGame(block, blocks, source);
  const own = readOwnGame(block, entry, page);
  if (!own) return undefined;
  if (source && mayBeChangedCopy(block, own.example, blocks, source))
    throw unmatched(block, blocks, source);
  const example = complete(own.example, relabel(own.example.game, block), block);
  return { example, derivation: own.derivation };
}

function readOwnGame(
  block: Block,
  { parent, origin }: Entry,
  page: Page,
): (OwnGame & { derivation?: Derivation }) | undefined {
  const { from } = block.draft.settings;
  const [step] = block.draft.steps;
  if (hasTable(block)) {
    const line = block.draft.sections[0]!.lines[0];
    if (from) throw new Fault(line ?? from, { key: 'from.hasTable' });
    if (step) block.faults.report(step, { key: 'from.stepWithTable', values: { step: step.name } });
    const { language, source } = page.options;
    return readOwnTable(block, language, source?.[origin ?? -1]?.example);
  }
  if (parent === undefined) return undefined;
  const where = step ?? from ?? firstLineOf(block.faults.text);
  const tree = page.results[parent]?.tree;
  if (tree && !step) throw new Fault(where, { key: 'outline.otherKind' }, 'game-mismatch');
  const made = tree && firstStepOn(tree, block);
  const base = made?.table ?? page.results[parent]?.example;
  if (!base) throw new Fault(from ?? where, { key: 'from.faultyParent' });
  page.allowance -= base.game.payoffs[0]!.length * block.draft.steps.length;
  if (page.allowance < 0) {
    const values = { limit: { amount: MOST_DERIVED_CELLS } };
    throw new Fault(where, { key: 'from.tooManyCells', values }, 'too-large');
  }
  const derived = derive(base, made?.rest ?? block, page.options);
  const labelled = base.game.moves.map(() => true);
  return (
    derived && {
      example: derived.example,
      derivation: { block: parent, ...(made && { form: made.form }), ...derived.kept },
      labelled,
      placeOf: () => where,
    }
  );
}

function readTranslation(block: Block, entry: Entry, page: Page): Result | undefined {
  const { example: source, derivation } = page.options.source![entry.origin!]!;
  if (!source) throw new Fault(firstLineOf(block.faults.text), { key: 'translated.faultySource' });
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
    throw noGame(block, page.entries.length, page.options.source);
  const own = (hasTable(block) && verbatimCopy(block, source)) || readOwnGame(block, entry, page);
  return own && translateCopy(block, source, own);
}

function parentLabels(source: Example, derivation: Derivation, entry: Entry, page: Page): Labels {
  const tableIn = (result: Result | undefined) =>
    result?.tree ? tableOf(result.tree, derivation.form!) : result?.example;
  const parent = tableIn(page.results[entry.parent!]);
  const sourceParent = tableIn(page.options.source![derivation.block])!;
  return parent ? followParent(source, derivation, sourceParent, parent) : source.game;
}
