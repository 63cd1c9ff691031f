import { anyGameWord } from '@payoffwiki/translation/internal';
import type { Element } from 'hast';
import { toString } from 'hast-util-to-string';
import { isElement, isFold } from '../article/steps.ts';

const NAMES_ANSWER = new RegExp(anyGameWord('namesAnswer'), 'iu');

/** Keeps an author's folded answer out of search, since an excerpt would give it away. */
export function hideFoldedAnswer(element: Element): void {
  if (!isFold(element)) return;
  const summary = element.children.filter(isElement).find(({ tagName }) => tagName === 'summary');
  if (summary && NAMES_ANSWER.test(toString(summary)))
    element.properties['dataPagefindIgnore'] = '';
}
