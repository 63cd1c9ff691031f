import { withProblems } from '../problem.ts';
import type { BlockOptions, BlockReading, Derivation } from '../reading.ts';
import { missingHead } from '../tree/gather.ts';
import { labelsLentBy } from '../tree/strategic-form.ts';
import { holdsTree, readTreeBlock, type Relatives } from '../tree/tree-block.ts';
import type { Block } from './block.ts';
import type { Dialect } from './draft.ts';
import { loanOf, withBorrowedLabels } from './loan.ts';
import { openPage, readingOrder, type Entry } from './page.ts';
import {
  hasTable,
  MOST_DERIVED_CELLS,
  readOriginal,
  type Page,
  type Result,
} from './read-original.ts';
import { readTranslation } from './read-translation.ts';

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
  const idOf = ({ block, origin }: Entry) =>
    block?.settings.id ?? options.source?.[origin ?? -1]?.id;
  const order = readingOrder(entries);
  const wanted = entries.findIndex((entry) => idOf(entry) === options.only);
  for (const index of options.only === undefined ? order : lineOf(wanted, entries)) {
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
      id: idOf(entries[index]!),
      issues: faults.issues(),
      notices: faults.notices,
    }),
  );
}

/** The block and those that it comes from, the earliest first. Circles have been cut. */
function lineOf(index: number, entries: readonly Entry[]): number[] {
  const line: number[] = [];
  for (let at = index; at >= 0; at = entries[at]!.parent ?? -1) line.push(at);
  return line.reverse();
}

function readEntry(block: Block, entry: Entry, page: Page): Result | undefined {
  const loan = loanOf(entry, page.options);
  const relatives = relativesOf(entry, loan, page);
  const result = readKind(block, relatives, page);
  const { parent } = relatives;
  const borrowed = parent?.tree
    ? labelsLentBy(parent.tree, result?.derivation?.form)
    : parent?.example?.borrowedLabels;
  if (!result || !borrowed) return result;
  const derivation = result.derivation && { ...result.derivation, loan };
  return withBorrowedLabels({ ...result, derivation }, borrowed);
}

function readKind(block: Block, relatives: Relatives, page: Page): Result | undefined {
  if (holdsTree(block, relatives)) return readTreeBlock(block, relatives);
  const read = relatives.source ? readTranslation : readOriginal;
  const result = block.faults.attempt(() => read(block, relatives, page));
  const hint = result ? undefined : missingHead(block.draft);
  if (hint) throw hint;
  return result;
}

function relativesOf(
  { parent, origin }: Entry,
  loan: Derivation['loan'],
  { entries, results, options }: Page,
): Relatives {
  const other = (index: number | undefined, among: readonly (Result | undefined)[] = []) => {
    const { example, tree, derivation } = among[index ?? -1] ?? {};
    return index === undefined ? undefined : { index, example, tree, derivation };
  };
  const source = other(origin, options.source);
  const { language } = options;
  if (loan) {
    const lent = source?.derivation?.loan;
    const sourceParent = lent?.place === loan.place ? lent : undefined;
    return { parent: { ...loan, index: -1 }, source, sourceParent, language };
  }
  const named = source?.derivation?.block;
  const sourceParent =
    entries[parent ?? -1]?.origin === named ? other(named, options.source) : undefined;
  return { parent: other(parent, results), source, sourceParent, language };
}
