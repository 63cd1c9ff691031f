import { walk } from '@payoffwiki/remark-payoff/internal';
import type {
  Heading,
  Nodes,
  Paragraph,
  Parents,
  PhrasingContent,
  Root,
  RootContent,
  Text,
} from 'mdast';

export function text(value: string): Text {
  return { type: 'text', value };
}

export function paragraph(...children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children };
}

export function heading(depth: Heading['depth'], children: PhrasingContent[]): Heading {
  return { type: 'heading', depth, children };
}

/** A first-level heading with nothing to read before it. */
export function openingHeadingOf({ children }: Root): Heading | undefined {
  const first = children.find(({ type }) => type !== 'html' && type !== 'yaml');
  return first?.type === 'heading' && first.depth === 1 ? first : undefined;
}

export function idOf({ data }: Nodes): string | undefined {
  return data?.hProperties?.['id'] as string | undefined;
}

export function withId<Node extends Nodes>(node: Node, id: string | undefined): Node {
  node.data = { ...node.data, hProperties: { ...node.data?.hProperties, id } };
  return node;
}

export function lineOf({ position }: Pick<Nodes, 'position'>): number | undefined {
  return position?.start.line;
}

export function offsetOf({ position }: Nodes): number | undefined {
  return position?.start.offset;
}

/** Puts what `replace` gives in the place of each node, in reading order, and goes on inside that. */
export function replaceNodes(
  tree: Nodes,
  replace: (node: RootContent, parent: Parents) => readonly Nodes[] | undefined,
): void {
  walk(tree, (parent) => {
    if (!('children' in parent)) return;
    const children = parent.children.flatMap((node) => replace(node, parent) ?? node);
    (parent as Root).children = children as RootContent[];
  });
}

export function nodesIn(tree: Nodes): Nodes[] {
  const nodes: Nodes[] = [];
  walk(tree, (node) => nodes.push(node));
  return nodes;
}

export function holdsPhrasing({ type }: Nodes): boolean {
  return !/^(?:root|blockquote|containerDirective|footnoteDefinition|listItem)$/.test(type);
}
