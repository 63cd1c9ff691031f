import { anyWordFor, NUMBER_CUSTOMS, packOf } from '../languages/index.ts';
import { decimalValue, negative, over, plus, times, type Numeral } from './numeral.ts';

const GROUP = String.raw`\d{1,3}(?:[ \u00a0\u2009\u202f'’，]\d{3})+(?![\d/])`;
const BODY = String.raw`(?:${GROUP}|\d+|(?<![\p{L}\d.)\]])(?=\.\d))(?:[.,]\d+){0,20}`;
const NUMBER = new RegExp(
  String.raw`(${BODY})(?:e([-+]?\d{1,2})\b)?(?:(?<!\d\/\d{1,2}(?=\/\d{2})) ?[/⁄] ?(\d+)(?![/⁄]|[.,]?\d))?|[¼-¾⅐-⅞]`,
  'gu',
);
const ANY_DIGIT = /[\d０-９¼-¾⅐-⅞]/;

/** The largest first, so that "mil millones" is not taken for "mil". */
const SCALES = NUMBER_CUSTOMS.flatMap(({ scales = [] }) => scales).sort((a, b) => b[1] - a[1]);
/** The source of a pattern for a scale after digits. Its groups are in the order of `SCALES`. */
export const SCALE_WORD: string = String.raw`(?:\s|${anyWordFor('beforeScale')})?(?:${SCALES.map(([words]) => `(${words.source})`).join('|')})(?!(?<=[a-zó])[a-zà-ÿ])`;
const SCALE = new RegExp(`^${SCALE_WORD}`, 'iu');
const STACKED_SCALE = new RegExp(`${anyWordFor('stackedScale')}$`);
const LETTER_SCALES: Readonly<Record<string, number>> = { k: 1e3, K: 1e3, M: 1e6, B: 1e9 };
const PERCENT = new RegExp(String.raw`^\s?(?:[%％]|${anyWordFor('percentAfter')})`, 'i');
const PERCENT_BEFORE = new RegExp(`${anyWordFor('percentBefore')}$`);
const CONTEXT = 16;

/** The numbers that `text` writes in digits, read as `language` writes them. */
export function readDigits(text: string, language: string): Numeral[] {
  if (!ANY_DIGIT.test(text)) return [];
  const narrow = text.replace(/[０-９]|(?<=[０-９])[．／]/g, (wide) => wide.normalize('NFKC'));
  const numerals: Numeral[] = [];
  for (const match of narrow.matchAll(NUMBER)) {
    const end = match.index + match[0].length;
    const before = narrow.slice(Math.max(0, match.index - CONTEXT), match.index);
    const after = narrow.slice(end, end + CONTEXT);
    const numeral = signed(withUnit(bare(match, language), before, after), before, after);
    const joined = joinScaled(numerals.at(-1), numeral);
    if (joined) numerals.pop();
    numerals.push(joined ?? numeral);
  }
  return numerals;
}

function bare(match: RegExpExecArray, language: string): Numeral {
  const [text, body, exponent, denominator] = match;
  const numeral = { index: match.index, text, form: 'digits' } as const;
  if (body === undefined) {
    const parts = text.normalize('NFKC').split('⁄');
    return { ...numeral, values: [over(parts[0]!, parts[1]!)], parts };
  }
  const pieces = body.split(/\D/).map((piece) => decimalValue(piece));
  let values = readings(body, language);
  if (exponent !== undefined) {
    const power = `1${'0'.repeat(Math.abs(Number(exponent)))}`;
    values = values.map((value) => (exponent.startsWith('-') ? over : times)(value, power));
  }
  if (denominator !== undefined) {
    values = values.map((value) => over(value, denominator));
    pieces.push(decimalValue(denominator));
  }
  const isDecimal = /^\d*\.\d+$/.test(text);
  return { ...numeral, values, parts: pieces.length > 1 && !isDecimal ? pieces : [] };
}

