import { readLabel, writeLabel } from '../text/label.ts';
import { splitOutside } from '../text/split.ts';
import { headsMoves, PAYOFF_WORD } from './label-signs.ts';
import { isBlank, looksNumeric } from './row.ts';

const BETWEEN_PLAYERS = [/\\\\?(?!\|)|[＼╲]/y, /\/| vs?\.? /y];
const LONGEST_CORNER = 2000;

/** The players in a corner such as `Red \ Blue`, row player first. */
export function playersInCorner(
  corner: string,
  separators: readonly RegExp[] = BETWEEN_PLAYERS,
): [string, string] | undefined {
  if (corner.length > LONGEST_CORNER || looksNumeric(corner) || /^\s*\$[^$]*\$\s*$/.test(corner)) {
    return undefined;
  }
  const text = corner.trim().replace(/^\*\*([^*]+)\*\*$/, '$1');
  for (const separator of separators) {
    const names = splitOutside({ text, at: 0 }, separator).map((name) =>
      name.text.replace(/^\s*[↓→]|[↓→]\s*$/g, ''),
    );
    const [row, column] = names.map(readLabel);
    if (names.length === 2 && row && column && row !== column) return [row, column];
  }
  return undefined;
}

/** Markdown editors and pandas each have a way to fill a cell that is meant to be empty. */
export function isEmptyCorner(corner: string): boolean {
  return isBlank(corner) || /^(?:&nbsp;|<!-- ?-->|\\|Unnamed: 0)$/.test(corner.trim());
}

/** A corner such as "Move", "Payoffs" or "-" tells nothing that the table does not. */
export function saysNothing(corner: string): boolean {
  const text = readLabel(corner);
  const namesPayoffs = PAYOFF_WORD.test(text) && /^\p{L}+$/u.test(text);
  return isEmptyCorner(corner) || !/[\p{L}\p{N}]/u.test(text) || headsMoves(text) || namesPayoffs;
}

export function writeCorner(row: string, column: string): string {
  const name = (label: string) => writeLabel(label, /[\\＼╲|"“([{（【$↓→＝＋－＠]|^[^\p{L}]/u);
  return `${name(row)} \\ ${name(column)}`;
}
