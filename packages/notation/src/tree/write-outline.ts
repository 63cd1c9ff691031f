import type { Example } from '../example.ts';
import { withMark } from '../letters/read-formula.ts';
import { writeNumber } from '../numbers/write-number.ts';
import { looksNumeric } from '../table/row.ts';
import { writeLabel } from '../text/label.ts';
import type { TreeExample } from './example.ts';
import { numbersOf } from './letters.ts';
import { ARROW, COMMENT, isChance } from './line.ts';
import { SET_NAME } from './movers.ts';

/** What would be taken for an arrow, a set, a probability, a bullet, a comment or a fence. */
const SPECIAL = new RegExp(
  `${ARROW.source}|${COMMENT.source}|[@＠"“\\\\|]|[)）\\]】]$|^(?:[-*+–—－＊#]+|\\d+[.)])(?:\\s|$)|^[•◦▪‣●○·・├└│>]`,
);

/** The payoffs of a leaf or the probabilities of chance, with the digits that they were typed with. */
export function writeNumbers(
  { tree, single, spellings, typed }: TreeExample,
  index: number,
  decimal: Example['decimal'],
): string[] {
  const node = tree.nodes[index]!;
  const numbers = numbersOf(node).slice(0, single && node.kind === 'leaf' ? 1 : undefined);
  return numbers.map((number, at) => {
    const formula = typed.get(index)?.[at];
    return formula
      ? withMark(formula, decimal)
      : writeNumber(number, spellings.get(index)?.[at], decimal);
  });
}

/** A player as an outline names them. */
export function writePlayer(name: string): string {
  const isMisleading = isChance(name) || (looksNumeric(name) && !/^\d+$/.test(name));
  return writeLabel(name, isMisleading ? /^/ : SPECIAL);
}

/** The line of `tree:` and those under it. */
export function writeOutline(example: TreeExample): string {
  const { tree, decimal } = example;
  const setNames = namesOfSets(example);
  const players = tree.players.map((name) => writePlayer(name));
  const chances = new Map<number, string[]>();
  const lines = tree.nodes.map((node, index) => {
    const numbers = writeNumbers(example, index, decimal);
    if (node.kind === 'chance') chances.set(index, numbers);
    const target =
      node.kind === 'leaf'
        ? numbers.join(decimal === 'comma' ? '; ' : ', ')
        : node.kind === 'chance'
          ? 'chance'
          : players[node.player]! + setNames[node.set]!;
    const parent = tree.nodes[node.parent];
    if (!parent || parent.kind === 'leaf') return `tree: ${target}`;
    const probability = chances.get(node.parent)?.[node.move];
    const move = writeLabel(parent.moves[node.move]!, SPECIAL);
    return `${'  '.repeat(node.depth)}${move}${probability ? ` (${probability})` : ''} -> ${target}`;
  });
  return lines.join('\n');
}

/** With its space and `@`, or empty. Another format may have names that an outline cannot hold. */
function namesOfSets({ tree: { sets } }: TreeExample): string[] {
  const taken = new Set(sets.map(({ name }) => name));
  return sets.map(({ name, nodes }, index) => {
    if (name !== undefined && SET_NAME.test(name)) return ` @${name}`;
    if (nodes.length === 1) return '';
    let made = `set${index + 1}`;
    while (taken.has(made)) made += '_';
    return ` @${made}`;
  });
}
