import { posix } from 'node:path';
import { payoffMarkdown } from '@payoffwiki/remark-payoff';
import { draw } from '@payoffwiki/remark-payoff/internal/draw';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { anchoredHeadings, pairStates, type Page, type PageTextbook } from '@payoffwiki/workspace';
import type { Heading } from 'mdast';
import { unified } from 'unified';
import type { Settings } from '../build/settings.ts';
import { editorAddress } from '../editor/address.ts';
import { pageAddress } from '../reading/addresses.ts';
import { READER } from '../reading/html.ts';
import { languageOf, type Language, type Version } from '../reading/site.ts';
import { addFallbacks } from './fallback.ts';
import { anchorHeadings, titleHeading, wordsOf } from './headings.ts';
import { rewriteLinks, type Linker } from './links.ts';
import { sourcePlaces, translationPlaces, type Places } from './places.ts';
import { progressOf } from './progress.ts';
import { plainTitle } from './plain-title.ts';

/** One file of an article. Its page's tree is ready to become HTML. */
export interface Prepared {
  readonly page: Page;
  readonly language: Language;
  readonly pairs: readonly TrackedPair[];
  readonly places: Places;
  readonly heading: Heading | undefined;
  readonly version: Version;
}

/** For its transforms, such as joining lines of Chinese. */
const preset = unified().use(payoffMarkdown).freeze();

/** Draws the pages of one article. It changes their trees, so check them first. */
export function prepareArticle(
  pages: readonly Page[],
  linker: Linker,
  settings: Settings,
  textbooks: readonly PageTextbook[],
): Prepared[] {
  // Whatever compares the trees has to do so before they are changed.
  const headings = anchoredHeadings(pages);
  const all = pages.map((page) => describe(page, settings));
  const playground = pageAddress(settings.base, READER, 'playground');
  for (const [at, { page, language }] of all.entries()) {
    preset.runSync(page.tree);
    anchorHeadings(page, headings[at]!);
    rewriteLinks(page.tree, (url) => linker.addressOf(url, page.file));
    draw(page.tree, page.examination, {
      language: language.tag,
      strings: language.gameStrings,
      playground,
      idPrefix: `${language.folder}-`,
    });
    textbooks[at]!.draw();
  }
  for (const [at, { page, language, pairs, heading }] of all.entries()) {
    const { tree, source } = page;
    if (source) {
      const from = { tree: source.tree, language: languageOf(settings, source.language) };
      // The page's title stands for the source's opening heading already.
      const title = all.find((each) => each.page === source)!.heading;
      const rest = pairs.filter(
        (pair) => pair.state !== 'missing' || pair.source[0]!.node !== title,
      );
      const editorAt = (line: number): string =>
        editorAddress(settings.base, page.language, page.file.slug, { line, isInSource: true });
      addFallbacks({ tree, language, ...(settings.hasEditor && { editorAt }) }, from, rest);
      textbooks[at]!.reword();
    }
    tree.children = tree.children.filter((node) => node !== heading);
  }
  return all;
}

function describe(page: Page, settings: Settings): Prepared {
  const { description } = page.frontMatter;
  const [pairs, places] = [pairsOf(page), placesOf(page)];
  const version: Version = {
    title: titleOf(page) ?? nameOf(page.file.slug),
    description: description && plainTitle(description),
    translator: page.source && translatorOf(page, pairs),
    origin: (page.source ?? page).language,
    ...progressOf(page, pairs, places),
  };
  const language = languageOf(settings, page.language);
  return { page, language, pairs, places, heading: titleHeading(page), version };
}

function translatorOf({ frontMatter }: Page, pairs: readonly TrackedPair[]): Version['translator'] {
  const { translator } = frontMatter;
  if (translator === 'model' || translator === 'machine') return translator;
  return pairs.some(({ entry }) => entry?.mark === 'machine') ? 'machine' : undefined;
}

function pairsOf(page: Page): readonly TrackedPair[] {
  return page.source ? pairStates(page, page.source, page.record) : [];
}

function placesOf(page: Page): Places {
  const { source, tree } = page;
  return source ? translationPlaces(placesOf(source), pairsOf(page)) : sourcePlaces(tree);
}

function titleOf(page: Page): string | undefined {
  const heading = titleHeading(page);
  const own = plainTitle(page.frontMatter.title ?? '') || (heading && wordsOf(heading, page));
  return own || (page.source && titleOf(page.source));
}

function nameOf(slug: string): string {
  const name = posix.basename(slug.replace(/\/index$/, '')).replace(/[-_]+/g, ' ');
  return name.replace(/^./u, (initial) => initial.toUpperCase());
}
