import { excerpt, sentences, type Message } from '@payoffwiki/messages';
import { LIMITS } from '../limits.ts';
import { INNER_COMMA, withoutMarks } from '../numbers/plain.ts';
import {
  readNumber,
  readPlainNumber,
  type NumberFault,
  type TypedNumber,
} from '../numbers/read-number.ts';
import type { Notation } from './commas.ts';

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

/** The first TeX command of a cell that is neither emphasis nor a fraction. */
export function macroIn(cell: string): string | undefined {
  if (!cell.includes('\\') || cell.length > LONGEST_CELL) return undefined;
  const left = withoutMarks(cell);
  return cell.match(/\\[a-z]{2,40}/gi)?.find((command) => left.includes(command));
}

/** A cell's `size` payoffs, or what is wrong with it. A message about their count quotes `typed`. */
export function readCell(
  cell: string,
  style: CellStyle,
  size: number,
  typed: string = cell,
): TypedNumber[] | NumberFault {
  const macro = macroIn(cell);
  if (macro) return { fault: 'not-a-number', reason: { key: 'cell.macro', values: { macro } } };
  const parts = splitCell(cell, style, size);
  const numbers: TypedNumber[] = [];
  for (const part of parts) {
    const number = part.length > 4 * LIMITS.digits ? readNumber(part) : readPayoff(part, style);
    if (number.fault === 'not-a-number')
      return { ...number, reason: notPayoff(cell, part, number, style) };
    if (number.fault) return number;
    numbers.push(number);
  }
  if (numbers.length === size) return numbers;
  return { fault: 'not-a-number', reason: wrongSize(typed, numbers.length, size, style) };
}

function readPayoff(text: string, style: CellStyle): TypedNumber | NumberFault {
  const { decimal, commaLanguage, joined, thousands } = style;
  const pointMayGroup = !decimal && commaLanguage && /^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(text);
  if (pointMayGroup) return wholeOrDecimal(text, '.', String(Number(text)));
  const number = readPlainNumber(text, decimal ?? (joined && thousands ? 'point' : undefined));
  if (number.fault !== 'ambiguous-number') return number;
  const typed = text.replaceAll(INNER_COMMA, ',');
  return wholeOrDecimal(typed, ',', typed.replaceAll(',', '.'));
}

/** The `mark` may separate thousands or decimals. */
function wholeOrDecimal(text: string, mark: '.' | ',', decimal: string): NumberFault {
  const [point, comma] = ['decimal: point', 'decimal: comma'];
  const [wholeLine, decimalLine] = mark === '.' ? [comma, point] : [point, comma];
  const values = { text, whole: text.replaceAll(mark, ''), decimal, wholeLine, decimalLine };
  return { fault: 'ambiguous-number', reason: { key: 'cell.wholeOrDecimal', values } };
}

function notPayoff(cell: string, part: string, { reason }: NumberFault, style: CellStyle): Message {
  const text = excerpt(cell.trim());
  if (text === '') return { key: 'cell.empty' };
  if (reason.key === 'number.dividesByZero') return sentences(reason, { key: 'cell.writeFinite' });
  const writtenForPoint = style.decimal === 'comma' && /^\(|\d\.\d/.test(part);
  return { key: writtenForPoint ? 'cell.notCommaPayoff' : 'cell.notPayoff', values: { text } };
}

function wrongSize(cell: string, count: number, size: number, style: CellStyle): Message {
  const values = { text: excerpt(cell.trim()), count, size };
  const found: Message = { key: 'cell.wrongSize', values };
  const maybeDecimal = count === 2 * size && !style.decimal && /\d,\d/.test(cell);
  if (maybeDecimal) return sentences(found, { key: 'cell.maybeDecimal' });
  if (size === 1) return sentences(found, { key: 'cell.writeOne' });
  return sentences(found, { key: 'cell.writeEach', values: { count: size } });
}
