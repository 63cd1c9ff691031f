import type { Example } from '../example.ts';
import { Fault } from '../faults.ts';
import { withoutMarks } from '../numbers/plain.ts';
import { excerpt, sentences, type Message } from '@payoffwiki/messages';
import { cellSpan, type Row } from './row.ts';
import type { Body } from './sheet.ts';

/** How the numbers of a table are typed, as far as its block and its language say. */
export interface Notation {
  readonly decimal: Example['decimal'];
  /** As set: whether `1,200` in every cell is one number. */
  readonly thousands: boolean | undefined;
  /** The writer may be used to a decimal comma, so `58,30` and `1.100` can be read two ways. */
  readonly commaLanguage: boolean;
}

const THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?$/;
const DECIMAL_COMMA = /^[-+]?(?:\d*|[1-9]\d{0,2}(?:[. ']\d{3})+),\d+(?:e[-+]?\d+)? ?%?$/i;
const LONGEST_SURVEYED = 4000;

interface Survey {
  readonly row: Row;
  readonly index: number;
  readonly sample: string;
  thousands: boolean;
  decimals: boolean;
  /** Some cell is plainly one number. */
  singles: boolean;
  /** Some cell, such as `1,05`, would be an odd way to write a pair. */
  padded: boolean;
  /** Some cell, such as `1,200.50`, shows that the comma is no decimal mark. */
  pointed: boolean;
}

/**
 * Whether a comma between digits is part of a number rather than the middle of a pair. One cell
 * cannot say, so this looks at them all, and throws if they still leave it open.
 */
export function commasJoin(
  text: string,
  bodies: readonly Body[],
  notation: Notation,
  semicolons: boolean,
): boolean {
  if (notation.decimal === 'comma' || notation.thousands === false) return false;
  const found = survey(bodies);
  if (!found) return false;
  const { decimal, commaLanguage } = notation;
  const commaMustBeDecimal = semicolons && !decimal && (found.decimals || !found.thousands);
  const commaMustGroup = found.singles && (decimal || found.pointed);
  const commaGroups = found.thousands && (notation.thousands || commaMustGroup);
  if (commaMustBeDecimal || commaGroups) return true;
  const maybeDecimal = found.decimals && !decimal && (commaLanguage || found.padded);
  if (!found.thousands && !maybeDecimal) return false;
  const message = bothReadings(found, maybeDecimal && commaLanguage);
  throw new Fault(cellSpan(text, found.row, found.index), message, 'ambiguous-number');
}

/** Gives nothing as soon as one cell is plainly a pair. */
function survey(bodies: readonly Body[]): Survey | undefined {
  let found: Survey | undefined;
  let singles = false;
  for (const { rows, from } of bodies) {
    for (const row of rows) {
      for (let index = from; index < row.cells.length; index++) {
        const sample = withoutMarks(row.cells[index]!.slice(0, LONGEST_SURVEYED));
        if (!/[, ;\\]/.test(sample)) {
          singles ||= /\d/.test(sample);
          continue;
        }
        found ??= {
          row,
          index,
          sample,
          thousands: true,
          decimals: true,
          singles,
          padded: false,
          pointed: false,
        };
        found.thousands &&= THOUSANDS.test(sample);
        found.decimals &&= DECIMAL_COMMA.test(sample);
        found.pointed ||= /,\d{3}[.,]/.test(sample);
        found.padded ||= /,0\d/.test(sample);
        if (!THOUSANDS.test(sample) && !DECIMAL_COMMA.test(sample)) return undefined;
      }
    }
  }
  return found && { ...found, singles };
}

function bothReadings({ sample, thousands }: Survey, decimalComma: boolean): Message {
  const text = excerpt(sample);
  const pair = excerpt(sample.replace(/[, ]/g, ', '));
  const decimal = excerpt(sample.replace(/[. ']/g, '').replace(',', '.'));
  if (!thousands) return { key: 'cell.decimalOrPair', values: { text, decimal, pair } };
  const whole = excerpt(sample.replace(/[, ]/g, ''));
  return sentences(
    { key: 'cell.thousandsOrPair', values: { text, whole, pair } },
    decimalComma && { key: 'cell.orDecimal', values: { decimal } },
  );
}

/** Whether any cell shows a decimal comma beside a `;`, as in `1,5 ; 2`. */
export function showsDecimalComma(bodies: readonly Body[]): boolean {
  return bodies.some(({ rows }) => {
    return rows.some(({ cells }) => cells.some((cell) => cell.includes(';') && /\d,\d/.test(cell)));
  });
}

export function usesDecimalComma(language: string | undefined): boolean {
  if (!language || /^(?:en|zh)\b/.test(language)) return false;
  try {
    return new Intl.NumberFormat(language).format(0.5).includes(',');
  } catch {
    return false;
  }
}
