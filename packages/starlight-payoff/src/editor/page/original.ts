import { diffWords } from 'diff';
import { create, type Child } from '../../interactive/dom.ts';
import type { Row } from '../jobs.ts';
import type { Say, Writing } from './context.ts';

/** The source's side of a row. A block's labels stand in its form. */
export function originalOf(row: Row, say: Say, writing: Writing): Child {
  const { original, labels, change, kind } = row;
  if (row.state === 'extra') return create('p', { class: 'payoff-hint' }, say('editor.extraHint'));
  const text = (content: Child) =>
    create('p', { class: 'payoff-original', 'data-kind': kind, ...writing }, content);
  return [
    labels ? create('p', { class: 'payoff-hint' }, say('editor.labelsHint')) : text(original),
    change &&
      create(
        'div',
        { class: 'payoff-change' },
        create('p', { class: 'payoff-hint' }, say('editor.whatChanged')),
        text(changedWords(change, writing)),
      ),
  ];
}

function changedWords({ before, after }: NonNullable<Row['change']>, { lang }: Writing): Child {
  const intlSegmenter = new Intl.Segmenter(lang, { granularity: 'word' });
  return diffWords(before, after, { intlSegmenter }).map(({ value, added, removed }) =>
    added || removed ? create(added ? 'ins' : 'del', {}, value) : value,
  );
}

export function termsOf({ terms }: Row, say: Say, writing: Writing): Child {
  const items = terms.map(({ original, preferred }) =>
    create(
      'li',
      {},
      create('bdi', { lang: writing.lang }, original),
      ' ',
      create('b', {}, preferred),
    ),
  );
  return (
    terms.length > 0 &&
    create('ul', { class: 'payoff-terms', 'aria-label': say('editor.terms') }, items)
  );
}
