import { excerpt, sentences, type IssueError, type Message } from '@payoffwiki/messages';
import { LIMITS } from '../../limits.ts';
import { readNumber } from '../../numbers/read-number.ts';
import type { Numeral } from '../statement.ts';
import { expectsLetters, isMixWithLetters, readExpression } from './expressions.ts';
import { faultAt } from './fault.ts';
import type { Reader } from './reader.ts';
import { slice, split, unwrap, type Span } from './span.ts';
import { ELLIPSIS, readMixedNumber } from './spellings.ts';

const ANY_SEPARATOR = /[,;]/g;
const SEMICOLON = /;/g;
const NO_DECIMAL_COMMA = /;|(?<!\d),|,(?!\d)/g;

export function readNumeral(
  span: Span,
  reader: Reader,
  hasLetters: boolean = expectsLetters(reader),
): Numeral {
  if (span.text === '') throw faultAt(span, { key: 'claim.noNumber' });
  if (/√|sqrt/.test(span.text)) return readIrrational(span, reader);
  const dots = ELLIPSIS.exec(span.text);
  if (dots) return readUnfinished(span, dots, reader);
  const mixed = readMixedNumber(span.text);
  if (mixed) return mixed;
  const isNoNumber = hasLetters && readNumber(span.text, reader.decimal).fault === 'not-a-number';
  const expression = isNoNumber && readExpression(span, reader);
  if (expression) return expression;
  const numeral = readPlain(span.text, span, reader);
  reader.tokens.push({ type: 'number', span, numeral });
  return numeral;
}

function readPlain(text: string, span: Span, { decimal }: Reader): Numeral {
  const reading = readNumber(text, decimal);
  if (!reading.fault)
    return { value: reading.value, spelling: reading.spelling, unit: reading.unit };
  if (reading.fault !== 'not-a-number') throw faultAt(span, reading.reason, reading.fault);
  const usesComma = decimal === 'comma';
  const advice: Message =
    usesComma && !readNumber(text, 'point').fault
      ? { key: 'claim.pointUnderComma' }
      : { key: 'claim.numberForms', values: { decimal: usesComma ? '2,86' : '2.86' } };
  throw faultAt(span, sentences(reading.reason, advice));
}

/** `2.857…` or `57.1…%`. */
function readUnfinished(span: Span, dots: RegExpExecArray, reader: Reader): Numeral {
  const digits = slice(span, 0, dots.index);
  const after = span.text.slice(dots.index + dots[0].length);
  const { value, spelling, unit } = readPlain(digits.text + after, span, reader);
  if (!spelling || spelling.form === 'fraction' || /\de/i.test(digits.text)) {
    throw faultAt(span, { key: 'claim.strayEllipsis', values: { text: excerpt(span.text) } });
  }
  // Only the digits change in another file's notation.
  reader.tokens.push({
    type: 'number',
    span: digits,
    numeral: readPlain(digits.text, span, reader),
  });
  return { value, unit, spelling: { ...spelling, continues: true } };
}

function readIrrational(span: Span, reader: Reader): Numeral {
  if (span.text.length > LIMITS.digits) {
    const values = { limit: { amount: LIMITS.digits } };
    throw faultAt(span, { key: 'claim.longRoot', values }, 'too-large');
  }
  const numeral = reader.readRoots(span.text);
  if (numeral) return numeral;
  throw faultAt(span, { key: 'claim.notRoot', values: { text: excerpt(span.text) } });
}

/** One probability for each move of `player`, for each node of `set`, or with neither for each cell. */
interface Wanted {
  readonly count: number;
  readonly player?: string;
  readonly set?: string;
}

export function readProbabilities(whole: Span, reader: Reader, wanted: Wanted): Numeral[] {
  const span = unwrap(whole);
  // A comma between digits is a decimal mark wherever only that reading gives the right count.
  const patterns = reader.decimal === 'comma' ? [NO_DECIMAL_COMMA] : [ANY_SEPARATOR, SEMICOLON];
  const splits = patterns.map((pattern) => split(span, pattern));
  const fitting = splits.find(({ items }) => items.length === wanted.count);
  if (!fitting) throw miscount(span, reader, splits[0]!.items.length, wanted);
  for (const separator of fitting.separators) {
    reader.tokens.push({ type: 'separator', span: separator });
  }
  const hasLetters =
    expectsLetters(reader) || (reader.isInQuestion && isMixWithLetters(fitting.items));
  return fitting.items.map((item) => readNumeral(item, reader, hasLetters));
}

function miscount(span: Span, reader: Reader, found: number, wanted: Wanted): IssueError {
  const { count, player, set } = wanted;
  const values = { count, found, text: excerpt(span.text) };
  const fault: Message =
    set !== undefined
      ? { key: 'strategy.beliefCount', values: { ...values, name: excerpt(set) } }
      : player === undefined
        ? { key: 'claim.cellCount', values }
        : { key: 'claim.mixCount', values: { ...values, player: excerpt(player) } };
  if (!/\d,\d/.test(span.outline)) return faultAt(span, fault);
  if (reader.decimal === 'comma')
    return faultAt(span, sentences(fault, { key: 'claim.useSemicolons' }));
  if (split(span, NO_DECIMAL_COMMA).items.length !== count) return faultAt(span, fault);
  return faultAt(span, sentences(fault, { key: 'claim.decimalCommas' }), 'ambiguous-number');
}
