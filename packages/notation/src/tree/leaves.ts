import { excerpt } from '@payoffwiki/messages';
import type { Block } from '../block/block.ts';
import { Fault, nameList } from '../faults.ts';
import type { Allowed } from '../letters/letters.ts';
import { splitPayoffs } from '../letters/stand-ins.ts';
import type { NumberFault } from '../numbers/read-number.ts';
import { readCell, splitCell, type CellStyle } from '../table/cell.ts';
import { commasJoin, usesDecimalComma } from '../table/commas.ts';
import { looksNumeric, type Row } from '../table/row.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { negatedEntry, numbersIn, readEntry, type Entry, type Numbers } from './entries.ts';
import { isChance, splitMover } from './line.ts';
import type { Nesting } from './nest.ts';

export interface Leaves {
  /** One number a leaf: the second player gets its opposite. */
  readonly single: boolean;
  /** By the text after the arrow. Leaves with the same text share their numbers. */
  readonly byTarget: ReadonlyMap<string, Numbers>;
}

export function numberFault(where: Span, { fault, reason }: NumberFault): Fault {
  return new Fault(where, reason, fault === 'not-a-number' ? 'bad-block' : fault);
}

/** Reads each leaf as the cell of a table is read. Gives nothing if some line is no leaf at all. */
export function readLeaves(
  nesting: Nesting,
  players: readonly string[],
  block: Block,
  { language, allowed }: { language: string | undefined; allowed: Allowed | undefined },
): Leaves | undefined {
  const { decimal } = block.settings;
  const leaves = [...nesting.children.keys()].filter((node) => !nesting.children[node]);
  const before = block.faults.count;
  const isWord = (text: string) => !/\p{N}/u.test(text);
  for (const node of leaves.filter(
    (leaf) => isWord(nesting.targets[leaf]!) || /[@＠]/.test(nesting.targets[leaf]!),
  ))
    block.faults.attempt(() => refuseEmptyBranch(node, nesting, players, allowed));
  // With the moves of a player out of place, the number of players is in doubt too.
  if (block.faults.count > before) return undefined;
  const style = styleOf(allowed ? [] : leaves, nesting, block, language);
  const count = (text: string) =>
    (allowed ? splitPayoffs({ text, at: 0 }, decimal) : splitCell(text, style, players.length))
      .length;
  const size = sizeOf(leaves, nesting, players, count, block);
  const single = size < players.length;

  const read = (node: number): Entry[] => {
    const cell = allowed ? undefined : readCell(nesting.targets[node]!, style, size);
    if (Array.isArray(cell)) return cell;
    const { target } = nesting.lineOf(node);
    if (target.text !== '' && players.includes(readLabel(target.text)))
      refuseEmptyBranch(node, nesting, players, allowed);
    const [text, found] = [excerpt(target.text), count(target.text)];
    if (found === size) {
      if (cell) throw numberFault(target, cell);
      return splitPayoffs(target, decimal).map((part) => readEntry(part, allowed!, decimal));
    }
    if (cell && !decimal && /\d,\d/.test(text)) throw numberFault(target, cell);
    if (single) throw new Fault(target, { key: 'outline.notSingle', values: { text } });
    const values = { text, count: found, names: nameList(players) };
    throw new Fault(target, { key: 'outline.payoffCount', values });
  };
  const byTarget = new Map<string, Numbers>();
  for (const node of leaves) {
    const text = nesting.targets[node]!;
    const entries = byTarget.has(text) ? undefined : block.faults.attempt(() => read(node));
    if (entries)
      byTarget.set(text, numbersIn(single ? [...entries, negatedEntry(entries[0]!)] : entries));
  }
  return { single, byTarget };
}

function styleOf(
  leaves: readonly number[],
  { targets, lineOf }: Nesting,
  { settings: { decimal, thousands }, faults }: Block,
  language: string | undefined,
): CellStyle {
  const notation = { decimal, thousands, commaLanguage: usesDecimalComma(language) };
  const rowOf = (node: number): Row => {
    const { at, text } = lineOf(node).target;
    return { cells: [text], at, end: at + text.length, under: 'row' };
  };
  // A comma before a space is plainly between two payoffs, and that settles it for all.
  const hasPair = leaves.some((node) => targets[node]!.includes(', '));
  const rows = hasPair ? [] : leaves.filter((node) => looksNumeric(targets[node]!)).map(rowOf);
  const joined = commasJoin(faults.text, [{ rows, from: 0, width: 1 }], notation, false);
  return { ...notation, joined };
}

const MOST_SURVEYED = 1000;

/** How many numbers a leaf should have. Most leaves decide, so that the odd one is reported. */
function sizeOf(
  leaves: readonly number[],
  { targets, lineOf }: Nesting,
  players: readonly string[],
  count: (text: string) => number,
  { draft }: Block,
): number {
  const sizes = leaves
    .slice(0, MOST_SURVEYED)
    .filter(
      (node) =>
        targets[node] !== '' && (!players.includes(targets[node]!) || looksNumeric(targets[node]!)),
    )
    .map((node) => count(targets[node]!));
  const [first = 1] = sizes;
  if (players.length === 0) throw new Fault(lineOf(0).target, { key: 'outline.noPlayers' });
  if (!draft.settings.players && first > players.length && sizes.every((size) => size === first)) {
    const values = { payoffs: first, names: nameList(players) };
    throw new Fault(lineOf(leaves[0]!).target, { key: 'outline.idlePlayers', values });
  }
  const areSingle = 2 * sizes.filter((size) => size === 1).length > sizes.length;
  return players.length === 2 && areSingle ? 1 : players.length;
}

/** A line with nothing under it may lack its payoffs, or the moves of the player that it names. */
function refuseEmptyBranch(
  node: number,
  { lineOf }: Nesting,
  players: readonly string[],
  allowed: Allowed | undefined,
): void {
  const { move, target } = lineOf(node);
  if (target.text === '')
    throw new Fault(move, { key: 'outline.noPayoff', values: { move: excerpt(move.text) } });
  const { player } = splitMover(target);
  const isMover = isChance(player.text) || players.includes(readLabel(player.text));
  if (isMover && !looksNumeric(target.text))
    throw new Fault(target, { key: 'outline.noMoves', values: { player: excerpt(player.text) } });
  if (!allowed && !looksNumeric(target.text))
    throw new Fault(target, { key: 'outline.notLeaf', values: { text: excerpt(target.text) } });
}
