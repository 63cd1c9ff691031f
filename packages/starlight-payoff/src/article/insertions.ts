import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Parents, Root, RootContent } from 'mdast';
import { append, type Key } from './nodes.ts';

/** Nodes to add to a tree, all in one pass. */
export class Insertions {
  readonly #atStart = new Map<Key, RootContent[]>();
  readonly #after = new Map<Key, RootContent[]>();

  /** With no `sibling`, the node goes at the start. */
  add(node: RootContent, parent: Parents, sibling: { position?: Key } | undefined): void {
    if (sibling) append(this.#after, sibling.position, node);
    else append(this.#atStart, parent.position, node);
  }

  applyTo(tree: Root): void {
    const parents: Parents[] = [];
    walk(tree, (node) => 'children' in node && parents.push(node));
    for (const parent of parents) {
      const children = parent.children.flatMap((child, at, all) =>
        // A formula shares its position with the anchors before it.
        all[at + 1]?.position === child.position
          ? [child]
          : [child, ...take(this.#after, child.position)],
      );
      // An aside's title has to stay its first child.
      const start = children[0]?.data && 'directiveLabel' in children[0].data ? 1 : 0;
      (parent as Root).children = children
        .slice(0, start)
        .concat(take(this.#atStart, parent.position), children.slice(start));
    }
  }
}

function take(lists: Map<Key, RootContent[]>, key: Key): RootContent[] {
  const list = lists.get(key) ?? [];
  lists.delete(key);
  return list;
}
