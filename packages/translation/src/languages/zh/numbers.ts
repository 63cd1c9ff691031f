import { negative, over, plus, type Numeral } from '../../numbers/numeral.ts';
import {
  afternoon,
  andAHalf,
  by,
  fullDecade,
  halfHour,
  shortDecade,
} from '../../numbers/readings.ts';
import type { NumberCustoms } from '../pack.ts';
import { readChineseNumbers } from './number-words.ts';

export const numbers: NumberCustoms = {
  // A point may also group digits, as it does in a source that the text was translated from.
  decimalMarks: '.',
  readWords: readChineseNumbers,
  scales: [
    [/[万萬][亿億]/, 1e12],
    [/十[亿億]/, 1e9],
    [/[亿億]/, 1e8],
    [/千[万萬]/, 1e7],
    [/百[万萬]/, 1e6],
    [/[万萬]/, 1e4],
    // 千克 is a kilogram, and 百分 a percentage.
    [/千(?![克米瓦字卡伏帕焦赫牛欧])/, 1e3],
    [/百(?![分帕科])/, 100],
  ],
  patterns: {
    percentBefore: /百分之/,
    minusBefore: /(?<![胜正])负/,
    maybeMinusBefore: /减去?|零下/,
    beforeScale: /[多余]/,
    stackedScale: /[千万萬亿億]/,
    rangeLink: /[到至或]/,
    count: /[二两三四五六七八九十]/,
    plainNumber: /[零一二两三四五六七八九十]/,
    article: /一/,
  },
  idioms: [
    { before: /(?:下午|晚上|傍晚) ?$/, read: afternoon },
    { text: /^半$/, after: /^个?小时/, read: halfHour },
    { before: /点$/, text: /^半$/, read: halfHour },
    { after: /^\p{sc=Han}半/u, read: andAHalf },
    { after: /^ ?个?半?小时/, read: by(60) },
    { after: /^ ?打/, read: by(12) },
    { after: /^ ?个世纪/, read: by(100) },
    // 八折 is 20% off.
    { after: /^ ?折/, read: (paid) => plus('1', negative(over(paid, 10))) },
  ],
  readDecade,
  isRange,
};

/** 20世纪80年代 is the 1980s: the 80 takes that value, and the 20 need not be said. */
function readDecade(numeral: Numeral, before: string, after: string): Numeral | undefined {
  const { text } = numeral;
  const century = /^\d0$/.test(text) && /(\d\d) ?世纪 ?$/.exec(before)?.[1];
  if (century) return { ...numeral, values: [`${Number(century) - 1}${text}`] };
  if (after.startsWith('年代')) return fullDecade(numeral) ?? shortDecade(numeral);
  return /^\s?世纪\s?\d0\s?年代/.test(after) ? { ...numeral, form: 'hint' } : undefined;
}

/** 3天－5天 is a range, and so are two dates. */
function isRange(before: string, after: string): boolean {
  const unit = /\d ?(\p{sc=Han})[-–－]$/u.exec(before)?.[1];
  return !!unit && (after.trimStart().startsWith(unit) || /^[年月日]{2}/.test(unit + after));
}
