import type { Nodes, Root, RootContent } from 'mdast';
import { idOf, nodesIn } from '../nodes.ts';

/** The footnotes and the entries of the bibliography that these nodes refer to. */
export function citedBy(body: readonly RootContent[], article: Root): RootContent[] {
  const footnotes = footnotesOf(body, article);
  const urls = new Set(
    [...body, ...footnotes]
      .flatMap(nodesIn)
      .flatMap((node) => (node.type === 'link' ? node.url : [])),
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

function footnotesOf(body: readonly Nodes[], article: Root): Nodes[] {
  const definitions = nodesIn(article).filter((node) => node.type === 'footnoteDefinition');
  // A footnote may have footnotes, and a loop over a set also visits what is added meanwhile.
  const reached = new Set(body);
  for (const holder of reached) {
    for (const mark of nodesIn(holder).filter((node) => node.type === 'footnoteReference'))
      reached.add(definitions.find(({ identifier }) => identifier === mark.identifier)!);
  }
  return definitions.filter((node) => reached.has(node));
}
