import { relative, sep } from 'node:path';
import type { Linker } from '../article/links.ts';
import type { Prepared } from '../article/prepare.ts';
import { encodePath } from '../reading/addresses.ts';
import { escapeHtml, READER } from '../reading/html.ts';
import type { Settings } from './settings.ts';

type Data = Record<string, unknown>;

export function sidebarOf({ page }: Prepared): { order?: number; hidden?: boolean } {
  return page.frontMatter['sidebar'] ?? {};
}

/** Starlight's front matter for the page that gives `shown` to the readers of one language. */
export function entryData(
  shown: Prepared,
  source: Prepared,
  reader: string,
  linker: Linker,
  settings: Settings,
): Data {
  const own = shown.page.frontMatter;
  // A label or a badge is in the source's words, but a place in the sidebar is the article's.
  const { order, hidden } = sidebarOf(source);
  const addressOf = (url: string): string =>
    linker.addressOf(url, shown.page.file).replace(READER, reader);
  return {
    template: source.page.frontMatter['template'],
    ...own,
    title: shown.version.title,
    description: shown.version.description,
    sidebar: { order, hidden, ...sidebarOf(shown) },
    hero: withAddresses(own['hero'] as Data | undefined, addressOf),
    editUrl: (own['editUrl'] ?? true) === true ? editUrl(shown, linker, settings) : own['editUrl'],
    lastUpdated: settings.dates.lastUpdated(shown.page),
    pagefind: shown.page.file.language === reader && own['pagefind'],
  };
}

function withAddresses(hero: Data | undefined, addressOf: (url: string) => string): unknown {
  if (typeof hero !== 'object' || hero === null) return hero;
  const { actions, image } = hero as { actions?: unknown; image?: Data | null };
  const linked = (action: Data | null) =>
    typeof action?.['link'] === 'string' ? { ...action, link: addressOf(action['link']) } : action;
  return {
    ...hero,
    actions: Array.isArray(actions) ? actions.map(linked) : actions,
    image: image && asHtml(image, addressOf),
  };
}

/** Astro would look for the picture in Starlight's own folder. */
function asHtml(image: Data, addressOf: (url: string) => string): Data {
  const tag = (file: unknown, className = ''): string => {
    if (typeof file !== 'string') return '';
    const alt = escapeHtml(typeof image['alt'] === 'string' ? image['alt'] : '');
    return `<img src="${escapeHtml(addressOf(file))}" alt="${alt}" class="${className}">`;
  };
  const html =
    tag(image['file']) +
    tag(image['dark'], 'light:sl-hidden') +
    tag(image['light'], 'dark:sl-hidden');
  return html ? { html } : image;
}

/** With no repository to edit in, the link gives the page's Markdown. */
function editUrl({ page: { file } }: Prepared, linker: Linker, settings: Settings): string {
  if (!settings.editUrl) return new URL(linker.publish(file.path), settings.siteUrl).href;
  const name = relative(settings.contentFolder, file.path).replaceAll(sep, '/');
  return settings.editUrl + encodePath(name);
}
