import { giveUp, type Expression } from './expression.ts';
import { parseSide } from './parse-side.ts';
import type { Reading } from './readings.ts';
import type { Link, Side } from './statements.ts';
import { allTokens, shapeOf, spell } from './token.ts';

/** The most tokens in one side. With the limits on each operation, it bounds the work. */
const LONGEST_SIDE = 400;

/** False for a side that no reading can make sense of, or that only looks like algebra. */
export function isReadable(side: Side): boolean {
  const tokens = allTokens(side);
  if (tokens.length === 0 || tokens.length > LONGEST_SIDE) return false;
  if (tokens.some(({ kind }) => kind === 'unknown' || kind === 'relation')) return false;
  const isTranspose = (text: string) => text === '_T';
  if (tokens.some(({ kind, text }) => kind === 'word' && !isTranspose(text))) return false;
  return !looksLikeAlgebra(side);
}

function looksLikeAlgebra(tokens: Side): boolean {
  const letters = tokens.map(({ kind, text }) => (kind === 'letter' ? text[0] : ' ')).join('');
  const runs = letters.match(/[a-z]{3,}/gi) ?? [];
  const hasWord = runs.some((run) => run !== run.split('').sort().join(''));
  const hasDifferential = /d\S/.test(letters) || /^d\^.*\p{L}/u.test(spell(tokens));
  // As in the program constants `1e-3` and `0xFF`, or in `0x = 5`, which shows that there is no solution.
  const hasCode = /\d[eE][-+]\d|^0·?\p{L}[^+-]*$/u.test(
    spell(tokens.filter(({ parts }) => !parts)),
  );
  const hasUnit = /\d(?:[ckm]m|[km]g|m[ls])(?!\p{L})/u.test(spell(tokens));
  const inParts = tokens.some(({ parts }) => parts?.some(looksLikeAlgebra));
  return hasWord || hasDifferential || hasCode || hasUnit || inParts;
}

export function sidesOf({ left, right }: Link, reading: Reading): [Expression, Expression] {
  if (!isReadable(left) || !isReadable(right)) giveUp();
  const dropsFirst = /^\(n\)[^-+·×*/÷?]/.test(shapeOf(left)) && reading.chooses('label');
  const dropsLast = /[^-+·×*/÷]\(n\)$/.test(shapeOf(right)) && reading.chooses('label');
  const exclaims = shapeOf(right).endsWith('!') && reading.chooses('exclamation');
  const mayBeUnit = mayCountInPercent(left, right);
  const chooses: Reading['chooses'] = (choice) =>
    (choice !== 'percent-unit' || mayBeUnit) && reading.chooses(choice);
  return [
    parseSide(dropsFirst ? left.slice(3) : left, { ...reading, chooses }),
    parseSide(right.slice(0, dropsLast ? -3 : exclaims ? -1 : undefined), { ...reading, chooses }),
  ];
}

/** Rates are often added or solved for in percentage points: `2 + 3 = 5%`. But `1/8 = 0.125%` is a slip. */
function mayCountInPercent(left: Side, right: Side): boolean {
  const [before, shape] = [spell(left), shapeOf(left)];
  const hasHundred = /(?<![\d.,])100(?![\d%])/.test(`${before} ${spell(right)}`);
  const isSumOfPoints = /^-?n[-+][^/÷f]*$|^-?d[-+]n$/.test(shape) && !before.startsWith('1-');
  // The rule of 70 gives the years that it takes to double.
  const isDoublingTime = /^(?:fraction\{)?7[02][/}]/.test(before);
  return hasHundred || /%.*%/.test(before) || shape === 'x' || isSumOfPoints || isDoublingTime;
}
