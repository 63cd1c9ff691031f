import { lastAtMost, type Lines, type Range } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { Document } from '@payoffwiki/workspace';
import type { Claim } from './rules/lookup.ts';

/** How many of the numbers in a file's prose and formulas something checks. */
export interface Coverage {
  readonly checked: number;
  readonly total: number;
  /** The others, in reading order. */
  readonly unchecked: readonly {
    readonly line: number;
    readonly column: number;
    readonly text: string;
  }[];
}

const DIGITS = String.raw`\d+(?:(?:\.|\{,\}|(?<=(?<![\d(,])\d{1,3}),(?=\d+(?![\d,)])))\d+)?`;
const GROUPED = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)`;
const TEX_FRACTION = String.raw`\\[dt]?frac\s*(?:\{\d+\}|\d)\s*(?:\{\d+\}|\d)`;
/** A fraction is one number. */
const NUMBER = `(?<number>${TEX_FRACTION}|${GROUPED}|${DIGITS}(?:/\\d+)?|[¼-¾⅐-⅞])`;

/** Before the numbers come the digits that are none: in addresses, entities, labels, citations and names such as O2. */
const IN_PROSE = new RegExp(
  String.raw`(?:https?://|www\.)[!-~]+|&#?\w+;|\{#[^{}]*\}|\\(?:label|[a-zC]*ref)\{[^{}]*\}|\[[^[\]@]{0,200}@[^[\]]{1,1000}\]|\p{sc=Latin}+\d+|${NUMBER}`,
  'gu',
);
/** In TeX, those are subscripts, labels, lengths and the parameters of macros. */
const IN_TEX = new RegExp(
  String.raw`_(?:\d|\{[^{}]*\})|#\d|\\(?:label|tag|(?:eq)?ref|[hv]space|(?:text)?color)\*?\{[^{}]*\}|\[\d\](?=\{)|[\d.]+(?:pt|e[mx]|mu|[cm]m)\b|${NUMBER}`,
  'gu',
);
const RELATION = /[=＝≈≠~<>≤≥]|\\(?:approx|neq?|[lg]eq?)(?![a-z])/;

/** A block's own numbers are the data that the others are checked against, so they do not count. */
export function coverageOf({ text, segments, examination }: Document, lines: Lines): Coverage {
  const claims = examination.claims.filter(({ node }) => node.type !== 'html');
  const typed = segments
    .flatMap((segment) => numbersOf(segment, text))
    .filter((number) => !overlaps(claims, number));
  const judged = examination.judged.toSorted((a, b) => a.start - b.start);
  const unchecked = typed.filter((number) => !overlaps(judged, number));
  const total = claims.reduce((sum, claim) => sum + numbersShownBy(claim), typed.length);
  return {
    checked: total - unchecked.length,
    total,
    unchecked: unchecked.map(({ start, end }) => ({
      ...lines.pointAt(start),
      text: text.slice(start, end),
    })),
  };
}

function numbersOf({ node, spans, inlines }: Segment, text: string): Range[] {
  const isMathFence = node.type === 'code' && node.lang === 'math';
  const kinds = new Map(
    inlines.filter(({ kind }) => kind !== 'link').map(({ start, kind }) => [start, kind]),
  );
  return spans.flatMap(({ start, end }) => {
    const kind = isMathFence ? 'math' : kinds.get(start);
    return kind === 'code'
      ? []
      : numbersIn(text.slice(start, end), kind ? IN_TEX : IN_PROSE, start);
  });
}

function numbersIn(text: string, pattern: RegExp, offset = 0): Range[] {
  if (!/[\d¼-¾⅐-⅞]/.test(text)) return [];
  return [...text.matchAll(pattern)]
    .filter(({ groups }) => groups!['number'] !== undefined)
    .map(({ 0: found, index }) => ({ start: offset + index, end: offset + index + found.length }));
}

/** The page shows a claim's answer, and not its question. */
function numbersShownBy({ text, answer }: Claim): number {
  if (!answer?.computed) {
    const at = text.search(RELATION);
    return at < 0 ? 0 : numbersIn(text.slice(at), IN_TEX).length;
  }
  if (answer.kind === 'numbers') return answer.numbers.length;
  if (answer.kind !== 'profile') return Number(answer.kind === 'number');
  return answer.plays.flatMap((play) => ('mix' in play ? play.mix : [])).length;
}

/** `ranges` are in order, and apart. */
function overlaps(ranges: readonly Range[], { start, end }: Range): boolean {
  return (ranges[lastAtMost(ranges, end - 1, (range) => range.start)]?.end ?? 0) > start;
}
