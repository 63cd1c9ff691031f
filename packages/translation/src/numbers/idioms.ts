import { anyWordFor, NUMBER_CUSTOMS } from '../languages/index.ts';
import type { Idiom } from '../languages/pack.ts';
import { decimalValue, over, plus, type Numeral } from './numeral.ts';
import { by } from './readings.ts';

const CONTEXT = 24;

/** 1914–18 and pp. 112–15, in any language. */
const SHORTENED_RANGE: Idiom = {
  before: /\b\d{3,4}[-–—]$/,
  text: /^\d\d$/,
  read: (year, before) => plus(year, `${/\d+(?=\d\d.$)/.exec(before)![0]}00`),
};
const IDIOMS = [...NUMBER_CUSTOMS.flatMap(({ idioms = [] }) => idioms), SHORTENED_RANGE];
const OUT_OF = new RegExp(`^ ${anyWordFor('outOf')} $`);
const SHARE = new RegExp(`^${anyWordFor('share')}`, 'i');
const RANGE_LINK = new RegExp(`^ ?(?:[-–—~～]|${anyWordFor('rangeLink')}) ?$`);

/** Adds the readings that the words around each number allow. `numerals` are in the text's order. */
export function withIdioms(numerals: readonly Numeral[], text: string): Numeral[] {
  const read: Numeral[] = [];
  for (const numeral of numerals) {
    const last = read.at(-1);
    const link = last ? text.slice(endOf(last), numeral.index) : '';
    // The "cada" of "de cada" is no number.
    if (OUT_OF.test(`${link}${numeral.text} `)) continue;
    const whole = last && joined(last, link, numeral);
    if (last && !whole) read[read.length - 1] = withScaleOf(numeral, link, last);
    if (whole) read.pop();
    read.push(inContext(whole ?? numeral, text));
  }
  return read;
}

const endOf = ({ index, text }: Numeral): number => index + text.length;

function inContext(numeral: Numeral, text: string): Numeral {
  const before = text.slice(Math.max(0, numeral.index - CONTEXT), numeral.index);
  const after = text.slice(endOf(numeral), endOf(numeral) + CONTEXT);
  // The minutes of 9:00 need not be said.
  if (numeral.text === '00' && /\d[:：]$/.test(before)) return { ...numeral, form: 'hint' };
  let { values } = numeral;
  for (const idiom of IDIOMS) {
    const applies =
      (idiom.after?.test(after) ?? true) &&
      (idiom.text?.test(numeral.text) ?? true) &&
      (idiom.before?.test(before) ?? true);
    if (applies) values = values.concat(values.map((value) => idiom.read(value, before)));
  }
  return values === numeral.values ? numeral : { ...numeral, values };
}

/** "1 1/2" and "9 out of 10" are each one number, or two. */
function joined(first: Numeral, link: string, second: Numeral): Numeral | undefined {
  if (first.parts.length > 0 || link.length > 9) return undefined;
  const parts = [first.values[0]!, second.values[0]!] as const;
  const text = first.text + link + second.text;
  const isMixed = /^\d+(?: ?[¼-¾⅐-⅞]| [1-7]\/[2-8])$/.test(text);
  const isShare = OUT_OF.test(link) || SHARE.test(text);
  if (!isMixed && !isShare) return undefined;
  const form = first.form === 'digits' ? first.form : second.form;
  return { index: first.index, text, form, values: [(isMixed ? plus : over)(...parts)], parts };
}

/** In "2 to 3 million" the scale may be of both. */
function withScaleOf(last: Numeral, link: string, first: Numeral): Numeral {
  if (!RANGE_LINK.test(link)) return first;
  const [, digits] = /^(\d+(?:[.,]\d+)?) ?\p{L}/u.exec(last.text) ?? [];
  if (!digits || !/^[\d.,]+$/.test(first.text)) return first;
  const [whole, decimals] = digits.split(/[.,]/);
  const scale = over(last.values[0]!, decimalValue(whole!, decimals));
  return { ...first, values: first.values.concat(first.values.map(by(scale))) };
}
