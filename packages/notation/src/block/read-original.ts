import { Fault } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import type { BlockOptions, BlockReading, Derivation } from '../reading.ts';
import { firstLineOf } from '../text/first-line.ts';
import { firstStepOn } from '../tree/strategic-form.ts';
import type { Relatives } from '../tree/tree-block.ts';
import type { Block } from './block.ts';
import { complete } from './complete.ts';
import { derive } from './derive.ts';
import { readOwnTable, type OwnGame } from './own-game.ts';
import type { Entry } from './page.ts';
import { relabel } from './relabel.ts';
import { mayBeChangedCopy, noGame, unmatched } from './unmatched.ts';

export type Result = Pick<BlockReading, 'example' | 'tree' | 'translates' | 'derivation'>;

export const MOST_DERIVED_CELLS: number = 3 * LIMITS.cells;

export interface Page {
  readonly entries: readonly Entry[];
  readonly results: (Result | undefined)[];
  readonly options: BlockOptions;
  /** Cells that `from` blocks may still copy. A few short lines could otherwise fill the memory. */
  allowance: number;
}

export function hasTable(block: Block | undefined): boolean {
  return block !== undefined && block.draft.sections.length > 0;
}

/** Reads a block that translates no other. Its game is a table, or comes from `from`. */
export function readOriginal(block: Block, relatives: Relatives, page: Page): Result | undefined {
  const [{ source }, blocks] = [page.options, page.entries.length];
  if (!hasTable(block) && !block.draft.settings.from) throw noGame(block, blocks, source);
  const own = readOwnGame(block, relatives, page);
  if (!own) return undefined;
  if (source && mayBeChangedCopy(block, own.example, blocks, source))
    throw unmatched(block, blocks, source);
  const example = complete(own.example, relabel(own.example.game, block), block);
  return { example, derivation: own.derivation };
}

export function readOwnGame(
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
