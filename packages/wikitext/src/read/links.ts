import { slug } from 'github-slugger';
import type { Link, PhrasingContent } from 'mdast';
import { quote } from '../account.ts';
import { decodeEntities } from '../syntax/entities.ts';
import { rawOf, type Group, type Node } from '../syntax/nodes.ts';
import type { Page } from './page.ts';
import { comment, text } from './phrasing.ts';

export type ReadInline = (nodes: readonly Node[], page: Page) => PhrasingContent[];

const FILE = /^(?:file|image|archivo|imagen|文件|檔案|图像|图片) ?[:：]/i;
const CATEGORY = /^(?:category|categoría|分类|分類) ?[:：]/i;
/** With no colon before it and no label, such a link lists the page's edition in that language. */
const EDITION = /^(?!wp:)[a-z]{2}(?:-[a-z]{2,10})*:\S/;
const LAYOUT =
  /^(?:thumb(?:nail)?|frame(?:d|less)?|border|left|right|cent(?:er|re)|none|upright.*|\d*x?\d+ ?px|(?:link|class|page)=.*|缩略图|左|右|居中|miniatura(?:deimagen)?|derecha|izquierda)$/;

export function isFile(node: Group): boolean {
  return FILE.test(rawOf(node.parts[0]!).trim());
}

export function isFileOrCategory(node: Group): boolean {
  return isFile(node) || CATEGORY.test(rawOf(node.parts[0]!).trim());
}

/** The caption of a line that is one picture. */
export function captionOf(nodes: readonly Node[]): string | undefined {
  const [link, more] = nodes.filter(({ raw }) => raw.trim() !== '');
  if (more || link?.type !== 'link' || link.parts.length < 2) return undefined;
  const caption = rawOf(link.parts.at(-1)!);
  return isFile(link) && !LAYOUT.test(caption.trim()) ? caption : undefined;
}

export function readLink(node: Group, page: Page, inline: ReadInline): PhrasingContent[] {
  const [first, ...rest] = node.parts;
  const target = decodeEntities(rawOf(first!)).trim();
  // `[[1, -1], [-1, 1]]` is a matrix: no page has such a name.
  if (target === '' || /[[\]{}<>]/.test(target))
    return [text('[['), ...inline(joinParts(node.parts), page), text(']]')];
  if (CATEGORY.test(target)) {
    page.account.note('set-aside', node, { key: 'wikitext.category' });
    return [comment(node.raw)];
  }
  if (EDITION.test(target) && rest.length === 0) {
    page.account.note('set-aside', node, { key: 'wikitext.languageLink' });
    return [comment(node.raw)];
  }
  if (FILE.test(target)) {
    page.account.note('undecided', node, {
      key: 'wikitext.picture',
      values: { name: quote(target) },
    });
    const captions = rest.filter((part) => !LAYOUT.test(rawOf(part).trim()));
    const link = linkTo(addressOf(target, page), [text(target)]);
    const read = (caption: readonly Node[]) =>
      /^\s*alt ?=/.test(rawOf(caption))
        ? [comment(rawOf(caption))]
        : [text(' '), ...inline(caption, page)];
    return [link, ...captions.flatMap(read)];
  }
  const name = target.replace(/^:/, '');
  const label = inline(joinParts(rest), page);
  const link = linkTo(addressOf(name, page), label.length > 0 ? label : [text(name)]);
  if (name.startsWith('#'))
    page.sectionLinks.push({ link, line: node.line, section: name.slice(1) });
  page.account.count('link');
  return [link];
}

function joinParts(parts: Group['parts']): Node[] {
  return parts.flatMap((part, at): readonly Node[] =>
    at === 0 ? part : [{ type: 'text', raw: '|', line: part[0]?.line ?? 1 }, ...part],
  );
}

/** The letters after a link belong to its label, as in `[[game]]s`. */
export function withLinkTrails(nodes: readonly Node[]): Node[] {
  const joined = [...nodes];
  for (const [at, node] of nodes.entries()) {
    const next = nodes[at + 1];
    if (node.type !== 'link' || next?.type !== 'text' || isFileOrCategory(node)) continue;
    const trail = /^[a-záéíóúñü]+/.exec(next.raw)?.[0];
    if (!trail || /[[\]{}<>]/.test(rawOf(node.parts[0]!))) continue;
    const label = [...node.parts.at(-1)!, { ...next, raw: trail }];
    joined[at] = { ...node, parts: [node.parts[0]!, ...node.parts.slice(1, -1), label] };
    joined[at + 1] = { ...next, raw: next.raw.slice(trail.length) };
  }
  return joined;
}

/** Markdown has no link within a link. */
export function linkTo(url: string, label: readonly PhrasingContent[]): Link {
  const unlink = (node: PhrasingContent): PhrasingContent[] => {
    if (node.type === 'link') return node.children.flatMap(unlink);
    return ['children' in node ? { ...node, children: node.children.flatMap(unlink) } : node];
  };
  return { type: 'link', url, children: label.flatMap(unlink) };
}

function addressOf(target: string, page: Page): string {
  if (target.startsWith('#')) return `#${slug(target.slice(1).replaceAll('_', ' '))}`;
  const local = page.options.localLink?.(target.replace(/#.*/s, ''));
  if (local) return local;
  const entry = /^wikt(?:ionary)?:(.+)$/is.exec(target)?.[1];
  const [, prefix = '', rest = ''] =
    /^(?:(?:w|wikipedia):)?(w|wikipedia|en|es|zh|de|fr|it|ja|ko|nl|pl|pt|ru):(.+)$/is.exec(
      target,
    ) ?? [];
  const other = prefix && wikipedia(prefix.length === 2 ? prefix.toLowerCase() : 'en');
  const name = (entry ?? (rest || target))
    .replace(/\s/g, '_')
    .replace(/[%?"\\^`|]/g, encodeURIComponent);
  if (entry) return wikipedia(page.language).replace('wikipedia', 'wiktionary') + name;
  return (other || page.options.wiki || wikipedia(languageOf(target, page))) + name;
}

/** A translation's link in the source's script is to the source's wiki. */
function languageOf(target: string, { language, source }: Page): string {
  return source && /^(?:zh|ja|ko)/.test(language) && /^[\p{ASCII}\p{sc=Latin}–]*$/u.test(target)
    ? source.language
    : language;
}

function wikipedia(language: string): string {
  return `https://${language.split('-')[0]}.wikipedia.org/wiki/`;
}

/** A link to a section that is not there would fail the page's check. */
export function resolveSectionLinks(page: Page): void {
  for (const { link, line, section } of page.sectionLinks) {
    const anchor = link.url.slice(1);
    if (page.anchors.has(anchor) || page.source?.anchors.has(anchor)) continue;
    link.url = '#';
    page.account.note(
      'undecided',
      { line },
      { key: 'wikitext.noSection', values: { name: quote(section) } },
    );
  }
}
