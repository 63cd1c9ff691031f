import type { Element, Parents } from 'hast';

/**
 * Every element under a node, in reading order. unist-util-visit makes and names a function for
 * each node, which is slow on the thousands of nodes of a drawn game.
 */
export function elementsIn({ children }: Parents, found: Element[] = []): Element[] {
  for (const child of children) {
    if (child.type === 'element') found.push(child);
    if ('children' in child) elementsIn(child, found);
  }
  return found;
}
