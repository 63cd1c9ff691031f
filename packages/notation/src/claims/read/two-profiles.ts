import { excerpt } from '@payoffwiki/messages';
import type { Play } from '../statement.ts';
import { faultAt } from './fault.ts';
import { readPlays } from './plays.ts';
import type { Reader } from './reader.ts';
import { split, type Span } from './span.ts';

const THEN = /(?<![\p{sc=Latin}_-])then(?![\p{sc=Latin}_-])/giu;

/** `C | C then D | D`, as the plays of the first profile and then those of the second. */
export function readTwoProfiles(span: Span, reader: Reader): Play[] {
  const { players } = reader.example.game;
  const { items } = split(span, THEN);
  if (items.length !== 2) {
    const values = { form: players.map(excerpt).join(' | '), text: excerpt(span.text) };
    throw faultAt(span, { key: 'repetition.needsThen', values });
  }
  return items.flatMap((item) => readPlays(item, reader, [...players.keys()]));
}
