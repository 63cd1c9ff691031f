import { counted } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { withoutMarks } from '../numbers/plain.ts';
import {
  readNumber,
  readPlainNumber,
  type NumberFault as Refusal,
  type TypedNumber,
} from '../numbers/read-number.ts';
import { excerpt } from '@payoffwiki/messages';
import type { Notation } from './commas.ts';

export type NumberFault = Omit<Refusal, 'reason'>;

export interface CellStyle extends Notation {
  /** A comma between digits is part of a number. */
  readonly joined: boolean;
}

const LONGEST_CELL = 4 * LIMITS.digits * LIMITS.players;

/** The texts of a cell's payoffs. `size` settles only what the cell leaves open. */
export function splitCell(cell: string, style: CellStyle, size: number): string[] {
  if (cell.length > LONGEST_CELL && cell.trim().length > LONGEST_CELL) return [cell];
  const plain = withoutMarks(cell);
  const bracketed = /^\([^()]*\)$|^\[[^[\]]*\]$/.test(plain);
  const text = bracketed ? plain.slice(1, -1).trim() : plain;
  const parts = splitPayoffs(text, style, size, bracketed).map((part) => part.trim());
  // One number in brackets may be an accountant's negative, so the brackets stay and are refused.
  return parts.length === 1 ? [plain] : parts;
}

function splitPayoffs(text: string, style: CellStyle, size: number, bracketed: boolean): string[] {
  if (/[;\\]/.test(text)) return text.split(/;|\\\\?/);
  if (style.decimal === 'comma' || (style.joined && !bracketed)) {
    if (text.includes(', ')) return text.split(', ');
    return readPlainNumber(text, style.decimal).fault === 'not-a-number' ? atSpaces(text) : [text];
  }
  if (!text.includes(',')) return atSpaces(text);
  const [all, spaced] = [text.split(','), text.split(', ')];
  return all.length > size && spaced.length === size && size > 1 ? spaced : all;
}

function atSpaces(text: string): string[] {
  if (!text.includes(' ')) return [text];
  return text
    .replace(/ +/g, ' ')
    .replace(/^([-+]) /, '$1')
    .replace(/ ?([/\u2064]) ?| (%)/g, '$1$2')
    .split(' ');
}

/** A cell's `size` payoffs, or what is wrong with it. */
export function readCell(
  cell: string,
  style: CellStyle,
  size: number,
): TypedNumber[] | NumberFault {
  const parts = splitCell(cell, style, size);
  const numbers: TypedNumber[] = [];
  for (const part of parts) {
    const number = part.length > 4 * LIMITS.digits ? readNumber(part) : readPayoff(part, style);
    if (number.fault === 'not-a-number') return notPayoff(cell, part, number, style);
    if (number.fault) return number;
    numbers.push(number);
  }
  return numbers.length === size ? numbers : wrongSize(cell, numbers.length, size, style);
}

function readPayoff(text: string, { decimal, commaLanguage, joined, thousands }: CellStyle) {
  if (!decimal && commaLanguage && /^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    const message =
      `"${text}" could be ${text.replace('.', '')} or ${Number(text)}. ` +
      'Add the line "decimal: comma" for the first, or "decimal: point" for the second.';
    return { fault: 'ambiguous-number', message } satisfies NumberFault;
  }
  const number = readPlainNumber(text, decimal ?? (joined && thousands ? 'point' : undefined));
  if (number.fault !== 'ambiguous-number') return number;
  const fix = 'Add the line "decimal: point" for the first, or "decimal: comma" for the second.';
  return { ...number, message: number.message.replace(/Write the one.*/, fix) };
}

function notPayoff(cell: string, part: string, fault: NumberFault, style: CellStyle): NumberFault {
  const typed = excerpt(cell.trim());
  const word = (message: string): NumberFault => ({ fault: 'not-a-number', message });
  if (typed === '') return word('This cell is empty. Write its payoff, even if that is 0.');
  if (/\/ ?-?0+$/.test(part) && /^[-+]?\d/.test(part))
    return word(`${fault.message} Write a finite payoff.`);
  if (style.decimal === 'comma' && /^\(|\d\.\d/.test(part)) {
    return word(
      `"${typed}" is not a payoff under "decimal: comma". Write 1,5 for a decimal and 3; 0 for a pair.`,
    );
  }
  return word(
    `"${typed}" is not a payoff. Write a number such as -3, 0.5 or 1/3, or one for each player.`,
  );
}

function wrongSize(cell: string, found: number, size: number, style: CellStyle): NumberFault {
  const maybeDecimal = found === 2 * size && !style.decimal && /\d,\d/.test(cell);
  const fix = maybeDecimal
    ? 'If its comma is a decimal mark, add the line "decimal: comma".'
    : `Write ${size === 1 ? 'one number' : `${size} numbers, one for each player`}.`;
  const message = `"${excerpt(cell.trim())}" holds ${counted(found, 'payoff')}, where each cell of this table needs ${size}. ${fix}`;
  return { fault: 'not-a-number', message };
}