const GROUPED = /^([1-9]\d{0,2}(\D)\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

function readings(body: string, language: string): string[] {
  const plain = /^(\d*)(?:([.,])(\d+))?$/.exec(body);
  const grouped = GROUPED.exec(body);
  const asDecimal = plain ? [decimalValue(plain[1] || '0', plain[3])] : [];
  if (!grouped) return plain ? asDecimal : [body];
  const asGroups = decimalValue(grouped[1]!.replace(/\D/g, ''), grouped[3]);
  if (!plain) return [asGroups];
  const { decimalMarks = '.,', groupMarks = '.,' } = packOf(language).numbers ?? {};
  const mark = plain[2]!;
  if (!decimalMarks.includes(mark)) return [asGroups];
  if (!groupMarks.includes(mark)) return asDecimal;
  // Where both customs are in use, a point more often starts decimals, and a comma groups digits.
  return mark === '.' ? [...asDecimal, asGroups] : [asGroups, ...asDecimal];
}

function withUnit(numeral: Numeral, before: string, after: string): Numeral {
  const { text, values } = numeral;
  const percent = PERCENT.exec(after)?.[0] ?? (PERCENT_BEFORE.test(before) ? '' : undefined);
  if (percent !== undefined) {
    // The bare number stays a reading, since "40 or 50%" puts one sign on two.
    const shares = values.map((value) => over(value, 100));
    return { ...numeral, text: text + percent, values: [...shares, ...values] };
  }
  const scale = SCALE.exec(after);
  if (scale) {
    const factor = SCALES[scale.slice(1).findIndex(Boolean)]![1];
    return { ...numeral, text: text + scale[0], values: values.map((one) => times(one, factor)) };
  }
  const factor = LETTER_SCALES[/^ ?([kKMB])\b/.exec(after)?.[1] ?? ''];
  if (factor) return { ...numeral, values: [...values, times(values[0]!, factor)] };
  for (const { readDecade } of NUMBER_CUSTOMS) {
    const decade = readDecade?.(numeral, before, after);
    if (decade) return decade;
  }
  const isName = /[A-Za-zà-ÿ_]-?$/.test(before) ? !/\dx$/.test(before) : /^-?[A-Z]/.test(after);
  // Another language may have a word of its own for "2's complement" or "1-norm", with no number in it.
  const isInTerm =
    /^[0-2]$/.test(text) && /^(?:['’]s \p{L}|-\p{L}{3}|(?:st|nd)-\p{L})/u.test(after);
  if (!isName) return isInTerm ? { ...numeral, form: 'name' } : numeral;
  const letters = /[A-Za-z]*-?$/.exec(before)![0];
  return { ...numeral, index: numeral.index - letters.length, text: letters + text, form: 'name' };
}

const MINUS_SIGN = /(?:(?<![\dA-Za-zà-ÿ)\]%\ufffc–—-])[-–－]|(?<![\d)]\s?)−)[$€£¥]?/;
const MINUS = new RegExp(`(?:${MINUS_SIGN.source}|${anyWordFor('minusBefore')})$`);
const MAYBE_MINUS = new RegExp(`(?:—|(?<!-)[-−] |${anyWordFor('maybeMinusBefore')})$`, 'i');
const MAYBE_MINUS_AFTER = new RegExp(`^${anyWordFor('maybeMinusAfter')}`);

function signed(numeral: Numeral, before: string, after: string): Numeral {
  if (numeral.form !== 'digits') return numeral;
  if (NUMBER_CUSTOMS.some(({ isRange }) => isRange?.(before, after))) return numeral;
  const sign = MINUS.exec(before)?.[0];
  if (sign === undefined && !MAYBE_MINUS.test(before) && !MAYBE_MINUS_AFTER.test(after))
    return numeral;
  const negatives = numeral.values.map(negative);
  if (sign === undefined) return { ...numeral, values: [...numeral.values, ...negatives] };
  return {
    ...numeral,
    index: numeral.index - sign.length,
    text: sign + numeral.text,
    values: negatives,
    parts: numeral.parts.map((part, at) => (at === 0 ? negative(part) : part)),
  };
}

/** `3万5千` is one number. */
function joinScaled(first: Numeral | undefined, second: Numeral): Numeral | undefined {
  if (!first || first.index + first.text.length !== second.index) return undefined;
  if (!STACKED_SCALE.test(first.text.slice(-1))) return undefined;
  const values = [plus(first.values[0]!, second.values[0]!)];
  return { ...first, text: first.text + second.text, values };
}
