import type { PhrasingContent } from 'mdast';
import { quote } from '../account.ts';
import { checkDepth } from '../limits.ts';
import { decodeEntities } from '../syntax/entities.ts';
import { attribute, type Extension, type Node, type Tag } from '../syntax/nodes.ts';
import { scan } from '../syntax/scan.ts';
import { cite, define } from './footnotes.ts';
import { linkTo, readLink, withLinkTrails } from './links.ts';
import type { Page } from './page.ts';
import { comment, nest, text, trim, type Mark, type Piece } from './phrasing.ts';
import { readTemplate } from './templates.ts';
import { formula, visible } from './tex.ts';
import { readText, withExternalLinks } from './text.ts';
import { chooseVariant } from './variants.ts';

const MARKS = new Map<string, Mark>([
  ['b', 'strong'],
  ['strong', 'strong'],
  ['i', 'emphasis'],
  ['em', 'emphasis'],
  ['var', 'emphasis'],
  ['dfn', 'emphasis'],
  ['s', 'delete'],
  ['del', 'delete'],
  ['strike', 'delete'],
]);
const KEPT_TAG = /^(?:sub|sup|u|ins|kbd|mark)$/;
const STYLE_TAG =
  /^(?:font|colou?r|span|small|big|abbr|cite|noinclude|onlyinclude|includeonly|wbr)$/;
const LAYOUT_TAG = /^(?:div|center|p|ul|ol|li|dl|dt|dd|poem|hr)$/;

export function readInline(nodes: readonly Node[], page: Page): PhrasingContent[] {
  return trim(nest(closeTags(readPieces(nodes, page))));
}

function readPieces(nodes: readonly Node[], page: Page): Piece[] {
  checkDepth(++page.depth, 'wikitext.deepMarkup', nodes[0]?.line ?? 1);
  const pieces = withExternalLinks(withLinkTrails(nodes)).flatMap((node): Piece[] => {
    if (node.type === 'text') return readText(node, page);
    if (node.type === 'comment') return [comment(node.body)];
    if (node.type === 'tag') return readTag(node, page);
    if (node.type === 'extension') return readExtension(node, page);
    if (node.type === 'external') {
      const label = readInline(node.label, page);
      page.account.count('link');
      return [linkTo(node.url, label.length > 0 ? label : [text(node.url)])];
    }
    if (node.type === 'variant') return readPieces(chooseVariant(node, page), page);
    return node.type === 'link'
      ? readLink(node, page, readInline)
      : readTemplate(node, page, readPieces);
  });
  page.depth--;
  return pieces;
}

/** No attribute is kept, so no script or style comes through. */
function readTag(node: Tag, page: Page): Piece[] {
  const { name, closing } = node;
  const mark = MARKS.get(name);
  if (mark) return [{ type: closing ? 'close' : 'open', mark }];
  if (name === 'br') return [{ type: 'html', value: '<br>' }];
  if (KEPT_TAG.test(name)) return [{ type: 'html', value: closing ? `</${name}>` : `<${name}>` }];
  if (STYLE_TAG.test(name) || LAYOUT_TAG.test(name)) {
    page.account.note('set-aside', node, { key: 'wikitext.styleTags' });
    return LAYOUT_TAG.test(name) ? [text(' ')] : [];
  }
  page.account.note('undecided', node, {
    key: 'wikitext.unknownTag',
    values: { text: quote(node.raw) },
  });
  return [visible(node)];
}

/** An open `<sup>` would raise the rest of the page. */
function closeTags(pieces: Piece[]): Piece[] {
  const open = new Map<string, number>();
  for (const piece of pieces) {
    const [, closing, name] = (piece.type === 'html' && /^<(\/?)(\w+)>$/.exec(piece.value)) || [];
    if (name && name !== 'br')
      open.set(name, Math.max(0, (open.get(name) ?? 0) + (closing ? -1 : 1)));
  }
  return pieces.concat(
    [...open].flatMap(([name, count]) =>
      Array<Piece>(count).fill({ type: 'html', value: `</${name}>` }),
    ),
  );
}

function readExtension(node: Extension, page: Page): Piece[] {
  const { name, body, line } = node;
  const inner = () => scan(body, line);
  if (name === 'math') return [formula('inlineMath', body, node, page)];
  if (name === 'nowiki') return [text(decodeEntities(body))];
  if (name === 'ref') {
    const key = attribute(node.attributes, 'name');
    return [cite(define(key, readInline(inner(), page), line, page))];
  }
  if (name === 'references') {
    readInline(inner(), page);
    return [];
  }
  if (
    name === 'code' ||
    name === 'tt' ||
    (/^(?:syntaxhighlight|source)$/.test(name) && /\binline\b/.test(node.attributes))
  ) {
    const raw = decodeEntities(body.replace(/<\/?nowiki>/g, ''));
    return raw.trim() === '' ? [] : [visible({ raw })];
  }
  if (name === 'chem') {
    page.account.note('undecided', node, {
      key: 'wikitext.unknownTag',
      values: { text: quote(node.raw) },
    });
    return [visible(node)];
  }
  page.deferred.push(node);
  return [];
}
