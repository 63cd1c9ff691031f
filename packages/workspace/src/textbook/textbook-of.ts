import type { Document } from '../pages/document.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { destinationsOf } from './destinations.ts';
import { numbersOf } from './numbers.ts';

export interface PageTextbook {
  /** Changes the page's tree. Call it after its claims have become answers. */
  readonly draw: () => void;
  /** Call it after passages of the drawn source were copied into the page. */
  readonly reword: () => void;
}

/**
 * Works out a page's numbers, references and citations. It compares the page with its source, so
 * call it before any tree of the article is changed.
 */
export async function textbookOf(page: Document, wiki: Wiki): Promise<PageTextbook> {
  const { language, tree } = page;
  const textbook = numbersOf(page);
  const options = {
    language,
    strings: wiki.stringsOf(language).value.site,
    destinations: destinationsOf(page, wiki),
    works: cites(page) ? (await wiki.bibliography?.read())?.value : undefined,
  };
  return { draw: () => textbook.draw(tree, options), reword: () => textbook.reword(tree, options) };
}

function cites({ examination, source }: Document): boolean {
  return examination.outline!.citations.length > 0 || (source !== undefined && cites(source));
}
