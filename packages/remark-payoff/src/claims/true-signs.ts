import type { Root } from 'mdast';
import type { Claim } from '../examination.ts';
import { isFormula } from '../syntax/math.ts';
import { wordsAround, type Around } from '../words-around.ts';

const LAST_EQUALS = /(?<![<>!:]|\\not\s?)(?:[=≈]|\\approx)(?=[\s&]*$)/;
const NOT_EQUAL = /≠|\\(?:neq?|not|neg|lnot)(?![a-z])/;
const ARITHMETIC = /\\(?:[dt]?frac|cdot|times|div|sqrt|left|right)(?![a-z])/g;
/** These say that a whole equation is false, so its `=` is meant. */
const DENIED_BEFORE =
  /(?:(?:false|not true|not the case|wrong to say) that|(?:falso|no es cierto|no es verdad) que|no se cumple|并非|不是) *$/i;
const DENIED_AFTER =
  /^ *(?:is (?:false|wrong|not true)|does not hold|es fals[oa]|no se cumple|不成立|是错)/i;

/** `v = \payoff{value ≠ 3}` must not show as "v = 3", nor `v = \payoff{value < 3}` as "v = < 3". */
export function withTrueSigns(tree: Root, claims: readonly Claim[]): Claim[] {
  const around = wordsAround(tree, claims);
  return claims.map((claim) => {
    const { node, answer, inNode } = claim;
    if (!isFormula(node) || !answer || /[=≈]/.test(answer.relation)) return claim;
    const tex = node.value.slice(0, inNode.start);
    const equals = LAST_EQUALS.exec(tex);
    if (!equals)
      return answer.relation === '≠' ? withSignAfter(claim, node.value, around.get(node)!) : claim;
    const range = { start: equals.index, end: equals.index + equals[0].length };
    // A bound brings its own sign.
    if (answer.relation !== '≠') return { ...claim, sign: { ...range, text: '' } };
    const { before, after } = around.get(node)!;
    const isMeant =
      restates(tex.slice(0, equals.index)) ||
      DENIED_BEFORE.test(before) ||
      DENIED_AFTER.test(after);
    return isMeant ? claim : { ...claim, sign: { ...range, text: '\\ne ' } };
  });
}

/** `\payoff{value ≠ 3} = v` must not show as "3 = v" either. */
function withSignAfter(claim: Claim, formula: string, { before, after }: Around): Claim {
  const { start, end } = claim.inNode;
  const [, gap, rest] = /^([\s&]*)=([^=]*)$/.exec(formula.slice(end)) ?? [];
  const isWholeSide =
    formula.slice(0, start).trim() === '' && /\p{L}/u.test(rest?.replace(ARITHMETIC, '') ?? '');
  if (!isWholeSide || DENIED_BEFORE.test(before) || DENIED_AFTER.test(after)) return claim;
  return {
    ...claim,
    sign: { start: end + gap!.length, end: end + gap!.length + 1, text: '\\ne ' },
  };
}

/** In `v \ne 6/2 = 3`, the `=` only works out the number that is denied. */
function restates(tex: string): boolean {
  const statement = tex.split(/\\q?quad|\\\\(?![\s&]*$)/).at(-1)!;
  const side = statement.split('=').at(-1)!;
  return NOT_EQUAL.test(side) || !/\p{L}/u.test(side.replace(ARITHMETIC, ''));
}
