import type { Range } from '@payoffwiki/messages';

/** Its range includes the dollar signs. */
interface LabelFormula extends Range {
  readonly tex: string;
}

/** As in prose, `$5 or $10` is money: a formula touches both its signs, and no digit follows it. */
const FORMULA = /\$((?!\s)[^$]*[^$\s\\])\$(?!\d)/g;

/** The `$…$` formulas of a label, a title or other text that is not Markdown. */
export function labelFormulas(text: string): LabelFormula[] {
  return Array.from(text.matchAll(FORMULA), ({ 0: formula, 1: tex, index }) => {
    return { tex: tex!, start: index, end: index + formula.length };
  });
}
