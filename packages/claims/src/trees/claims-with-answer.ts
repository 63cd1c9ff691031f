import type { Numeral } from '../answer.ts';
import type { TreeContext } from '../context.ts';
import { judgeClaim } from '../judge-claim.ts';
import { writeNumeral } from '../write-numeral.ts';

/** Solving a larger tree costs too much for a suggestion. */
const MOST_NODES = 400;

/** The first claim about the tree's value that is true with this number. */
export function claimsWithAnswer(numeral: Numeral, { example, analysis }: TreeContext): string[] {
  if (example.tree.nodes.length > MOST_NODES || !analysis.constantSum()) return [];
  const context = { example, analysis, decimal: example.decimal };
  const written = writeNumeral(numeral, context);
  // A whole number in prose is seldom a rounded one, and a loss is stated as a positive number.
  const signs = numeral.value.denominator === 1n ? ['='] : ['=', '≈'];
  const questions = numeral.value.sign > 0 ? ['value', '-value'] : ['value'];
  return questions
    .flatMap((question) => signs.map((sign) => `${question} ${sign} ${written}`))
    .filter((claim) => judgeClaim(claim, context).status === 'right')
    .slice(0, 1);
}
