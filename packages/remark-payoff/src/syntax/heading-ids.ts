import type { Heading, Root } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import { walk } from '../walk.ts';

declare module 'mdast' {
  interface HeadingData {
    /** What `{#id}` at its end gives. */
    explicitId?: string;
  }
}

const EXPLICIT_ID = /\s*\{#([^\s{}]{1,200})\}$/;

/** The id stays in the text until the page is drawn, since sync records and PO files hold it. */
export const headingIdTree: TreeExtension = {
  transforms: [
    (tree) =>
      walk(tree, (node) => {
        const last = node.type === 'heading' && node.children.at(-1);
        const explicitId =
          last && last.type === 'text' ? EXPLICIT_ID.exec(last.value)?.[1] : undefined;
        if (explicitId) (node as Heading).data = { ...node.data, explicitId };
      }),
  ],
};

/** Turns `{#id}` from text into the heading's anchor. */
export function applyHeadingIds(tree: Root): void {
  walk(tree, (node) => {
    const last = node.type === 'heading' && node.children.at(-1);
    if (!last || last.type !== 'text' || !node.data?.explicitId) return;
    last.value = last.value.replace(EXPLICIT_ID, '');
    const { hProperties } = node.data as { hProperties?: object };
    Object.assign(node.data, { hProperties: { ...hProperties, id: node.data.explicitId } });
  });
}
