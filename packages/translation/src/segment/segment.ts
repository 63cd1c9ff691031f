import { Lines } from '@payoffwiki/messages';
import type { Nodes, Parents, Root, Yaml } from 'mdast';
import { blank, Content, rangeOf } from './content.ts';
import { shownFields } from './front-matter.ts';
import { addHtml } from './html.ts';
import { sizeOf } from './size.ts';
import { ALERT_MARKER, EXPLICIT_ID, MODULE_CODE } from './syntax.ts';
import type { Segment, SegmentKind } from './types.ts';

/** A node of any syntax extension, such as a formula or an aside. */
type AnyNode = Nodes | { type: 'math' | 'inlineMath'; value: string };
type Definitions = ReadonlyMap<string, string>;

/** Cuts a Markdown file into its units of translation. `text` is what `tree` was parsed from. */
export function segment(tree: Root, text: string): Segment[] {
  const file = asParsed(text);
  const { blocks, definitions } = findBlocks(tree);
  const segments: Segment[] = [];
  for (const { node, parents, kind } of blocks) {
    if (node.type === 'yaml') {
      for (const field of fieldSegments(node, parents, file, segments.length)) segments.push(field);
      continue;
    }
    const content = contentOf(node, definitions);
    if (content.inlines.length === 0 && content.text.trim() === '') continue;
    const { start, end } = rangeOf(node);
    segments.push({
      kind,
      node,
      parents,
      index: segments.length,
      start,
      end,
      line: node.position?.start.line ?? 1,
      column: node.position?.start.column ?? 1,
      endLine: node.position?.end.line ?? 1,
      raw: file.slice(start, end),
      text: content.text,
      prose: withoutSyntax(content.prose, kind),
      size: sizeOf(content),
      inlines: content.inlines,
      spans: content.spans,
    });
  }
  return segments;
}

function withoutSyntax(prose: string, kind: SegmentKind): string {
  if (kind === 'heading' || kind === 'label') return prose.replace(EXPLICIT_ID, blank);
  if (kind !== 'paragraph') return prose;
  return MODULE_CODE.test(prose) ? blank(prose) : prose.replace(ALERT_MARKER, blank);
}

/** The parser does not count a byte-order mark. */
export function asParsed(text: string): string {
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

type Block = Pick<Segment, 'node' | 'parents' | 'kind'>;

function findBlocks(tree: Root): { blocks: Block[]; definitions: Definitions } {
  const blocks: Block[] = [];
  const definitions = new Map<string, string>();
  const open = [{ parent: tree as Parents, parents: [tree] as Parents[], next: 0 }];
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const node = top.parent.children[top.next++];
    const kind = node && kindOf(node, top.parent);
    if (!node) open.pop();
    else if (kind) blocks.push({ node, parents: top.parents, kind });
    else if (node.type === 'definition') definitions.set(node.identifier, node.url);
    else if ('children' in node)
      open.push({ parent: node, parents: [...top.parents, node], next: 0 });
  }
  return { blocks, definitions };
}

const KINDS: Readonly<Record<string, SegmentKind>> = {
  yaml: 'title',
  heading: 'heading',
  tableRow: 'row',
  math: 'formula',
  code: 'code',
  html: 'html',
};

function kindOf(node: Nodes, parent: Parents): SegmentKind | undefined {
  if (node.type !== 'paragraph') return KINDS[node.type];
  if (node.data && 'directiveLabel' in node.data) return 'label';
  return parent.type === 'listItem' && parent.children[0] === node ? 'item' : 'paragraph';
}

function contentOf(block: Nodes, definitions: Definitions): Content {
  const content = new Content();
  const pending: Nodes[] = [block];
  for (let node = pending.pop(); node; node = pending.pop()) {
    addNode(content, node, definitions);
    if (!('children' in node)) continue;
    for (let at = node.children.length - 1; at >= 0; at--) pending.push(node.children[at]!);
  }
  return content;
}

function addNode(content: Content, node: AnyNode, definitions: Definitions): void {
  const range = rangeOf(node as Nodes);
  switch (node.type) {
    case 'text':
      return content.addWords(node.value, range);
    case 'math':
    case 'inlineMath':
      return content.addLiteral('math', node.value, range);
    case 'code':
    case 'inlineCode':
      return content.addLiteral('code', node.value, range);
    case 'link':
    case 'image':
      return content.addLink(node.url, range);
    case 'linkReference':
    case 'imageReference':
      return content.addLink(definitions.get(node.identifier) ?? node.identifier, range);
    case 'html':
      return addHtml(content, node.value, range.start);
    case 'break':
      return content.addGap('\n');
    case 'tableCell':
      if (content.spans.length > 0) content.addGap(' | ');
  }
}

function fieldSegments(
  node: Yaml,
  parents: readonly Parents[],
  file: string,
  firstIndex: number,
): Segment[] {
  const matter = rangeOf(node);
  const lines = new Lines(file.slice(0, matter.end));
  const fields = shownFields(file.slice(matter.start, matter.end), matter.start).slice(0, 2);
  return fields.map(({ key, value, start, end }, at) => {
    const content = new Content();
    content.addWords(value, { start, end });
    return {
      kind: key,
      node,
      parents,
      index: firstIndex + at,
      start,
      end,
      ...lines.pointAt(start),
      endLine: lines.pointAt(end).line,
      raw: file.slice(start, end),
      text: content.text,
      prose: content.prose,
      size: sizeOf(content),
      inlines: content.inlines,
      spans: content.spans,
    };
  });
}
