import { decimalValue, negative, over, type Numeral } from '../../numbers/numeral.ts';

const DIGITS = '零一二三四五六七八九';
const VARIANTS: Readonly<Record<string, string>> = {
  〇: '零',
  两: '二',
  兩: '二',
  萬: '万',
  億: '亿',
};
const UNITS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 };

const WHOLE = '[零〇一二两兩三四五六七八九十百千万萬亿億]{1,15}';
const NUMBER = new RegExp(
  `(负)?(?:(${WHOLE})分之)?(${WHOLE})(?:点([零〇一二三四五六七八九]{1,15}))?|[半双俩单对首倍没无每]`,
  'g',
);
/** Many words hold a numeral, such as 十分 (very). One that counts has a measure word after it. */
const MEASURE = /^[个個种種条名位次层步项列行张组类轮局人年天倍点]/;
const HINTS: Readonly<Record<string, string>> = {
  半: '1/2',
  双: '2',
  俩: '2',
  对: '2',
  倍: '2',
  没: '0',
  无: '0',
};

export function readChineseNumbers(text: string): Numeral[] {
  return [...text.matchAll(NUMBER)].map((match): Numeral => {
    const [typed, minus, denominator, whole, decimals = ''] = match;
    const numeral = { index: match.index, text: typed, parts: [] };
    if (whole === undefined) return { ...numeral, form: 'hint', values: [HINTS[typed] ?? '1'] };
    const next = text.charAt(match.index + typed.length);
    const count = decimalValue(wholeValue(whole), digitsOf(decimals).join(''));
    const value = denominator ? over(count, wholeValue(denominator)) : count;
    const values = [minus ? negative(value) : value];
    if (next === '成') values.push(over(value, 10));
    if (denominator === '百') values.push(count);
    if (denominator)
      return { ...numeral, form: 'word', values, parts: [count, wholeValue(denominator)] };
    // 三四个 is "three or four".
    if (whole.length === 2 && !/[十百千万亿]/.test(whole)) {
      return { ...numeral, form: 'hint', values: [...values, ...digitsOf(whole).map(String)] };
    }
    const counts = MEASURE.test(next) && Number(count) > 1 && !/^[百千万亿]/.test(whole);
    return { ...numeral, form: counts ? 'word' : 'hint', values };
  });
}

function digitsOf(text: string): number[] {
  return Array.from(text, (character) => DIGITS.indexOf(VARIANTS[character] ?? character));
}

function wholeValue(text: string): string {
  const digits = digitsOf(text);
  if (!digits.includes(-1)) return decimalValue(digits.join(''));
  let [total, section, digit, lastUnit] = [0n, 0n, 0n, 1n];
  for (const [at, found] of digits.entries()) {
    if (found >= 0) {
      digit = BigInt(found);
      if (found === 0) lastUnit = 1n;
      continue;
    }
    lastUnit = BigInt(UNITS[VARIANTS[text[at]!] ?? text[at]!]!);
    if (lastUnit < 10_000n) section += (digit || 1n) * lastUnit;
    else if (total < lastUnit) [total, section] = [(total + section + digit || 1n) * lastUnit, 0n];
    else [total, section] = [total + (section + digit) * lastUnit, 0n];
    digit = 0n;
  }
  // A last digit with no unit takes the next one down: 两万五 is 25,000.
  return String(total + section + digit * (lastUnit > 10n ? lastUnit / 10n : 1n));
}
