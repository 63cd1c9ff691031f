import { Account } from './account.ts';
import { asSource, cleaned, readPage, type Imported } from './from-wikitext.ts';
import { Page, type ReadOptions } from './read/page.ts';
import { itemsOf } from './split/items.ts';
import { detectorFor } from './split/languages.ts';
import { untangleLongMarkup } from './split/long-markup.ts';
import { isPlain, plainToLines } from './split/plain.ts';
import { sidesOf } from './split/sides.ts';
import { unitsOf } from './split/units.ts';
import { linesOf } from './syntax/lines.ts';

export interface SplitOptions extends Omit<ReadOptions, 'language'> {
  /** The language of the source, then that of the translation. */
  readonly languages: readonly [string, string];
}

/** Splits a page that holds a text and its translation into two. What is `converted` is the source's. */
export async function splitWikitext(text: string, options: SplitOptions): Promise<Imported> {
  const [from, to] = options.languages;
  const detector = await detectorFor(from, to);
  const account = new Account();
  const clean = cleaned(text, account);
  const lines = isPlain(clean)
    ? plainToLines(clean, account)
    : linesOf(untangleLongMarkup(clean, detector, account));
  const sides = sidesOf(unitsOf(itemsOf(lines, detector, account), account), detector, account);

  const page = new Page({ ...options, language: from }, account);
  const source = readPage(sides.source, page);
  const totals = account.totals();
  const translation = readPage(
    sides.translation,
    new Page({ ...options, language: to }, account, asSource(page, sides.twins)),
  );
  return { pages: [source, translation], ...totals, notes: account.notes };
}
