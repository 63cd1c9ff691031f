import type { Example, Labels } from '../example.ts';
import { Fault } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { withProblems } from '../problem.ts';
import type { BlockOptions, BlockReading, Derivation } from '../reading.ts';
import { firstLineOf } from '../text/first-line.ts';
import { missingHead } from '../tree/gather.ts';
import { firstStepOn, labelsLentBy, tableOf } from '../tree/strategic-form.ts';
import { holdsTree, readTreeBlock, type Relatives } from '../tree/tree-block.ts';
import type { Block } from './block.ts';
import { complete } from './complete.ts';
import { derive } from './derive.ts';
import type { Dialect } from './draft.ts';
import { followParent } from './inherit.ts';
import { loanOf, withBorrowedLabels } from './loan.ts';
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

function hasTable(block: Block | undefined): boolean {
  return block !== undefined && block.draft.sections.length > 0;
}

function readOriginal(block: Block, relatives: Relatives, page: Page): Result | undefined {
  const [{ source }, blocks] = [page.options, page.entries.length];
  if (!hasTable(block) && !block.draft.settings.from) throw noGame(block, blocks, source);
  const own = readOwnGame(block, relatives, page);
  if (!own) return undefined;
  if (source && mayBeChangedCopy(block, own.example, blocks, source))
    throw unmatched(block, blocks, source);
  const example = complete(own.example, relabel(own.example.game, block), block);
  return { example, derivation: own.derivation };
}

function readOwnGame(
  block: Block,
  { parent, source, language }: Relatives,
  page: Page,
): (OwnGame & { derivation?: Derivation }) | undefined {
  const { from } = block.draft.settings;
  const [step] = block.draft.steps;
  if (hasTable(block)) {
    const line = block.draft.sections[0]!.lines[0];
    if (from) throw new Fault(line ?? from, { key: 'from.hasTable' });
    if (step) block.faults.report(step, { key: 'from.stepWithTable', values: { step: step.name } });
    return readOwnTable(block, language, source?.example);
  }
  if (parent === undefined) return undefined;
  const where = step ?? from ?? firstLineOf(block.faults.text);
  const { tree } = parent;
  if (tree && !step) throw new Fault(where, { key: 'outline.otherKind' }, 'game-mismatch');
  const made = tree && firstStepOn(tree, block);
  const base = made?.table ?? parent.example;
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
      derivation: { block: parent.index, ...(made && { form: made.form }), ...derived.kept },
      labelled,
      placeOf: () => where,
    }
  );
}

function readTranslation(block: Block, relatives: Relatives, page: Page): Result | undefined {
  const { example: source, derivation, index } = relatives.source!;
  if (!source) throw new Fault(firstLineOf(block.faults.text), { key: 'translated.faultySource' });
  const copy = hasTable(block);
  const sameParent = derivation && relatives.sourceParent !== undefined;
  const repeatsGame =
    copy || block.draft.steps.length > 0 || (block.draft.settings.from && !sameParent);
  const translated = repeatsGame
    ? readCopy(block, source, relatives, page)
    : translate(
        block,
        source,
        sameParent ? parentLabels(source, derivation, relatives) : source.game,
      );
  return (
    translated && {
      example: translated.example,
      translates: { block: index, copy, positional: translated.positional },
      derivation: sameParent ? { ...derivation, block: relatives.parent!.index } : undefined,
    }
  );
}

function readCopy(
  block: Block,
  source: Example,
  relatives: Relatives,
  page: Page,
): Translated | undefined {
  if (!hasTable(block) && !block.draft.settings.from && !relatives.parent)
    throw noGame(block, page.entries.length, page.options.source);
  const own =
    (hasTable(block) && verbatimCopy(block, source)) || readOwnGame(block, relatives, page);
  return own && translateCopy(block, source, own);
}

function parentLabels(source: Example, derivation: Derivation, relatives: Relatives): Labels {
  const tableIn = (result: Result | undefined) =>
    result?.tree ? tableOf(result.tree, derivation.form!) : result?.example;
  const parent = tableIn(relatives.parent);
  const sourceParent = tableIn(relatives.sourceParent)!;
  return parent ? followParent(source, derivation, sourceParent, parent) : source.game;
}
