import { plainFormula } from '../formulas/structure.ts';
import { anyGameWord } from '../languages/index.ts';
import type { Mention } from '../segment/locate.ts';
import type { Segment } from '../segment/types.ts';
import type { Numeral } from './numeral.ts';
import { readNumbers } from './read-numbers.ts';

/** A number that reads like an answer about a game. In a formula, it mentions the whole formula. */
export interface Stated extends Mention, Pick<Numeral, 'text' | 'values'> {
  readonly inFormula: boolean;
  /** It follows words such as "the value is". */
  readonly isValue: boolean;
}

/** How a page writes its numbers. */
export interface Writing {
  readonly language: string;
  /** The page says that it writes a decimal comma, whatever its language does. */
  readonly setsDecimalComma: boolean;
}

const VALUE_IS = new RegExp(`${anyGameWord('valueIs')} ?$`, 'iu');
const FRACTION = /^\S?(?:\d+ ?[/⁄] ?\d+|[¼-¾⅐-⅞])$/;
const PROBABILITY = new RegExp(String.raw`^0?[.,]\d+$|[%％]$|${anyGameWord('percent')}$`, 'iu');
/** A formula that only states: `20/7`, `v = \frac{20}{7}` or `p = (4/7, 3/7)`. */
const STATEMENT = /^\s*(?:([a-zA-Z][\w^*' ]{0,8})?[=≈])?[\s\d.,;/%()−-]+$/;
/** What comes before the number of a section, or the end of a date. */
const NOT_AN_ANSWER = new RegExp(String.raw`(?:§|${anyGameWord('documentPart')}|\d/) ?$`, 'iu');

/** A quick test for anything that the patterns above could accept. */
const SUSPECT = new RegExp(
  String.raw`\d ?[/⁄%％]|[.,]\d|[¼-¾⅐-⅞]|${anyGameWord('valueStem')}|${anyGameWord('percent')}`,
  'iu',
);

/** A pair, a set or an interval, in which no space or semicolon shows that a comma is decimal. */
const TIGHT_LIST = /[([\]{（][-−]?[\d./]+%?(?:,[-−]?[\d./]+%?)+\\?[)[\]}）]/g;
/** A comma between digits that cannot be grouping thousands. */
const BARE_COMMA = /(?<=\d),(?=\d)(?!\d{3}(?!\d))|(?<=(?<!\d)0|[./]\d+),(?=\d)/g;

const decimalCommas = new Map<string, boolean>();

function writesDecimalComma(language: string): boolean {
  const tag = /^[a-z]{2,3}(?![a-z])/i.exec(language)?.[0] ?? 'en';
  if (!decimalCommas.has(tag))
    decimalCommas.set(tag, (0.5).toLocaleString([tag, 'en']).includes(','));
  return decimalCommas.get(tag)!;
}

export function statedNumbers(segment: Segment, writing: Writing): Stated[] {
  return [...inProse(segment, writing), ...inFormulas(segment, writing)];
}

function inProse(segment: Segment, writing: Writing): Stated[] {
  if (!SUSPECT.test(segment.prose)) return [];
  const prose = separateItems(segment.prose, writing);
  return digitsIn(prose, writing.language).flatMap((numeral) => {
    const { index, text, values } = numeral;
    const lead = wordsBefore(prose, index);
    const startsList = /^;\d/.test(prose.slice(index + text.length, index + text.length + 2));
    const isValue = VALUE_IS.test(lead) && !startsList;
    if (NOT_AN_ANSWER.test(lead) || !(isValue || isShare(numeral))) return [];
    return { segment, index, length: text.length, text, values, inFormula: false, isValue };
  });
}

function inFormulas(segment: Segment, writing: Writing): Stated[] {
  const indexAt = new Map(segment.spans.map(({ start, index }) => [start, index]));
  return segment.inlines.flatMap(({ kind, value, start }) => {
    if (kind !== 'math' || value.length > 200 || !/\d/.test(value) || value.includes('+'))
      return [];
    const tex = value.replace(/\\approx/g, '≈').replace(/\\(?:left|right)(?![a-z])/gi, '');
    const plain = plainFormula(separateItems(tex, writing).replace(/\\(?![dt]?frac)[a-z]+/gi, '?'));
    const statement = STATEMENT.exec(plain);
    if (!statement || /\d\s*[−-]/.test(plain)) return [];
    const index = indexAt.get(start) ?? 0;
    const numerals = digitsIn(plain, writing.language);
    const isCalledValue =
      /^[vV] *$/.test(statement[1] ?? '') || VALUE_IS.test(wordsBefore(segment.prose, index));
    const isValue = isCalledValue && numerals.length === 1;
    const formula = { segment, index, length: `$${value}$`.length, inFormula: true, isValue };
    return numerals
      .filter((numeral) => isValue || isShare(numeral))
      .map(({ text, values }) => ({ ...formula, text, values }));
  });
}

/** Puts a semicolon for each comma that parts two numbers, so that `(0,1)` is not read as 0.1. */
function separateItems(text: string, { language, setsDecimalComma }: Writing): string {
  const hasDecimalComma = setsDecimalComma || writesDecimalComma(language);
  const separated = text.replace(TIGHT_LIST, (list) => list.replaceAll(',', ';'));
  return hasDecimalComma ? separated : separated.replace(BARE_COMMA, ';');
}

export function digitsIn(text: string, language: string): Numeral[] {
  return readNumbers(text, language).filter(({ form }) => form === 'digits');
}

function wordsBefore(prose: string, index: number): string {
  return prose.slice(Math.max(0, index - 48), index).replace(/\s+/g, ' ');
}

function isShare({ text, values }: Numeral): boolean {
  // "100%" and "50/50" are figures of speech.
  return (FRACTION.test(text) || PROBABILITY.test(text)) && values[0] !== '1' && values[0] !== '0';
}
