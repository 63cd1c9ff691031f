import { RULES } from '@payoffwiki/messages';
import { answerToTex, renderExample, type RenderOptions } from '@payoffwiki/render';
import type { Element } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Nodes, Root, RootContent } from 'mdast';
import { withFormulaClaims } from './claims/syntax.ts';
import { errorBox } from './error-box.ts';
import type { Block, Claim, Examination } from './examination.ts';
import { groupBy } from './group-by.ts';
import { markedAnswer, markedFormula } from './marks.ts';
import { setFormula } from './syntax/math.ts';
import { walk } from './walk.ts';
import { wordsAround } from './words-around.ts';

export interface DrawOptions extends Pick<RenderOptions, 'language' | 'strings' | 'playground'> {
  /** Keeps the ids of two articles apart, where one page shows both. */
  readonly idPrefix?: string | undefined;
}

/** Puts solved games, answers and errors in the place of the nodes that were examined. */
export function draw(tree: Root, examination: Examination, options: DrawOptions): void {
  const drawn = new Map<Nodes, Element[]>();
  for (const [node, issues] of examination.issuesAt) {
    const errors = issues.filter(({ rule }) => RULES[rule].severity === 'error');
    if (errors.length > 0) drawn.set(node, [errorBox(node, errors, options.language)]);
  }
  for (const [index, block] of examination.blocks.entries()) {
    const errors = drawn.get(block.node) ?? [];
    drawn.set(block.node, [...errors, ...drawBlock(block, index, options)]);
  }
  const around = wordsAround(tree, examination.claims);
  const formulas = new Map<Nodes, RootContent>();
  for (const [node, claims] of groupBy(examination.claims, (claim) => claim.node)) {
    if (drawn.has(node) || node.type === 'html') continue;
    if (node.type !== 'inlineCode') {
      const signed = claims
        .flatMap(({ sign }) => sign ?? [])
        .reduceRight(
          (tex, { start, end, text }) => tex.slice(0, start) + text + tex.slice(end),
          node.value,
        );
      const tex = withFormulaClaims(signed, (index) => texOf(claims[index]!, options));
      const answered = { ...node };
      setFormula(answered, tex);
      const marked = markedFormula(answered, claims, options);
      marked.data = Object.assign({ original: node }, marked.data);
      formulas.set(node, marked);
      continue;
    }
    const answer = markedAnswer(claims[0]!, options, around.get(node));
    if (answer) drawn.set(node, [answer]);
  }
  replaceNodes(tree, drawn, formulas);
}

function drawBlock({ solved }: Block, index: number, options: DrawOptions): Element[] {
  if (!solved) return [];
  const idPrefix = `${options.idPrefix ?? ''}game-${index + 1}`;
  return [renderExample(solved.example, solved.analysis, { ...options, idPrefix })];
}

function texOf({ answer, block, node, inNode }: Claim, options: DrawOptions): string {
  const example = block?.solved?.example;
  const before = node.value.slice(Math.max(0, inNode.start - 40), inNode.start);
  return answer && example ? answerToTex(answer, example, { ...options, before }) : '?';
}

/** Any other node is more than its error, and stays beside the box. */
const REPLACED = new Set(['code', 'inlineCode', 'math', 'inlineMath']);

function replaceNodes(
  tree: Root,
  drawn: ReadonlyMap<Nodes, readonly Element[]>,
  formulas: ReadonlyMap<Nodes, RootContent>,
): void {
  if (drawn.size + formulas.size === 0) return;
  const isChanged = (node: Nodes): boolean => drawn.has(node) || formulas.has(node);
  walk(tree, (parent) => {
    if (!('children' in parent) || !parent.children.some(isChanged)) return;
    (parent as Root).children = parent.children.flatMap((child): RootContent[] => {
      const own = drawn.get(child) ?? [];
      const stays = own.length === 0 || !REPLACED.has(child.type);
      const elements = own.map((element, at) => embed(element, child, !stays && at === 0));
      return stays ? [...elements, formulas.get(child) ?? child] : elements;
    });
  });
}

/**
 * A node type of our own, which remark-rehype turns into the element that its data describes.
 * remark-stringify writes `original` in its place, and mdast-util-to-string reads `value`.
 */
function embed(element: Element, node: Nodes, standsForNode: boolean): RootContent {
  const { tagName, properties, children } = element;
  const original = standsForNode ? node : undefined;
  const data = { hName: tagName, hProperties: properties, hChildren: children, original };
  const value = original?.type === 'inlineCode' ? { value: toString(element) } : {};
  return { type: 'payoff', ...value, data, position: node.position } as unknown as RootContent;
}
