import type { Properties } from 'hast';
import type { Link, Nodes, PhrasingContent, Text } from 'mdast';

export function added<Node extends Nodes>(node: Node): Node {
  node.data = { ...node.data, isAdded: true };
  return node;
}

/** Nodes that take the place of `original`, which remark-stringify writes instead of them. */
export function standingFor<Node extends Nodes>(original: Nodes, nodes: readonly Node[]): Node[] {
  return nodes.map((node, at) =>
    at > 0 ? added(node) : Object.assign(node, { data: { ...node.data, original } }),
  );
}

export function text(value: string): Text {
  return { type: 'text', value };
}

export function link(url: string, children: PhrasingContent[]): Link {
  return { type: 'link', url, children };
}

export function anchor(id: string): Text {
  return { ...text(''), data: { hName: 'span', hProperties: { id } } };
}

/** Says which HTML element the node becomes. It stays the same Markdown. */
export function asElement<Node extends Nodes>(
  node: Node,
  hName: string,
  properties: Properties,
): Node {
  node.data = { ...node.data, hName, hProperties: { ...node.data?.hProperties, ...properties } };
  return node;
}
