import { Textbook } from '@payoffwiki/remark-payoff/internal';
import type { Document } from '../pages/document.ts';
import type { Page } from '../pages/read-pages.ts';
import { pairStates } from '../sync/pair-states.ts';

const known = new WeakMap<Document, Textbook>();

/** The numbers of a page's boxes and formulas, which a translation takes from its source. */
export function numbersOf(page: Document | Page): Textbook {
  if (!known.has(page)) {
    const { source, examination } = page;
    const record = 'record' in page ? page.record : undefined;
    const original = source && {
      textbook: numbersOf(source),
      pairs: pairStates(page, source, record),
    };
    known.set(page, new Textbook(examination.outline!, original));
  }
  return known.get(page)!;
}
