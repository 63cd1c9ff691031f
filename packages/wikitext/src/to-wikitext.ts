import type { Definition, FootnoteDefinition, List, Nodes, Root, RootContent, Table } from 'mdast';
import type {} from 'mdast-util-directive';
import { Account, type Note } from './account.ts';
import { entity, escapeStart } from './write/escape.ts';
import { writeGameTable } from './write/game-table.ts';
import {
  anchorOf,
  writeHtml,
  writeInline,
  type WriteOptions,
  type Writer,
} from './write/inline.ts';
import { writeFormula } from './write/tex.ts';

export interface Exported {
  readonly text: string;
  /** What wikitext could not hold, by line of the Markdown. */
  readonly notes: readonly Note[];
}

/** Uses no template, so the result can be pasted into any wiki that has the Math and Cite extensions. */
export function toWikitext(tree: Root, options: WriteOptions = {}): Exported {
  const definitions = new Map<string, Definition>();
  const footnotes = new Map<string, FootnoteDefinition>();
  const gather = (node: Nodes) => {
    if (node.type === 'definition') definitions.set(node.identifier, node);
    if (node.type === 'footnoteDefinition') footnotes.set(node.identifier, node);
    if ('children' in node) for (const child of node.children) gather(child);
  };
  gather(tree);
  const writeNote = (note: FootnoteDefinition) => {
    // A reference cannot hold another, so those that a note cites are only named.
    const inner = { ...writer, writeNote: () => '', cited: new Map(writer.cited) };
    return writeBlocks(note.children, inner)
      .replace(/\n+/g, ' ')
      .replace(/<ref [^<>]*>(?:<\/ref>)?/g, '');
  };
  const writer: Writer = {
    ...options,
    account: new Account(),
    definitions,
    footnotes,
    cited: new Map(),
    writeNote,
  };
  const body = writeBlocks(tree.children, writer);
  return {
    text: `${body}${writer.cited.size > 0 ? '\n\n<references />' : ''}\n`,
    notes: writer.account.notes,
  };
}

function writeBlocks(nodes: readonly RootContent[], writer: Writer): string {
  return nodes
    .map((node) => writeBlock(node, writer))
    .filter(Boolean)
    .join('\n\n');
}

function writeBlock(node: RootContent, writer: Writer): string {
  switch (node.type) {
    case 'paragraph': {
      const text = writeInline(node.children, writer);
      return node.data?.directiveLabel ? `'''${text}'''` : escapeStart(text);
    }
    case 'heading': {
      // A wiki makes a heading's anchor from its words, so `{#id}` has no use there.
      const words = writeInline(node.children, writer).replace(/ ?&#123;#\S+&#125;$/, '');
      return `${'='.repeat(node.depth)} ${words} ${'='.repeat(node.depth)}`;
    }
    case 'list':
      return writeList(node, '', writer);
    case 'blockquote':
    case 'containerDirective':
      return `<blockquote>\n${anchorOf(node)}${writeBlocks(node.children, writer).replace(/^<\/?blockquote>\n?/gm, '')}\n</blockquote>`;
    case 'code':
      return `<pre>\n${node.value.replace(/[<>&]/g, entity)}\n</pre>`;
    case 'math':
      return writeFormula(node.value, true, node.position?.start.line ?? 1, writer.account);
    case 'table':
      return writeTable(node, writer);
    case 'game':
      return writeGameTable(node);
    case 'thematicBreak':
      return '----';
    case 'html':
      return escapeStart(writeHtml(node, writer));
    default:
      return '';
  }
}

function writeList({ ordered, children }: List, outer: string, writer: Writer): string {
  const marks = outer + (ordered ? '#' : '*');
  const lines = children.flatMap((item) => {
    const box = typeof item.checked === 'boolean' ? (item.checked ? '☑ ' : '☐ ') : '';
    const blocks = item.children.map((block, at) => {
      if (block.type === 'list') return writeList(block, marks, writer);
      const text = writeBlock(block, writer);
      // An item is one line, so a block of several interrupts the list.
      return text.includes('\n')
        ? text
        : `${marks}${at === 0 ? '' : ':'} ${at === 0 ? anchorOf(item) + box : ''}${text}`;
    });
    return blocks.length > 0 ? blocks : [marks];
  });
  return lines.join('\n');
}

function writeTable({ children }: Table, writer: Writer): string {
  const rows = children.map((row, at) => {
    const cells = row.children.map((cell) =>
      `${at === 0 ? '!' : '|'} ${writeInline(cell.children, writer)}`.trimEnd(),
    );
    return ['|-', ...cells].join('\n');
  });
  // The second class keeps an import from taking its numbers for a game.
  return ['{| class="wikitable plain"', ...rows, '|}'].join('\n');
}
