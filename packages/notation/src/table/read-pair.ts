import { excerpt } from '@payoffwiki/messages';
import { withoutMarks } from '../numbers/plain.ts';
import { noticeUnused } from './captions.ts';
import { styleOf, type TableContext } from './context.ts';
import { namesInOrder, withName } from './matrix-names.ts';
import { readPayoffs } from './payoffs.ts';
import { cellSpan, type Matrix } from './row.ts';
import { labelsOf } from './shared-labels.ts';
import { readSheet, type Body } from './sheet.ts';
import { numbersOf, type Table } from './table.ts';

const PAYOFFS_OF =
  /^(?:(?:the )?(?:payoffs?|utility|pagos?)(?: matrix)? (?:for|to|of|de|para) )?(.+?)(?:(?:['’]s?)? (?:payoffs?|utility)(?: matrix)?|['’]s matrix|的?(?:收益|支付)(?:矩阵)?)? ?[:：]?$/i;

const DEFAULT_NAMES = [
  /^(?:row(?: player)?|player 1)$/i,
  /^(?:col(?:umn)?(?: player)?|player 2)$/i,
];

type Names = readonly (string | undefined)[];

/** One matrix for each of two players. Their captions or names may say which is whose. */
export function readPair(given: readonly Matrix[], context: TableContext): Table {
  const { known, faults } = context;
  const matrices = given.map(withName) as [Matrix, Matrix];
  const sheets = matrices.map((matrix) => readSheet(matrix, known, faults));
  const labels = labelsOf(sheets, context);
  const bodies = sheets.map(({ body }) => body);
  const style = styleOf(bodies, context, true);
  const lists = bodies.flatMap((body) => readPayoffs([body], style, 1, faults));
  noticePairs(bodies, context);
  const owners = matrices.map(ownerOf);
  const signs = matrices.map(
    ({ name }, index) => name ?? owners[index] ?? sheets[index]!.corner?.text,
  );
  const named = known.players ?? labels.players;
  const ordered = <Item>(pair: Item[]) => (areReversed(signs, named) ? pair.toReversed() : pair);
  const [first, second] = ordered(owners);
  const areNames = first && second && first !== second && !/^(?:row|a$)/i.test(first);
  const ownersAreNames = areNames && !matrices.some(({ inFormula }) => inFormula);
  const players = labels.players.map(
    (name, player) => name ?? (ownersAreNames ? ordered(owners)[player] : undefined),
  );
  const isUnderstood = (owner: string | undefined) =>
    [0, 1].some((player) => isPlayer(owner, player, players) || isPlayer(owner, player, named)) ||
    /^\p{Lu}$/u.test(owner ?? '');
  const [above, between] = matrices.map(({ captions }, index) =>
    owners[1] && isUnderstood(owners[index]) ? captions.slice(0, -1) : captions,
  );
  noticeUnused(between!, faults);
  return { ...labels, players, captions: above!, ...numbersOf(ordered(lists)) };
}

/** Two games with cells such as `3,0` look like one game with a table of decimals for each player. */
function noticePairs(
  bodies: readonly Body[],
  { notation, semicolons, faults }: TableContext,
): void {
  if (notation.decimal || notation.thousands || semicolons) return;
  const couldBePair = (cell: string) => /^[-+]?\d+,(?!\d{3}$)\d+$/.test(withoutMarks(cell));
  if (
    !bodies.every(({ rows, from }) =>
      rows.every(({ cells }) => cells.slice(from).every(couldBePair)),
    )
  )
    return;
  const { rows, from } = bodies[0]!;
  const cell = cellSpan(faults.text, rows[0]!, from);
  faults.notice(cell, { key: 'cell.pairInTwoTables', values: { text: excerpt(cell.text) } });
}

/** The player in a caption such as "Red's payoffs". */
function ownerOf({ captions, name }: Matrix): string | undefined {
  const text = captions.at(-1)?.text;
  if (name || !text || text.endsWith('=') || text !== excerpt(text)) return undefined;
  return PAYOFFS_OF.exec(text)?.[1];
}

function isPlayer(owner: string | undefined, player: number, names: Names): boolean {
  return owner !== undefined && (owner === names[player] || DEFAULT_NAMES[player]!.test(owner));
}

/** Whether the second player's matrix comes first. */
function areReversed([first, second]: Names, players: Names): boolean {
  if (!first || !second || first === players[0]) return false;
  return (
    (isPlayer(first, 1, players) && isPlayer(second, 0, players)) || namesInOrder(second, first)
  );
}
