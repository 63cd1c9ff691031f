import { create, replaceContent } from '../../interactive/dom.ts';
import { pageAddress } from '../../reading/addresses.ts';
import { editorAddress, readAddress } from '../address.ts';
import {
  fetchPacked,
  INDEX,
  type PublishedArticle,
  type PublishedWiki,
  type Texts,
} from '../published.ts';
import { Background } from './background.ts';
import { speaker, type Context, type Desk, type PageData, type Writing } from './context.ts';
import { FindingList } from './finding-list.ts';
import { Notices } from './notices.ts';
import { sourceDesk } from './source-desk.ts';
import { TranslationDesk } from './translation-desk.ts';

/** Opens the article that the address names, or lists them all. */
export async function startEditor(root: HTMLElement): Promise<void> {
  const data = JSON.parse(root.dataset['page']!) as PageData;
  const [say, notices] = [speaker(data), new Notices()];
  const { base, folder } = data.locale;
  const { slug, spot } = readAddress(location.hash);
  let desk: Desk | undefined;
  followAddress(slug, () => desk);
  root.append(notices.element);
  notices.tell('load', say('editor.loading'));
  try {
    const wiki = await fetchPacked<PublishedWiki>(base, INDEX);
    const article =
      wiki.articles.find((each) => each.slug === slug) ??
      wiki.articles.find(({ route }) => route === slug);
    if (!article) {
      if (slug === undefined) notices.clear('load');
      else notices.warn('load', say('editor.noArticle', { slug }));
      root.append(create('p', {}, say('editor.description')), articleList(wiki, data));
      return;
    }
    root.prepend(heading(article, data));
    if (article.withheld.includes(folder)) return notices.warn('load', say('editor.withheld'));
    const texts = await fetchPacked<Texts>(base, article.pack);
    const setup = { locale: data.locale, wiki, article, texts };
    const background = new Background(data.worker, setup);
    const writingOf = (each: string) => writingIn(each, data);
    desk = await openDesk({ ...setup, say, notices, background, writingOf });
    root.append(desk.element);
    desk.goTo(spot);
  } catch (error) {
    notices.warn('load', say('editor.loadFailed', { cause: (error as Error).message }));
  }
}

async function openDesk(context: Context): Promise<Desk> {
  const { article, locale, background, notices, say } = context;
  const opened =
    article.source === locale.folder ? undefined : await background.run('rows', undefined);
  notices.clear('load');
  if (!opened) return sourceDesk(context);
  if (opened.findings.length === 0) return new TranslationDesk(context, opened.rows);
  notices.warn('load', say('editor.unfit'));
  const list = new FindingList(say);
  list.show(opened.findings);
  return { element: list.element, goTo() {} };
}

function followAddress(opened: string | undefined, desk: () => Desk | undefined): void {
  addEventListener('hashchange', ({ oldURL }) => {
    const { slug, spot } = readAddress(location.hash);
    // Starlight's link that skips to the content names no article.
    if (slug === '_top') history.replaceState(null, '', oldURL);
    else if (slug === opened) desk()?.goTo(spot);
    else location.reload();
  });
  // Starlight's menu of languages goes to the address in its option, which should keep the article.
  for (const option of document.querySelectorAll<HTMLOptionElement>(
    'starlight-lang-select option',
  )) {
    option.value += location.hash.replace(/\?.*/, '');
  }
}

function writingIn(folder: string, { languages }: PageData): Writing {
  const { tag = folder, dir = 'auto' } = languages.find((each) => each.folder === folder) ?? {};
  return { lang: tag, dir };
}

function titleOf({ versions, source }: PublishedArticle, data: PageData): HTMLElement {
  const shown = Object.hasOwn(versions, data.locale.folder) ? data.locale.folder : source;
  return create('span', { ...writingIn(shown, data) }, versions[shown]!.title);
}

function heading(article: PublishedArticle, data: PageData): HTMLElement {
  const { base, folder } = data.locale;
  const title = titleOf(article, data);
  document.title = `${title.textContent} · ${document.title}`;
  const labelOf = (wanted: string) =>
    data.languages.find((each) => each.folder === wanted)?.label ?? wanted;
  const origin = article.versions[folder]?.origin ?? article.source;
  const say = speaker(data);
  const hint =
    origin === folder
      ? say('editor.sourceHint')
      : say('editor.translationHint', { from: labelOf(origin), to: labelOf(folder) });
  const link = create('a', { href: pageAddress(base, folder, article.route) }, title);
  return create(
    'div',
    { class: 'payoff-editor-head' },
    create('h2', {}, link),
    create('p', {}, hint),
  );
}

function articleList({ articles }: PublishedWiki, data: PageData): HTMLElement {
  const { base, folder } = data.locale;
  const list = create('ul', { class: 'payoff-editor-articles' });
  const items = articles.map((article) => {
    const href = editorAddress(base, folder, article.slug);
    const isAbsent = !Object.hasOwn(article.versions, folder);
    const badge = { class: 'payoff-state', 'data-state': 'missing' };
    return create(
      'li',
      {},
      create('a', { href }, titleOf(article, data)),
      isAbsent && create('span', badge, speaker(data)('status.absent')),
    );
  });
  replaceContent(list, items);
  return list;
}
