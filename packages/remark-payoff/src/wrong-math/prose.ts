import type { Nodes, Parents, Root } from 'mdast';
import type { Formula } from '../examination.ts';
import { isFormula } from '../syntax/math.ts';
import { walk } from '../walk.ts';

/** Finds the words around a formula: its paragraph, or for a display those before and after it. */
export function proseFinder(tree: Root): (node: Formula) => string {
  const places = new Map<Nodes, Parents>();
  return (node) => {
    if (places.size === 0)
      walk(tree, (each, parent) => parent && isFormula(each) && places.set(each, parent));
    const parent = places.get(node)!;
    if (node.type === 'inlineMath') return wordsIn(parent);
    const siblings: readonly Nodes[] = parent.children;
    const at = siblings.indexOf(node);
    return [siblings[at - 1], siblings[at + 1]]
      .map((sibling) => (sibling?.type === 'paragraph' ? wordsIn(sibling) : ''))
      .join(' ');
  };
}

function wordsIn(parent: Parents): string {
  const words: string[] = [];
  // A number stands in for each formula, so that "modulo $7$" is seen.
  walk(parent, (node) =>
    words.push(node.type === 'text' ? node.value : isFormula(node) ? '0' : ''),
  );
  return words.join('').replace(/\s+/g, ' ');
}
