import { readExpression, writeTex } from '@payoffwiki/algebra';
import type { Parsed, TexNode } from '@payoffwiki/algebra/formulas';
import type { Answer } from '@payoffwiki/claims';
import type { Nodes } from 'mdast';
import { withStandIns } from '../claims/syntax.ts';
import type { Claim, Formula } from '../examination.ts';
import { DEFINES_MACRO, katexOptions, parseTex, type Macros } from '../formulas/tex.ts';
import { isDisplayed } from '../syntax/math.ts';
import { withoutReferences } from '../textbook/syntax.ts';

const LONGEST = 10_000;
const RELATION = /[=＝<>≤≥≈≠≡⩽⩾]|\\(?:[lg]eq?q?|[lg]eqslant|[lg]t|neq?|approx|equiv)(?![a-z])/g;
/** A lone letter, as the first side. */
const NAME = /^\s*(?:[a-z]|\\[a-z]+)(?:_(?:\w|\{[\w,+ -]*\}))?\s*$/i;
/** Whatever could part a formula into statements, so that its one relation is about numbers alone. */
const MAY_PART = /[,;:&，；⇒⇔]|\\(?:\\|q?quad|text|hspace|implies|iff|\w*arrow|therefore)/;

export interface FormulaReader {
  /** False for most formulas, which then need no parsing. Ask about each formula, in order. */
  readonly mayBeWrong: (node: Formula) => boolean;
  /** Undefined for a formula that KaTeX refuses, which is reported as `bad-math`. */
  readonly parse: (node: Formula) => Parsed | undefined;
}

export function formulaReader(
  claims: ReadonlyMap<Nodes, readonly Claim[]>,
  macros: Macros = {},
): FormulaReader {
  const options = katexOptions(macros);
  const builtIn = katexOptions().macros!;
  const done = new Map<Formula, Parsed | undefined>();
  const treeOf = (tex: string, displayMode: boolean) =>
    parseTex(tex, { ...options, displayMode }) as TexNode[];
  const read = (node: Formula): Parsed | undefined => {
    if (node.value.length > LONGEST) return undefined;
    const tex = withoutReferences(withStandIns(node.value));
    try {
      const tree = treeOf(tex, isDisplayed(node));
      const answers = (claims.get(node) ?? []).map(({ inNode, answer }) => {
        return [inNode.start, treeOf(answerTex(answer), false)] as const;
      });
      return { tex, tree, claims: new Map(answers) };
    } catch {
      return undefined;
    }
  };
  const usesOwnMacro = (tex: string) =>
    tex.match(/\\[a-z]+/gi)?.some((name) => name in options.macros! && !(name in builtIn));
  return {
    parse: (node) => (done.has(node) ? done : done.set(node, read(node))).get(node),
    mayBeWrong: ({ value }) =>
      DEFINES_MACRO.test(value) || usesOwnMacro(value) || hasLinkToJudge(value),
  };
}

function hasLinkToJudge(formula: string): boolean {
  const tex = withStandIns(formula);
  const relations = tex.match(RELATION) ?? [];
  if (relations.length !== 1) return relations.length > 1;
  if (MAY_PART.test(tex) || tex !== formula) return true;
  // One link with a lone letter on its left, or an inequality with letters, is only a condition.
  const hasLetters = /(?<![\\a-z])[a-z](?![a-z])/i.test(tex);
  return !NAME.test(tex.slice(0, tex.search(RELATION))) && (relations[0] === '=' || !hasLetters);
}

/** What the page shows for a claim that holds. A `?` cannot be read, so its links are left alone. */
function answerTex(answer: Answer | undefined): string {
  if (answer?.relation !== '=' && answer?.relation !== '≈') return '?';
  // A comparison of two claims shows two numbers.
  if (answer.restated?.some(({ relation }) => relation !== '=' && relation !== '≈')) return '?';
  if (answer.kind === 'number') return numeralTex(answer.number);
  return answer.kind === 'numbers' ? answer.numbers.map(numeralTex).join(', ') : '?';
}

function numeralTex({
  value,
  spelling,
  root,
  expression,
}: Extract<Answer, { kind: 'number' }>['number']): string {
  if (expression !== undefined) {
    const read = readExpression(expression);
    return 'value' in read ? writeTex(read.value) : '?';
  }
  if (root) return `(${root.whole} + ${root.factor}\\sqrt{${root.radicand}})/${root.denominator}`;
  if (!spelling || spelling.form === 'fraction') return value.toString();
  return value.toFixed(spelling.decimals + (spelling.form === 'percent' ? 2 : 0));
}
