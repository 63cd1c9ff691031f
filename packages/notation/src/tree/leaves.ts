import { excerpt } from '@payoffwiki/messages';
import type { Rational } from '@payoffwiki/solver';
import type { Block } from '../block/block.ts';
import type { Spelling } from '../example.ts';
import { Fault, nameList } from '../faults.ts';
import type { NumberFault, TypedNumber } from '../numbers/read-number.ts';
import { readCell, splitCell, type CellStyle } from '../table/cell.ts';
import { commasJoin, usesDecimalComma } from '../table/commas.ts';
import { looksNumeric, type Row } from '../table/row.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { isChance, splitMover } from './line.ts';
import type { Nesting } from './nest.ts';

/** The payoffs of a leaf, or the probabilities of a move of chance. */
export interface Numbers {
  readonly values: readonly Rational[];
  /** Absent when all are in their lowest terms. */
  readonly spellings: readonly (Spelling | undefined)[] | undefined;
}

export interface Leaves {
  /** One number a leaf: the second player gets its opposite. */
  readonly single: boolean;
  /** By the text after the arrow. Leaves with the same text share their numbers. */
  readonly byTarget: ReadonlyMap<string, Numbers>;
}

export function numbersOf(typed: readonly Pick<TypedNumber, 'value' | 'spelling'>[]): Numbers {
  const spellings = typed.map(({ spelling }) => spelling);
  return {
    values: typed.map(({ value }) => value),
    spellings: spellings.some(Boolean) ? spellings : undefined,
  };
}

export function numberFault(where: Span, { fault, reason }: NumberFault): Fault {
  return new Fault(where, reason, fault === 'not-a-number' ? 'bad-block' : fault);
}

/** Reads each leaf as the cell of a table is read. */
export function readLeaves(
  nesting: Nesting,
  players: readonly string[],
  block: Block,
  language: string | undefined,
): Leaves {
  const leaves = [...nesting.children.keys()].filter((node) => !nesting.children[node]);
  const style = styleOf(leaves, nesting, block, language);
  const size = sizeOf(leaves, nesting, players, style, block);
  const single = size < players.length;
  const byTarget = new Map<string, Numbers>();
  for (const node of leaves) {
    const text = nesting.targets[node]!;
    if (byTarget.has(text)) continue;
    const cell = readCell(text, style, size);
    if (Array.isArray(cell)) {
      if (single) cell.push({ ...cell[0]!, value: cell[0]!.value.negated() });
      byTarget.set(text, numbersOf(cell));
    } else {
      block.faults.attempt(() => refuseLeaf(node, nesting, players, cell));
    }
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
  style: CellStyle,
  { draft }: Block,
): number {
  const sizes = leaves
    .slice(0, MOST_SURVEYED)
    .filter((node) => /\d/.test(targets[node]!))
    .map((node) => splitCell(targets[node]!, style, players.length).length);
  const [first = 1] = sizes;
  if (players.length === 0) throw new Fault(lineOf(0).target, { key: 'outline.noPlayers' });
  if (!draft.settings.players && first > players.length && sizes.every((size) => size === first)) {
    const values = { payoffs: first, names: nameList(players) };
    throw new Fault(lineOf(leaves[0]!).target, { key: 'outline.idlePlayers', values });
  }
  const areSingle = 2 * sizes.filter((size) => size === 1).length > sizes.length;
  return players.length === 2 && areSingle ? 1 : players.length;
}

function refuseLeaf(
  node: number,
  { lineOf }: Nesting,
  players: readonly string[],
  fault: NumberFault,
): never {
  const { move, target } = lineOf(node);
  if (target.text === '')
    throw new Fault(move, { key: 'outline.noPayoff', values: { move: excerpt(move.text) } });
  const { player } = splitMover(target);
  const isMover = isChance(player.text) || players.includes(readLabel(player.text));
  if (isMover && !looksNumeric(target.text))
    throw new Fault(target, { key: 'outline.noMoves', values: { player: excerpt(player.text) } });
  throw numberFault(target, fault);
}
