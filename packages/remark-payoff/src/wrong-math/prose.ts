import type { Prose } from '@payoffwiki/algebra/formulas';
import type { Nodes, Root } from 'mdast';
import type { Formula } from '../examination.ts';
import { isFormula } from '../syntax/math.ts';
import { walk } from '../walk.ts';

/** How many nodes of a paragraph to read on each side of a formula. */
const REACH = 30;

/** Finds the words around a formula: its paragraph, or for a display those before and after it. */
export function proseFinder(tree: Root): (node: Formula) => Prose {
  const places = new Map<Nodes, { siblings: readonly Nodes[]; at: number }>();
  const note = (parent: Nodes) => {
    const siblings: readonly Nodes[] = 'children' in parent ? parent.children : [];
    for (const [at, node] of siblings.entries())
      if (isFormula(node)) places.set(node, { siblings, at });
  };
  return (node) => {
    if (places.size === 0) walk(tree, note);
    const { siblings, at } = places.get(node)!;
    const isInline = node.type === 'inlineMath';
    const reach = isInline ? REACH : 1;
    const words = (from: number, to: number) =>
      wordsIn(
        siblings
          .slice(Math.max(0, from), to)
          .filter(({ type }) => isInline || type === 'paragraph'),
      );
    return { before: words(at - reach, at), after: words(at + 1, at + 1 + reach), isInline };
  };
}

function wordsIn(nodes: readonly Nodes[]): string {
  const words: string[] = [];
  // A number stands in for each formula, so that "modulo $7$" is seen.
  const read = (node: Nodes) =>
    words.push(node.type === 'text' ? node.value : isFormula(node) ? '0' : '');
  for (const node of nodes) walk(node, read);
  return words.join('').replace(/\s+/g, ' ');
}
