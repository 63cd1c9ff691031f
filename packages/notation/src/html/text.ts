import { DomHandler, DomUtils, Parser } from 'htmlparser2';
import { Fault } from '../faults.ts';
import { tidyLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';

export type Node = DomHandler['dom'][number];
export type Element = Extract<Node, { attribs: unknown }>;

const DEEPEST = 500;

/** The parser slows down, and a walk of the tree runs out of stack, when tags are nested very deep. */
class ShallowHandler extends DomHandler {
  constructor(html: Span) {
    super(undefined, { withStartIndices: true, withEndIndices: true });
    this.#html = html;
  }

  readonly #html: Span;

  override onopentag(name: string, attributes: Record<string, string>): void {
    super.onopentag(name, attributes);
    if (this.tagStack.length <= DEEPEST) return;
    const at = this.#html.at + this.tagStack.at(-1)!.startIndex!;
    throw new Fault(at, { key: 'html.tooDeep', values: { limit: DEEPEST } }, 'too-large');
  }
}

export function parseHtml(html: Span): Node[] {
  const handler = new ShallowHandler(html);
  new Parser(handler).end(html.text);
  return handler.dom;
}

export function isElement(node: Node): node is Element {
  return 'attribs' in node;
}

export function spanOf(node: Node, html: Span): Span {
  return within(html, node.startIndex!, node.endIndex! + 1);
}

/** A reader of the page does not get this. KaTeX and Wikipedia hide a second copy of each formula so. */
export function isUnseen({ name, attribs }: Element): boolean {
  return (
    /^(?:head|title|style|script|template|colgroup)$/.test(name) ||
    attribs['aria-hidden'] === 'true'
  );
}

const UNREADABLE = /^(?:table|tr|td|th|img|svg|input|mfrac|msup|msqrt|mroot)$/;
export const BREAKS: RegExp = /^(?:br|hr|p|div|li|h\d|figcaption)$/;

/** What nodes say, as one line of a block would have it. */
export function textOf(nodes: readonly Node[], html: Span): string {
  const text = nodes.map((node) => rawText(node, html)).join('');
  return tidyLabel(text.replace(/\\[()]/g, '$$'));
}

function rawText(node: Node, html: Span): string {
  if (!isElement(node)) return DomUtils.textContent(node);
  const { name, attribs, children } = node;
  if (isUnseen(node)) return '';
  if (name === 'img' && attribs['alt']) return attribs['alt'];
  const [tex] = name === 'math' ? DomUtils.getElementsByTagName('annotation', node) : [];
  if (tex) return `$${DomUtils.textContent(tex).trim()}$`;
  if (UNREADABLE.test(name))
    throw new Fault(spanOf(node, html), { key: 'html.unreadable', values: { tag: name } });
  const text = children.map((child) => rawText(child, html)).join('');
  // Without a mark, 2³ would be read as 23, and a struck-out 2 before a 3 as well.
  if (name === 'sup' && /[\p{L}\p{N}]/u.test(text)) return `^${text}`;
  if (name === 'sub') return `_${text}`;
  return BREAKS.test(name) || /^(?:del|s|strike)$/.test(name) ? ` ${text} ` : text;
}
