import { LIMITS } from '../../limits.ts';
import { readNumber } from '../../numbers/read-number.ts';
import { excerpt } from '@payoffwiki/messages';
import type { Numeral } from '../answer.ts';
import { ClaimFault } from '../claim.ts';
import { numeralOf } from '../numerals.ts';
import type { Reader } from './reader.ts';
import { readRoots } from './roots.ts';
import { split, unwrap, type Span } from './span.ts';

const ANY_SEPARATOR = /[,;]/g;
const SEMICOLON = /;/g;
const NO_DECIMAL_COMMA = /;|(?<!\d),|,(?!\d)/g;

export function readNumeral(span: Span, reader: Reader): Numeral {
  if (span.text === '') throw new ClaimFault('A number is missing here.', span.start);
  if (/√|sqrt/.test(span.text)) return readIrrational(span);
  const reading = readNumber(span.text, reader.decimal);
  if (reading.fault === 'not-a-number') {
    if (reader.decimal === 'comma' && !readNumber(span.text, 'point').fault) {
      const fix = 'Its block says "decimal: comma", so write a comma in place of the point.';
      throw new ClaimFault(`${reading.message} ${fix}`, span.start);
    }
    const forms = reader.decimal === 'comma' ? '20/7, 2,86 or 57%' : '20/7, 2.86 or 57%';
    throw new ClaimFault(`${reading.message} Write one such as ${forms}.`, span.start);
  }
  if (reading.fault) throw new ClaimFault(reading.message, span.start, reading.fault);
  const numeral = { value: reading.value, spelling: reading.spelling, unit: reading.unit };
  reader.tokens.push({ type: 'number', span, numeral });
  return numeral;
}

function readIrrational({ text, start }: Span): Numeral {
  if (text.length > LIMITS.digits) {
    const message = 'This number is past the limit of 1,000 digits. Round it and use ≈.';
    throw new ClaimFault(message, start, 'too-large');
  }
  const number = readRoots(text);
  if (number) return numeralOf(number);
  const message = `"${excerpt(text)}" is not a number. Write a root with whole numbers, as in (53-sqrt(601))/46.`;
  throw new ClaimFault(message, start);
}

/** `purpose` ends the sentence "Expected 3 probabilities, …". */
export function readProbabilities(
  whole: Span,
  reader: Reader,
  count: number,
  purpose: string,
): Numeral[] {
  const span = unwrap(whole);
  // A comma between digits is a decimal mark wherever only that reading gives the right count.
  const patterns = reader.decimal === 'comma' ? [NO_DECIMAL_COMMA] : [ANY_SEPARATOR, SEMICOLON];
  const splits = patterns.map((pattern) => split(span, pattern));
  const fitting = splits.find(({ items }) => items.length === count);
  if (!fitting) throw miscount(span, reader, splits[0]!.items.length, count, purpose);
  for (const separator of fitting.separators) {
    reader.tokens.push({ type: 'separator', span: separator });
  }
  return fitting.items.map((item) => readNumeral(item, reader));
}

function miscount(span: Span, reader: Reader, found: number, count: number, purpose: string) {
  const message = `Expected ${count} ${count === 1 ? 'probability' : 'probabilities'}, ${purpose}, but "${excerpt(span.text)}" has ${found}.`;
  if (!/\d,\d/.test(span.outline)) return new ClaimFault(message, span.start);
  if (reader.decimal === 'comma') {
    return new ClaimFault(`${message} Under "decimal: comma", separate them with ";".`, span.start);
  }
  if (split(span, NO_DECIMAL_COMMA).items.length !== count)
    return new ClaimFault(message, span.start);
  const fix =
    'If those are decimal commas, write points instead, or set "decimal: comma" in the block.';
  return new ClaimFault(`${message} ${fix}`, span.start, 'ambiguous-number');
}
