import { negative, over, plus } from '../../numbers/numeral.ts';
import { afternoon, andAHalf, by, fullDecade, halfHour } from '../../numbers/readings.ts';
import { wordReader } from '../../numbers/words.ts';
import type { NumberCustoms } from '../pack.ts';

const readWords = wordReader({
  cardinals: `0 zero; 1 one; 2 two; 3 three; 4 four; 5 five; 6 six; 7 seven; 8 eight; 9 nine; 10 ten
    11 eleven; 12 twelve; 13 thirteen; 14 fourteen; 15 fifteen; 16 sixteen; 17 seventeen; 18 eighteen
    19 nineteen; 20 twenty; 30 thirty; 40 forty; 50 fifty; 60 sixty; 70 seventy; 80 eighty; 90 ninety
    100 hundred; 1000 thousand; 1000000 million; 1000000000 billion`,
  ordinals: `1 first; 2 second half halves; 3 third; 4 fourth quarter; 5 fifth; 6 sixth; 7 seventh
    8 eighth; 9 ninth; 10 tenth; 11 eleventh; 12 twelfth; 13 thirteenth; 14 fourteenth
    15 fifteenth; 16 sixteenth; 17 seventeenth; 18 eighteenth; 19 nineteenth; 20 twentieth
    30 thirtieth; 100 hundredth`,
  hints: `0 no none nothing null nil; 1 a an single once each every per another unit january jan
    2 both twice twofold double doubled pair couple binary square squared february feb; 3 thrice threefold triple cube march mar
    4 april apr fourfold; 5 may fivefold; 6 june jun; 7 july jul week; 8 august aug; 9 september sep sept
    10 october oct decade tenfold; 11 november nov; 12 december dec dozen noon; 100 century hundreds; 1000 thousands`,
  and: 'and',
  ranks: /^(?:second|third|fourth|fifth)/i,
  minus: /(?:minus|negative) $/i,
  percent: /^ per ?cent/,
});

export const numbers: NumberCustoms = {
  decimalMarks: '.',
  groupMarks: ',',
  readWords,
  scales: [
    [/trillions?/, 1e12],
    [/billions?/, 1e9],
    [/mill?ions?/, 1e6],
    [/thousand/, 1e3],
    [/hundred/, 100],
  ],
  patterns: {
    percentAfter: /per ?cent/,
    minusBefore: /negative /,
    maybeMinusBefore: /minus /,
    maybeMinusAfter: / negative/,
    outOf: /out of/,
    share: /one in (?!a)/,
    rangeLink: /to|and|or/,
    count: /\b(?:two|three|four|five|six|seven|eight|nine|ten|twe|thirt|fift)/,
    plainNumber: /zero|one/,
  },
  idioms: [
    { after: /^(?::\d\d){0,2} ?p\.? ?m\b/i, read: afternoon },
    { text: /^half$/i, after: /^(?: an hour| past)/, read: halfHour },
    { after: /^(?: \p{L}+)? and a half/u, read: andAHalf },
    { before: /half (?:an? )?$/i, read: by('1/2') },
    { after: /^ ?hours?\b/, read: by(60) },
    { after: /^ decades/, read: by(10) },
    { after: /^ ?dozen/, read: by(12) },
    { after: /^ ?centuries/, read: by(100) },
    // The 1800s are the 19th century.
    { text: /^\d\d00$/, after: /^['’]?s\b/, read: (year) => plus(over(year, 100), '1') },
    { before: /[$€£¥]$/, after: /^ ?mn?\b/, read: by(1e6) },
    { after: /^ and a half million/, read: by(1e6) },
    { after: /^ ?bn\b/, read: by(1e9) },
    { after: /^ ?(?:°[CF]?|degrees) below zero/, read: negative },
  ],
  readDecade: (numeral, _before, after) =>
    /^['’]?s/.test(after) ? fullDecade(numeral) : undefined,
};
