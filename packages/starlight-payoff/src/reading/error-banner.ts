import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import { store } from './current-store.ts';
import { escapeHtml } from './html.ts';
import { articleAt, languageOf, versionFor } from './site.ts';
import type { Language, PageError, Site } from './site.ts';

/** The terminal has them all. */
const MOST_SHOWN = 20;

/** Puts the errors at the top of every page of the development server. */
export const onRequest: ReturnType<typeof defineRouteMiddleware> = defineRouteMiddleware(
  ({ locals: { starlightRoute: route }, params }) => {
    const site = store.site();
    const beside = params['other'] && `${params['other']}/${params['slug'] ?? ''}`;
    const errors = beside ? errorsOfArticle(site, beside) : errorsOfPage(site, route.entry.id);
    if (errors.length === 0) return;
    const { data } = route.entry;
    const list = listOf(errors.slice(0, MOST_SHOWN), languageOf(site, route.locale));
    // The entry itself is shared with later requests.
    const banner = { content: (data.banner?.content ?? '') + list };
    route.entry = { ...route.entry, data: { ...data, banner } };
  },
);

/** An article's own page has drawn some of its errors where they stand. */
function errorsOfPage(site: Site, id: string): readonly PageError[] {
  const { article, folder } = articleAt(site, id);
  const drawn = article && store.body(versionFor(article, folder).folder, article.slug).drawnErrors;
  return errorsOfArticle(site, id).filter((error) => !drawn?.includes(error.id));
}

/** A page that is no article shows all. So does every page, for an error that has no page. */
function errorsOfArticle(site: Site, id: string): readonly PageError[] {
  const { article } = articleAt(site, id);
  const others = new Set(site.articles.flatMap((each) => (each === article ? [] : each.slug)));
  return article ? site.errors.filter(({ slug }) => !others.has(slug!)) : site.errors;
}

function listOf(errors: readonly PageError[], language: Language): string {
  const items = errors.map(({ place, rule, messages }) => {
    const message = escapeHtml(messages[language.folder]!);
    return `<li><code>${escapeHtml(place)}</code> <strong>${rule}</strong><br>${message}</li>`;
  });
  return `<div class="payoff-errors" role="alert">
    <p>${escapeHtml(language.strings['notice.errors'])}</p>
    <ul lang="${language.messageLanguage}" dir="ltr">${items.join('')}</ul>
  </div>`;
}
