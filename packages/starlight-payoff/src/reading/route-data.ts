import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import ArticleBody from '../components/ArticleBody.astro';
import { fileAddress } from './addresses.ts';
import { store } from './current-store.ts';
import { escapeHtml } from './html.ts';
import { sidebarFor } from './sidebar.ts';
import { languageOf, articleAt, versionFor } from './site.ts';

export const onRequest: ReturnType<typeof defineRouteMiddleware> = defineRouteMiddleware(
  ({ locals: { starlightRoute: route }, params, url, site: origin }) => {
    const site = store.site();
    route.sidebar = sidebarFor(route.sidebar, site, languageOf(site, route.locale), url.pathname);
    // Starlight supposes that a page has the same address in every language. These do not.
    if (params['other'] !== undefined || route.id === '404') {
      route.head = route.head.filter(({ attrs }) => !attrs?.['hreflang']);
    }
    const { article, folder } = articleAt(site, route.entry.id);
    if (!article) return;
    route.Content = ArticleBody;
    // Starlight writes a title as HTML in these two places.
    const { title, hero } = route.entry.data;
    const tab = route.head.find(({ tag }) => tag === 'title');
    if (tab?.content) tab.content = tab.content.replace(title, () => escapeHtml(title));
    if (hero) hero.title ??= escapeHtml(title);
    // A link to the site's own copy of the Markdown must work wherever the site is served.
    if (route.editUrl?.href.startsWith(new URL(fileAddress(site.base, ''), origin).href)) {
      Object.assign(route, { editUrl: route.editUrl.pathname });
    }
    const shown = languageOf(site, versionFor(article, folder).folder);
    // Starlight falls back only to its default language, and a source may be in any.
    route.isFallback = shown.folder !== folder;
    route.entryMeta = { lang: shown.tag, dir: shown.dir, locale: shown.folder };
  },
);
