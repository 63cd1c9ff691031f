import { unescape } from 'node:querystring';
import type { StarlightRouteData } from '@astrojs/starlight/route-data';
import { pageAddress } from './addresses.ts';
import { withFolderNames } from './folder-names.ts';
import { articleNamed, languageOf, versionFor, type Language, type Site } from './site.ts';
import { markOf } from './strings.ts';

type Entry = StarlightRouteData['sidebar'][number];
type Group = Extract<Entry, { type: 'group' }>;

/** A wiki with more articles than this gets a shortened sidebar, and a page that lists them all. */
const WHOLE_SIDEBAR = 80;
const NEIGHBOURS = 12;

export function sidebarFor(
  entries: Entry[],
  site: Site,
  language: Language,
  pathname: string,
): Entry[] {
  const { folder, strings } = language;
  const isLong = site.articles.length > WHOLE_SIDEBAR;
  const link = (slug: 'contents' | 'playground' | 'glossary' | 'status'): Entry[] => {
    if (site.articles.some((article) => article.slug === slug)) return [];
    const href = pageAddress(site.base, folder, slug);
    const isCurrent = href === pathname.replace(/\/?$/, '/');
    const label = strings[`${slug}.title`];
    const { lang } = markOf(language, `${slug}.title`);
    return [{ type: 'link', label, href, isCurrent, badge: undefined, attrs: { lang } }];
  };
  const reference: Entry = {
    type: 'group',
    label: strings['sidebar.reference'],
    entries: [
      ...(isLong ? link('contents') : []),
      ...link('playground'),
      ...(site.glossary.length > 0 ? link('glossary') : []),
      ...link('status'),
    ],
    collapsed: false,
    badge: undefined,
  };
  const groups = grouped(withFolderNames(entries, site, language), site, folder);
  return [...withLanguages(isLong ? shorten(groups) : groups, site, folder), reference];
}

/** An article that is not translated is listed by its source's title. */
function withLanguages(entries: readonly Entry[], site: Site, folder: string): Entry[] {
  const root = pageAddress(site.base, folder, '');
  return entries.map((entry) => {
    if (entry.type === 'group')
      return { ...entry, entries: withLanguages(entry.entries, site, folder) };
    const slug = unescape(entry.href.slice(root.length)).replace(/\/$/, '');
    const article = entry.href.startsWith(root) ? articleNamed(site, slug) : undefined;
    const shown = article && versionFor(article, folder);
    if (shown?.title !== entry.label || shown.folder === folder) return entry;
    return { ...entry, attrs: { ...entry.attrs, lang: languageOf(site, shown.folder).tag } };
  });
}

/** A group stands where its first article stood. */
export function grouped(
  entries: readonly Entry[],
  { sidebarGroups, base }: Pick<Site, 'sidebarGroups' | 'base'>,
  folder: string,
): Entry[] {
  const groupAt = new Map<string, Group>();
  for (const { articles, label, translations } of sidebarGroups) {
    const group: Group = {
      type: 'group',
      label: translations?.[folder] ?? label,
      entries: [],
      collapsed: false,
      badge: undefined,
    };
    for (const slug of articles) groupAt.set(pageAddress(base, folder, slug), group);
  }
  return entries.flatMap((entry) => {
    const group = entry.type === 'link' && groupAt.get(entry.href);
    if (!group) return entry;
    group.entries.push(entry);
    return group.entries.length === 1 ? group : [];
  });
}

/** Keeps the current page's neighbours at each level. Any other group becomes a link into it. */
export function shorten(entries: readonly Entry[]): Entry[] {
  const current = entries.findIndex(holdsCurrent);
  const size = 2 * NEIGHBOURS + 1;
  const start = Math.max(0, Math.min(current - NEIGHBOURS, entries.length - size));
  return entries.slice(start, start + size).flatMap((entry, at): Entry | Entry[] => {
    if (entry.type === 'link') return entry;
    if (start + at === current) return { ...entry, entries: shorten(entry.entries) };
    const first = firstLink(entry);
    return first ? { ...first, label: `${entry.label}…`, badge: entry.badge } : [];
  });
}

function holdsCurrent(entry: Entry): boolean {
  return entry.type === 'link' ? entry.isCurrent : entry.entries.some(holdsCurrent);
}

function firstLink(entry: Entry | undefined): Entry | undefined {
  return entry?.type === 'group' ? firstLink(entry.entries[0]) : entry;
}
