import type { Definition, FootnoteDefinition, Nodes, PhrasingContent } from 'mdast';
import type {} from 'mdast-util-math';
import type { Account } from '../account.ts';
import { entity, escape } from './escape.ts';
import { writeFormula } from './tex.ts';

export interface WriteOptions {
  /** The wiki page that a link leads to, with any `#section`, if it leads to one. */
  readonly pageOf?: ((url: string) => string | undefined) | undefined;
}

export interface Writer extends WriteOptions {
  readonly account: Account;
  readonly definitions: ReadonlyMap<string, Definition>;
  readonly footnotes: ReadonlyMap<string, FootnoteDefinition>;
  readonly cited: Map<string, number>;
  /** The text of a footnote. */
  readonly writeNote: (note: FootnoteDefinition) => string;
}

const ALLOWED_TAG =
  /^<\/?(?:su[bp]|u|s|b|i|em|strong|ins|del|kbd|mark|small|var|abbr|cite|q|br ?\/?)>$/i;

export function writeInline(nodes: readonly PhrasingContent[], writer: Writer): string {
  const parts = nodes.map((node) => writeNode(node, writer));
  // Apostrophes of two marks that touch would be counted together.
  return parts
    .map((part, at) =>
      part.startsWith("'") && parts[at - 1]?.endsWith("'") ? `<nowiki/>${part}` : part,
    )
    .join('');
}

/** A link can land on a numbered box, a formula or a cited work. */
export function anchorOf({ data }: Nodes): string {
  const id = (data as { hProperties?: { id?: string } } | undefined)?.hProperties?.id;
  return id ? `<span id="${id.replace(/[^\p{L}\p{N}_:.-]/gu, entity)}"></span>` : '';
}

function writeNode(node: PhrasingContent, writer: Writer): string {
  const inner = 'children' in node ? writeInline(node.children, writer) : '';
  switch (node.type) {
    case 'text':
      return anchorOf(node) + escape(node.value);
    case 'strong':
      return `'''${inner}'''`;
    case 'emphasis':
      return `''${inner}''`;
    case 'delete':
      return `<s>${inner}</s>`;
    case 'inlineCode':
      return `<code>${escape(node.value)}</code>`;
    case 'inlineMath':
      return writeFormula(
        node.value,
        JSON.stringify(node.data ?? '').includes('math-display'),
        node.position?.start.line ?? 1,
        writer.account,
      );
    case 'break':
      return '<br>';
    case 'html':
      return writeHtml(node, writer);
    case 'footnoteReference':
      return writeReference(node.identifier, writer);
    case 'link':
    case 'linkReference':
      return writeLink(node, inner, writer);
    case 'image':
    case 'imageReference':
      return writeImage(node, writer);
    default:
      return inner;
  }
}

type Linked = PhrasingContent & { type: 'link' | 'linkReference' | 'image' | 'imageReference' };

function urlOf(node: Linked, { definitions }: Writer): string {
  return 'url' in node ? node.url : (definitions.get(node.identifier)?.url ?? '');
}

function pageName(name: string): string {
  return name.replace(/[<>[\]{}|\s]+/g, ' ').trim();
}

function writeLink(node: Linked, label: string, writer: Writer): string {
  const url = urlOf(node, writer);
  const page = writer.pageOf?.(url);
  // A leading colon keeps a page named like a file or a category a plain link.
  if (page)
    return label === pageName(page) && !page.includes(':')
      ? `[[${label}]]`
      : `[[${page.includes(':') ? ':' : ''}${pageName(page)}|${label}]]`;
  if (/^(?:https?:\/\/|ftp:\/\/|mailto:)/i.test(url)) {
    return `[${url.replace(/[\s<>[\]{}|"]/g, encodeURIComponent).replaceAll("'", '%27')} ${label}]`;
  }
  writer.account.note(
    'undecided',
    { line: node.position?.start.line ?? 1 },
    { key: 'wikitext.linkWithoutPage', values: { url } },
  );
  return label;
}

function writeImage(node: Linked & { alt?: string | null | undefined }, writer: Writer): string {
  const name =
    pageName(
      urlOf(node, writer)
        .replace(/[?#].*/s, '')
        .split('/')
        .at(-1)!,
    ) || 'picture';
  writer.account.note(
    'undecided',
    { line: node.position?.start.line ?? 1 },
    { key: 'wikitext.upload', values: { name } },
  );
  return `[[File:${name}|alt=${escape(node.alt ?? '')}]]`;
}

function writeReference(identifier: string, writer: Writer): string {
  const { cited, footnotes } = writer;
  const known = cited.has(identifier);
  if (!known) cited.set(identifier, cited.size + 1);
  const name = `name="note-${cited.get(identifier)}"`;
  const note = footnotes.get(identifier);
  return known || !note ? `<ref ${name} />` : `<ref ${name}>${writer.writeNote(note)}</ref>`;
}

/** Comments and plain tags pass. A wiki would show or refuse any other HTML, so it is written as text. */
export function writeHtml(
  { value, position }: PhrasingContent & { type: 'html' },
  { account }: Writer,
): string {
  const html = value.trim();
  if (html.startsWith('<!--') && html.indexOf('-->') === html.length - 3)
    return html.replace(/\s+/g, ' ');
  if (ALLOWED_TAG.test(html)) return html;
  account.note('undecided', { line: position?.start.line ?? 1 }, { key: 'wikitext.rawHtml' });
  return escape(html);
}
