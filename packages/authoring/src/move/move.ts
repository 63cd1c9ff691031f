import { CallError } from '@payoffwiki/messages';
import type { Workspace } from '@payoffwiki/workspace';
import { editOf, type Change, type FileEdit } from '../change.ts';
import { planMove } from './plan.ts';
import { relink } from './relink.ts';

export interface MoveResult extends Change {
  readonly moved: readonly { readonly from: string; readonly to: string }[];
  /** How many links were rewritten. */
  readonly links: number;
}

/**
 * Renames an article in every language, with its records and the links to it. Whatever was already
 * renamed by hand stays, so this also finishes a rename that was left half done.
 */
export function move(workspace: Workspace, from: string, to: string): MoveResult {
  const { files } = workspace;
  const { wiki, renaming, moves } = planMove(workspace, from, to);
  const { written, links } = relink(wiki, renaming);
  if (moves.size + links === 0)
    throw new CallError({ key: 'move.nothing', values: { path: from } });
  const stored = (path: string): string => editOf(files, path, '').before!;
  const edits: FileEdit[] = [
    ...[...moves].map(([old, path]) => editOf(files, path, written.get(old) ?? stored(old))),
    ...[...written].flatMap(([path, text]) =>
      moves.has(path) || text === stored(path) ? [] : editOf(files, path, text),
    ),
    // Last, so that a kill leaves each text in at least one place.
    ...[...moves.keys()].map((path) => editOf(files, path, undefined)),
  ];
  return { edits, moved: [...moves].map(([from, to]) => ({ from, to })), links };
}
