import { DomUtils } from 'htmlparser2';
import { Fault, type Faults } from '../faults.ts';
import { noticeProse, unread, withCaptionRows, type Layout } from '../table/captions.ts';
import { readRelation, type Relation } from '../table/matrix-names.ts';
import type { Matrix } from '../table/row.ts';
import { tidyLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { matrixOf } from './rows.ts';
import { BREAKS, isElement, isUnseen, parseHtml, spanOf, textOf, type Node } from './text.ts';

const PAGE = /^\s*<(?:!doctype html|html|head|body)[\s>]/im;

/** A label may look like a tag, but then its line starts with a bar, a quote or a separator. */
function opensTable(line: string): boolean {
  return /<table(?:[\s>]|$)/i.test(line) && /^[^|",;\t<]*<[a-z!]/i.test(line.trimStart());
}

export function isHtml(lines: readonly Span[]): boolean {
  return (
    lines.some(({ text }) => opensTable(text)) && lines.some(({ text }) => /<t[dh]\b/i.test(text))
  );
}

/** If a line starts some HTML, the tag that ends it. No line in between is a setting or a claim. */
export function htmlEnd(line: string): RegExp | undefined {
  if (!line.includes('<')) return undefined;
  if (PAGE.test(line)) return /<\/html>/i;
  if (/^\s*<style[\s>]/i.test(line)) return /<\/style>/i;
  return opensTable(line) ? /<\/table>/i : undefined;
}

/** The one table in a piece of HTML, or one with a caption for each of two players. */
export function htmlLayout(html: Span, faults: Faults): Layout {
  const isPage = PAGE.test(html.text);
  const matrices: Matrix[] = [];
  const relations: Relation[] = [];
  const prose: Span[] = [];
  let above: Span[] = [];
  for (const run of runsOf(parseHtml(html))) {
    const [node] = run as [Node];
    if (isElement(node) && node.name === 'table') {
      const matrix = withCaptionRows(matrixOf(node, html), faults.text);
      matrices.push({ ...matrix, captions: [...above, ...matrix.captions] });
      above = [];
      const arePair =
        matrices.length === 2 && matrices.every(({ captions }) => captions.length > 0);
      if (matrices.length > 1 && !arePair)
        throw new Fault(spanOf(node, html), { key: 'html.secondTable' });
      continue;
    }
    const text = isPage ? tidyLabel(DomUtils.textContent(run)) : textOf(run, html);
    const piece = { text, at: spanOf(node, html).at };
    const relation = readRelation(piece);
    if (relation) relations.push(relation);
    else if (text !== '') (isPage ? prose : above).push(piece);
  }
  if (above[0]) throw unread(above[0]);
  noticeProse(prose, faults);
  return { matrices, relations };
}

/** Divides a page into its tables, and the paragraphs around them. */
function runsOf(nodes: readonly Node[]): Node[][] {
  const runs: Node[][] = [[]];
  const visit = (node: Node) => {
    if (!isElement(node)) runs.at(-1)!.push(node);
    else if (isUnseen(node)) return;
    else if (node.name === 'table') runs.push([node], []);
    else if (!BREAKS.test(node.name) && !holdsTable(node)) runs.at(-1)!.push(node);
    else {
      runs.push([]);
      node.children.forEach(visit);
      runs.push([]);
    }
  };
  nodes.forEach(visit);
  return runs.filter((run) => run.length > 0);
}

function holdsTable(node: Node): boolean {
  return DomUtils.getElementsByTagName('table', node, true, 1).length > 0;
}
