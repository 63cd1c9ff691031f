import type { Range } from '@payoffwiki/messages';
import type { Claim } from '../examination.ts';
import { rangeOf } from '../typed.ts';

/** A number, or a list of numbers, that the page sets equal to a claim. */
export interface Equated extends Range {
  readonly relation: '=' | '≈';
  /** Without TeX. */
  readonly number: string;
  /** A word follows it. */
  readonly hasUnit: boolean;
}

/** How far from a claim to look. */
const REACH = 200;

/** Spaces, and the markup that a reader does not see. */
const GAP = String.raw`(?:[\s$*_&~]|\\[,;:! \\]|\\q?quad)*`;
const RELATION = String.raw`(?<relation>[=＝≈]|\\approx)`;
const DECIMAL = String.raw`\d+(?:(?:[.,]|\{,\})\d+)*`;
const FRACTION = String.raw`\\[dt]?frac\s*(?:\{[-−]?\d+\}|\d)\s*(?:\{\d+\}|\d)`;
const ONE = String.raw`[-−+]?\s?(?:${FRACTION}|${DECIMAL}(?:\s?/\s?\d+)?)(?:\s?\\?%)?`;
const LIST = String.raw`${ONE}(?:,\s${ONE})*`;
const NUMBER = String.raw`(?<number>(?:\\left)?\(${LIST}(?:\\right)?\)|${LIST})`;

const NUMBER_AFTER = new RegExp(`^${GAP}${RELATION}${GAP}${NUMBER}`, 'd');
const NUMBER_BEFORE = new RegExp(
  String.raw`(?:^\$|[\s(]\$|\$\$|=)\s*${NUMBER}${GAP}${RELATION}${GAP}$`,
  'd',
);

/** In a formula, what shows that one side of an equation starts or ends here. */
const TEX_START = new RegExp(
  String.raw`(?:^\$|[=≈:,;]|\\(?:\\|approx|q?quad|implies|iff|Rightarrow)|\\(?:text|begin)\{[^{}]*\}|math\r?\n|\$\x60)${GAP}$`,
);
const TEX_END =
  /^(?:[\s&~]|\\[,;:! ])*(?:$|[$=≈<>;`]|[.,](?!\d)|\\(?:\\|approx|q?quad|text|end|tag|label|[lg]eq?\b))/;
/** In prose, what shows that the claim or the number is only part of a calculation. */
const CALCULATION_BEFORE =
  /(?:\S ?[-−] ?|\S \* |[+×·÷/^\d乘除加减倍]以?[上去]?|\b(?:twice|times|plus|minus|by|over|half of|por|más|menos|entre|(?:mitad|doble) de)|\\times|\\cdot)(?: ?[$*_]* ?)$/i;
const CALCULATION_AFTER =
  /^(?:[a-z\d(!^√½¼¾²³]|[ $]*[-−+×·÷*/] ?[\d$`(\\]|\s\d+\/\d| ?: ?\d|\s(?:times|plus|minus|over|out of|(?:in|to|por|a) \d|más|menos|entre|de cada)(?!\p{L}))/iu;

/** Finds the 3 in `\payoff{value} = 3`, where the claim and the number are each a whole side. */
export function equatedNumber(claim: Claim, text: string): Equated | undefined {
  const node = rangeOf(claim.node);
  const inFormula = claim.node.type !== 'inlineCode';
  const start = inFormula ? text.lastIndexOf('\\payoff', claim.start) : node.start;
  const end = inFormula ? text.indexOf('}', claim.end) + 1 : node.end;
  const after = text.slice(end, end + REACH);
  const from = Math.max(inFormula ? node.start : 0, start - REACH);
  const before = text.slice(from, start);
  const following = NUMBER_AFTER.exec(after);
  if (following) {
    const rest = after.slice(following[0].length);
    const dollars = following[0].match(/\$+/g)?.length ?? 0;
    const endsInFormula = inFormula === (dollars % 2 === 0);
    const prose = text.slice(Math.max(0, node.start - REACH), node.start);
    const opensNode = !inFormula || /^[$\s]*$/.test(before);
    const startsSide = opensNode ? !CALCULATION_BEFORE.test(prose) : TEX_START.test(before);
    const endsSide = endsInFormula ? TEX_END.test(rest) : !CALCULATION_AFTER.test(rest);
    if (startsSide && endsSide)
      return equated(following, end, /^\$? ?(?:\p{L}|\\text)/u.test(rest));
  }
  // In prose, "move 1 = …" is no equation.
  const leading = inFormula && TEX_END.test(after) && NUMBER_BEFORE.exec(before);
  return leading ? equated(leading, from, false) : undefined;
}

function equated(match: RegExpExecArray, offset: number, hasUnit: boolean): Equated {
  const [start, end] = match.indices!.groups!['number']!;
  const number = match
    .groups!['number']!.replace(
      /\\[dt]?frac\s*(?:\{([^}]*)\}|(\d))\s*(?:\{(\d+)\}|(\d))/g,
      '$1$2/$3$4',
    )
    .replace(/\\left|\\right|[\\(){}]|(?<!,)\s/g, '')
    .replace(/\s/g, ' ');
  const relation = /[=＝]/.test(match.groups!['relation']!) ? '=' : '≈';
  return { relation, number, hasUnit, start: offset + start, end: offset + end };
}
