import { quote } from '../account.ts';
import { isPayoffMatrix, templateOf, type Template } from '../syntax/template.ts';
import { rawOf, type Group, type Node } from '../syntax/nodes.ts';
import { scan } from '../syntax/scan.ts';
import { isCitation, readCitation } from './citation.ts';
import { cite, define } from './footnotes.ts';
import type { Page } from './page.ts';
import { readPayoffMatrix } from './payoff-matrix.ts';
import { nest, plainText, text, trim, type Mark, type Piece } from './phrasing.ts';
import { expandBlock, expandShorthand } from './shorthands.ts';
import { formula, isFormulaTemplate, templateToTex, visible } from './tex.ts';

export type ReadPieces = (nodes: readonly Node[], page: Page) => Piece[];

const CHARACTERS = new Map(
  Object.entries({
    '=': '=',
    '!': '|',
    pipe: '|',
    "'": "'",
    ndash: '–',
    mdash: '—',
    snd: ' – ',
    nbsp: '\u00a0',
    esd: '\u00a0',
    yes: 'Yes',
    no: 'No',
    minus: '−',
    times: '×',
    pi: 'π',
    '·': ' · ',
    dot: ' · ',
  }),
);
const MARKS = new Map<string, Mark>([
  ['em', 'emphasis'],
  ['var', 'emphasis'],
  ['strong', 'strong'],
]);
const STYLE =
  /^(?:red|blue|green|orange|purple|gr[ae]y|nowrap|versalita|small ?caps|nobr|nobold|noitalic|small|smaller|big|large|center|underline|u)$/;
/** The text comes last, after a colour, a size or a language. */
const STYLE_WITH_SETTING = /^(?:colou?r|font ?colou?r|background colou?r|resize|lang)$/;
const LAYOUT =
  /^(?:-|0|anchor|noteta|clear|clr|(?:ref|note)list|references|ref(?:begin|end)|div col(?: end)?|col-?(?:begin|break|end|\d)|toc ?(?:left|right|limit)|defaultsort:.*|参考文献|listaref)$/;

export function isDecoration({ name }: Template): boolean {
  return (
    STYLE.test(name) || STYLE_WITH_SETTING.test(name) || name.startsWith('diagonal split header')
  );
}

export function readTemplate(node: Group, page: Page, pieces: ReadPieces): Piece[] {
  const template = templateOf(node);
  const read = isPayoffMatrix(node)
    ? readPayoffMatrix(template, page, (nodes) => trim(nest(pieces(nodes, page))))
    : (readStyle(template, page, pieces) ?? readOther(template, page, pieces));
  if (read) return read;
  page.account.note('undecided', node, {
    key: 'wikitext.unknownTemplate',
    values: { text: quote(node.raw) },
  });
  return [visible(node)];
}

function readStyle(
  { name, unnamed, named }: Template,
  page: Page,
  pieces: ReadPieces,
): Piece[] | undefined {
  const [first = [], second = []] = unnamed;
  if (CHARACTERS.has(name) && unnamed.length === 0) return [text(CHARACTERS.get(name)!)];
  if (/^formatnum: ?[-−]?[\d.]+$/.test(name)) return [text(name.slice('formatnum:'.length))];
  // The lower left is the row player's, in a corner and in a cell.
  if (name.startsWith('diagonal split header'))
    return [...pieces(first, page), text(' \\ '), ...pieces(second, page)];
  if (STYLE_WITH_SETTING.test(name) && (unnamed.length > 1 || named.has('text')))
    return pieces(named.get('text') ?? unnamed.at(-1)!, page);
  if (unnamed.length !== 1 || named.size > 0) return undefined;
  if (STYLE.test(name)) return pieces(first, page);
  if (/^(?:is[bs]n|doi)$/.test(name))
    return [text(`${name.toUpperCase()} `), ...pieces(first, page)];
  if (name === 'sub' || name === 'sup')
    return [
      { type: 'html', value: `<${name}>` },
      ...pieces(first, page),
      { type: 'html', value: `</${name}>` },
    ];
  const mark = MARKS.get(name);
  return mark && [{ type: 'open', mark }, ...pieces(first, page), { type: 'close', mark }];
}

function readOther(template: Template, page: Page, pieces: ReadPieces): Piece[] | undefined {
  const { name, unnamed, named, node } = template;
  const inline = (nodes: readonly Node[] = []) => trim(nest(pieces(nodes, page)));
  if (isCitation(template)) return readCitation(template, page, inline);
  if (isFormulaTemplate(name)) {
    const tex = templateToTex(template);
    return tex === undefined ? undefined : [formula('inlineMath', tex, node, page)];
  }
  if (LAYOUT.test(name) && !unnamed.some((part) => part.some(({ type }) => type !== 'text'))) {
    // Reading a list of references defines them. It cites none that the text does not.
    inline(named.get('refs'));
    page.account.note('set-aside', node, { key: 'wikitext.layout' });
    return [];
  }
  if (/^(?:efn|refn|sfnp?|harvnp)$/.test(name) && unnamed.length > 0) {
    const parts = [
      ...unnamed,
      ...[...named].filter(([key]) => /^(?:pp?|pages?|loc)$/.test(key)).map(([, value]) => value),
    ];
    const content = parts.flatMap((part, at) => [text(at === 0 ? '' : ', '), ...inline(part)]);
    const key = named.has('name') ? rawOf(named.get('name')!).trim() : undefined;
    return [cite(define(key, nest(content), node.line, page))];
  }
  const block = expandBlock(template);
  if (block) {
    page.deferred.push({
      ...block,
      type: 'extension',
      attributes: '',
      raw: node.raw,
      line: node.line,
    });
    return [];
  }
  const plainer = expandShorthand(template);
  if (plainer !== undefined) return pieces(scan(plainer, node.line), page);
  if (name === 'short description' && unnamed.length === 1 && page.description === undefined) {
    page.description = plainText(inline(unnamed[0]));
    page.account.note('set-aside', node, { key: 'wikitext.description' });
    return [];
  }
  if (!name.startsWith('displaytitle:') || page.title !== undefined) return undefined;
  page.title = plainText(inline(node.parts[0])).replace(/^[^:]*: */, '');
  return [];
}
