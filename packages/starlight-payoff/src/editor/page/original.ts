import { diffWords } from 'diff';
import { create, type Child } from '../../interactive/dom.ts';
import type { SiteKey } from '../../reading/strings.ts';
import type { Row } from '../jobs.ts';
import type { Say, Writing } from './context.ts';

/** The source's side of a row. A game shows its source's block, and its labels stand in the form. */
export function originalOf(row: Row, say: Say, writing: Writing): Child {
  const { original, game, change, kind } = row;
  const hint = (key: SiteKey) => create('p', { class: 'payoff-hint' }, say(key));
  if (row.state === 'extra') return hint('editor.extraHint');
  if (kind === 'comment') return hint('editor.commentHint');
  const text = (content: Child) =>
    create('p', { class: 'payoff-original', 'data-kind': kind, ...writing }, content);
  return [
    text(game ?? original),
    change &&
      create(
        'div',
        { class: 'payoff-change' },
        hint('editor.whatChanged'),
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
