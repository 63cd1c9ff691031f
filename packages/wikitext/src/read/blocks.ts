import { slug } from 'github-slugger';
import type { BlockContent, Heading } from 'mdast';
import { quote } from '../account.ts';
import { checkDepth } from '../limits.ts';
import { decodeEntities } from '../syntax/entities.ts';
import { headingOf, isBlank, listMarkOf, opensTable, type Line } from '../syntax/lines.ts';
import { attribute, dropStart, type Node } from '../syntax/nodes.ts';
import { readTable, type Table } from '../syntax/table.ts';
import { isPayoffMatrix } from '../syntax/template.ts';
import { readBlockTag } from './block-tags.ts';
import { gridCell, gridOf } from './grid.ts';
import { readInline } from './inline.ts';
import { isFile } from './links.ts';
import { readList } from './lists.ts';
import type { Page } from './page.ts';
import { isDisplayed, readDisplayed, readParagraph } from './paragraphs.ts';
import { isComment, plainText, trim } from './phrasing.ts';
import { gameOrTable } from './tables.ts';

type Kind =
  | 'blank'
  | 'table'
  | 'heading'
  | 'rule'
  | 'list'
  | 'formula'
  | 'listing'
  | 'matrix'
  | 'apart'
  | 'stray'
  | 'prose';

const WIDEST_SPAN = 1000;
const REDIRECT = /^#(?:redirect|redirección|重定向) ?:? ?\[\[/i;
/** Templates that a wiki sets on a line of their own. */
const BLOCK_TEMPLATE =
  /^\{\{\s*(?:main|see also|further|about|for|distinguish|redirect|other uses|use \w+|ap|vt|otros usos|infobox|ficha|(?:block|c)?quote|quotation|cita(?=\s*\|)|math theorem|numblk|columns-list|plainlist|flatlist)\b/i;

function kindOf(line: Line): Kind {
  if (isBlank(line)) return 'blank';
  if (opensTable(line)) return 'table';
  if (headingOf(line)) return 'heading';
  if (/^-{4,}\s*$/.test(line.raw)) return 'rule';
  if (standsApart(line)) return 'apart';
  if (listMarkOf(line)) return 'list';
  if (isDisplayed(line.nodes)) return 'formula';
  if (/^\s*[|!]/.test(line.raw)) return 'stray';
  if (line.nodes.some(isPayoffMatrix)) return 'matrix';
  return /^ (?!.*'')/.test(line.raw) && line.nodes.every(({ type }) => type === 'text')
    ? 'listing'
    : 'prose';
}

function standsApart({ nodes, raw }: Line): boolean {
  if (REDIRECT.test(raw)) return true;
  const [only, more] = nodes.filter((node) => node.raw.trim() !== '');
  return !more && (BLOCK_TEMPLATE.test(raw) || (only?.type === 'link' && isFile(only)));
}

export function readBlocks(lines: readonly Line[], page: Page): BlockContent[] {
  checkDepth(++page.depth, 'wikitext.deepMarkup', lines[0]?.line ?? 1);
  const kinds = lines.map(kindOf);
  const blocks: BlockContent[][] = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const kind = kinds[start]!;
    if (kind === 'table') {
      const table = readTable(lines, start);
      end = table.end;
      blocks.push(tableBlocks(table, page));
      if (table.closed) blocks.push(readParagraph([afterTable(lines[end - 1]!)], page));
    } else {
      while (/^(?:list|listing|prose)$/.test(kind) && kinds[end] === kind) end++;
      blocks.push(readRun(kind, lines.slice(start, end), page));
    }
    blocks.push(takePending(page));
  }
  page.depth--;
  return blocks.flat();
}

function afterTable({ nodes, raw }: Line): Node[] {
  return dropStart(nodes, raw.indexOf('|}') + 2);
}

function takePending(page: Page): BlockContent[] {
  const [blocks, tags] = [page.pending.splice(0), page.deferred.splice(0)];
  return blocks.concat(
    tags.flatMap((tag) => readBlockTag(tag, (lines) => readBlocks(lines, page))),
  );
}

function readRun(kind: Kind, lines: readonly Line[], page: Page): BlockContent[] {
  const first = lines[0]!;
  if (kind === 'blank') return [];
  if (kind === 'rule') return [{ type: 'thematicBreak' }];
  if (kind === 'heading') return readHeading(first, page);
  if (kind === 'formula') return [readDisplayed(first.nodes, page)];
  if (kind === 'list') return readList(lines, page, () => takePending(page));
  if (kind === 'listing')
    return [
      { type: 'code', value: lines.map(({ raw }) => decodeEntities(raw.slice(1))).join('\n') },
    ];
  if (REDIRECT.test(first.raw)) page.account.note('undecided', first, { key: 'wikitext.redirect' });
  if (kind === 'stray')
    page.account.note('undecided', first, {
      key: 'wikitext.outsideTable',
      values: { text: quote(first.raw) },
    });
  return readParagraph(
    lines.map(({ nodes }) => nodes),
    page,
  );
}

function readHeading(line: Line, page: Page): BlockContent[] {
  const { depth, nodes } = headingOf(line)!;
  const content = readInline(nodes, page);
  const children = trim(content.filter((node) => !isComment(node)));
  page.account.count('heading');
  page.anchors.add(slug(plainText(children).replaceAll('$', '')));
  return [
    { type: 'heading', depth: depth as Heading['depth'], children },
    ...content.filter(isComment),
  ];
}

function tableBlocks(
  { rows, caption, line, attributes, nested, closed }: Table,
  page: Page,
): BlockContent[] {
  if (!closed)
    page.account.note(
      'repaired',
      { line },
      { key: 'wikitext.unclosedTable', values: { mark: '|}' } },
    );
  const span = (of: string, name: string) =>
    Math.min(WIDEST_SPAN, Math.max(1, parseInt(attribute(of, name) ?? '') || 1));
  const title = readInline(caption, page);
  const cells = rows.map((row) =>
    row.map((cell) => ({
      cell: gridCell(readInline(cell.nodes, page), cell.header),
      columns: span(cell.attributes, 'colspan'),
      rows: span(cell.attributes, 'rowspan'),
    })),
  );
  const table = { grid: gridOf(cells, line, page), caption: title, line, attributes };
  // Games in its cells were read first, and the page must keep that order.
  return [
    ...takePending(page),
    ...gameOrTable(table, page),
    ...nested.flatMap((inner) => tableBlocks(inner, page)),
  ];
}
