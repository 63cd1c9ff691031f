import type { Nodes, Parents, PhrasingContent, Root } from 'mdast';
import { holdsPhrasing, nodesIn, replaceNodes, text } from '../nodes.ts';

const SPANS = new Set(['strong', 'emphasis', 'delete']);

/** Removes what Markdown cannot spell, such as empty emphasis and two formulas that touch. */
export function tidy(tree: Root): void {
  for (const node of nodesIn(tree)) {
    // Marp shows every line break.
    if (node.type === 'text') node.value = node.value.replace(/[ \t]*[\r\n]\s*/g, ' ');
    if (SPANS.has(node.type)) unwrap(node, node.type);
  }
  for (const node of nodesIn(tree).reverse()) {
    if (!('children' in node)) continue;
    if (holdsPhrasing(node)) merge(node);
    if (/^(?:paragraph|heading|tableCell)$/.test(node.type))
      trim(node.children as PhrasingContent[]);
    (node as Root).children = node.children.filter((child) => !isEmpty(child));
    if (node.type === 'listItem')
      node.spread ||= node.children.slice(1).some(({ type }) => type !== 'list');
    if (node.type === 'list') node.spread ||= node.children.some(({ spread }) => spread);
  }
}

function unwrap(span: Nodes, type: string): void {
  const inner = (node: Nodes): Nodes[] =>
    node.type === type ? (node as Parents).children.flatMap(inner) : [node];
  replaceNodes(span, inner);
}

function isEmpty(node: Nodes): boolean {
  if (node.type === 'text') return node.value === '';
  return (
    (node.type === 'paragraph' || SPANS.has(node.type)) && (node as Parents).children.length === 0
  );
}

function merge(parent: Parents): void {
  const merged: Nodes[] = [];
  for (const node of parent.children.flatMap(withSpacesOutside).filter((each) => !isEmpty(each))) {
    const last = merged.at(-1);
    if (last?.type === 'text' && node.type === 'text')
      last.value = (last.value + node.value).replace(/ {2,}/g, ' ');
    else if (last?.type === 'inlineMath' && node.type === 'inlineMath')
      last.value += ` ${node.value}`;
    else if (last?.type === node.type && SPANS.has(node.type))
      (last as Root).children.push(...(node as Parents).children);
    else merged.push(node);
  }
  parent.children = merged as PhrasingContent[];
  // Spaces beside a line break would lengthen or undo it.
  for (const [at, node] of merged.entries()) {
    if (node.type !== 'text') continue;
    if (merged[at - 1]?.type === 'break') node.value = node.value.trimStart();
    if (merged[at + 1]?.type === 'break') node.value = node.value.trimEnd();
  }
}

function withSpacesOutside(node: Nodes): Nodes[] {
  if (!SPANS.has(node.type)) return [node];
  const [before, after] = trim((node as Parents).children as PhrasingContent[]);
  return [text(before), node, text(after)];
}

/** Gives the spaces that it took from each end. */
function trim(children: PhrasingContent[]): [string, string] {
  const isBlank = (node: Nodes | undefined) => node && (node.type === 'break' || isEmpty(node));
  while (isBlank(children[0])) children.shift();
  while (isBlank(children.at(-1))) children.pop();
  const take = (node: Nodes | undefined, spaces: RegExp): string => {
    if (node?.type !== 'text' || !spaces.test(node.value)) return '';
    node.value = node.value.replace(spaces, '');
    return ' ';
  };
  return [take(children[0], /^ +/), take(children.at(-1), / +$/)];
}
