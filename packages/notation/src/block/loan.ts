import { Fault, replacing } from '../faults.ts';
import type { BlockOptions, BlockReading, Derivation, Loan, Refusal } from '../reading.ts';
import { within } from '../text/span.ts';
import type { Entry } from './page.ts';

type Game = Pick<BlockReading, 'example' | 'tree'>;

/** The game that the block, or the block that it translates, takes from another article. */
export function loanOf({ block, address }: Entry, { borrow }: BlockOptions): Derivation['loan'] {
  if (address === undefined) return undefined;
  const found: Loan | Refusal = borrow?.(address) ?? { fault: { key: 'loan.noWiki' } };
  if (!('fault' in found)) {
    const { players, moves } = (found.example ?? found.tree)!.game;
    return { ...withBorrowedLabels(found, new Set([...players, ...moves.flat()])), address };
  }
  const { from } = block!.draft.settings;
  // A translation that does not repeat the line leaves the fault to its source.
  if (!from) return undefined;
  const id = within(from, from.text.indexOf('#') + 1);
  throw new Fault(from, found.fault, 'bad-block', replacing(id, found.nearestId));
}

export function withBorrowedLabels<Own extends Game>(
  own: Own,
  borrowedLabels: ReadonlySet<string>,
): Own {
  const { example, tree } = own;
  if (example) return { ...own, example: { ...example, borrowedLabels } };
  return tree ? { ...own, tree: { ...tree, borrowedLabels } } : own;
}
