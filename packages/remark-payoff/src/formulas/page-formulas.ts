import { shifted, type Range } from '@payoffwiki/messages';
import { labelFormulas } from '@payoffwiki/notation/internal';
import type { Nodes, Root } from 'mdast';
import { holdsClaim, withStandIns } from '../claims/syntax.ts';
import type { Block, Formula, NodeIssue } from '../examination.ts';
import { isDisplayed, isFormula } from '../syntax/math.ts';
import { withoutReferences } from '../textbook/syntax.ts';
import { firstLineOf, locator, rangeOf, typedOf } from '../typed.ts';
import { walk } from '../walk.ts';
import { texChecker, type CheckTex } from './check-tex.ts';
import { htmlFormulas } from './html-formulas.ts';
import type { Macros } from './tex.ts';

interface Typesetting {
  readonly macros?: Macros | undefined;
  readonly hostTypesets?: boolean | undefined;
  /** Given where references become numbers before a formula is typeset. */
  readonly textbook?: object | undefined;
}

/** Checks everything that the page typesets, in the order in which it does so. */
export function formulaIssues(
  tree: Root,
  blocks: readonly Block[],
  text: string,
  { macros, hostTypesets = false, textbook }: Typesetting,
): NodeIssue[] {
  const checkTex = texChecker(macros, hostTypesets);
  const checkOwn: CheckTex = (tex, ...rest) =>
    checkTex(textbook ? withoutReferences(tex) : tex, ...rest);
  const blockAt = new Map<Nodes, Block>(blocks.map((block) => [block.node, block]));
  const nodes = inPageOrder(tree).filter(
    (node) => !hostTypesets || blockAt.has(node) || (isFormula(node) && holdsClaim(node.value)),
  );
  const inHtml = htmlFormulas(nodes);
  return nodes.flatMap((node): NodeIssue | NodeIssue[] => {
    if (isFormula(node)) return unclosed(node, text) ?? ownIssue(node, checkOwn, text) ?? [];
    if (blockAt.has(node)) return labelIssues(blockAt.get(node)!, checkTex, text);
    if (node.type !== 'html') return [];
    const inFile = locator(node, text);
    return (inHtml.get(node) ?? []).flatMap(({ tex, displayMode, tag }) => {
      const issue = checkTex(tex, displayMode);
      return issue ? { rule: issue.rule, message: issue.message, ...inFile(tag), node } : [];
    });
  });
}

/** A page shows its footnotes last, wherever they are written. */
export function inPageOrder(tree: Root): Nodes[] {
  const [body, footnotes]: [Nodes[], Nodes[]] = [[], []];
  let footnoteDepth = Infinity;
  walk(tree, (node, _parent, depth) => {
    if (depth <= footnoteDepth)
      footnoteDepth = node.type === 'footnoteDefinition' ? depth : Infinity;
    if (!('children' in node)) (depth > footnoteDepth ? footnotes : body).push(node);
  });
  return body.concat(footnotes);
}

/** A formula with no closing signs runs to the end of the page, and takes the prose with it. */
function unclosed(node: Formula, text: string): NodeIssue | undefined {
  if (node.type !== 'math' || !node.position || /\$\$\s*$/.test(typedOf(node, text)))
    return undefined;
  if (!/\n[ \t\r]*\n\s*\S/.test(node.value)) return undefined;
  return {
    rule: 'bad-math',
    message: { key: 'formula.unclosed' },
    ...firstLineOf(node, text),
    node,
  };
}

function ownIssue(node: Formula, checkTex: CheckTex, text: string): NodeIssue | undefined {
  const tex = withStandIns(node.value);
  const issue = checkTex(tex, isDisplayed(node), node.value);
  if (!issue) return undefined;
  const { rule, message, fix } = issue;
  const inFile = locator(node, text);
  const range = inFile(issue);
  const isAsTyped = sliceOf(text, range) === sliceOf(node.value, issue);
  if (!isAsTyped) return { rule, message, ...rangeOf(node), node };
  return {
    rule,
    message,
    ...range,
    ...(fix && { fix: fix.map((edit) => ({ ...edit, ...inFile(edit) })) }),
    node,
  };
}

function sliceOf(text: string, { start, end }: Range): string {
  return text.slice(start, end);
}

/** A label such as `$s_1$` is typeset like any other formula. */
function labelIssues({ node, solved }: Block, checkTex: CheckTex, text: string): NodeIssue[] {
  if (!solved || !node.value.includes('$')) return [];
  const { title = '', game } = solved.example;
  const labels = new Set([title, ...game.players, ...game.moves.flat()]);
  const typed = typedOf(node, text);
  return [...labels].flatMap(labelFormulas).flatMap(({ tex }) => {
    const issue = checkTex(tex, false);
    // A label that is not typed here comes from another block, which reports it.
    const at = issue ? typed.indexOf(`$${tex}$`) : -1;
    return at < 0 ? [] : { ...shifted(issue!, rangeOf(node).start + at + 1), node };
  });
}
