import type { Nodes, Root, RootContent } from 'mdast';
import { idOf, nodesIn } from '../nodes.ts';

/** The footnotes and the entries of the bibliography that these nodes refer to. */
export function citedBy(body: readonly RootContent[], article: Root): RootContent[] {
  const inside = (nodes: readonly Nodes[]) => nodes.flatMap(nodesIn);
  const marks = new Set(
    inside(body).flatMap((node) => (node.type === 'footnoteReference' ? node.identifier : [])),
  );
  const footnotes = nodesIn(article).filter(
    (node) => node.type === 'footnoteDefinition' && marks.has(node.identifier),
  );
  const urls = new Set(
    inside([...body, ...footnotes]).flatMap((node) => (node.type === 'link' ? node.url : [])),
  );
  const at = article.children.findIndex(({ data }) =>
    data?.hProperties?.className?.includes('payoff-references'),
  );
  const list = article.children[at];
  const works =
    list?.type === 'list' ? list.children.filter((item) => urls.has(`#${idOf(item)}`)) : [];
  const references =
    works.length > 0
      ? [
          article.children.slice(0, at).findLast(({ type }) => type === 'heading'),
          { ...list, children: works },
        ]
      : [];
  return structuredClone([...references, ...footnotes]) as RootContent[];
}
