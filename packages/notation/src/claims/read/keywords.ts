import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import { readNumber } from '../../numbers/read-number.ts';
import { CLASS_NAMES, TYPE_NAMES, type Stated } from '../statement.ts';
import { faultAt, misspelt } from './fault.ts';
import { isNone } from './names.ts';
import type { Reader } from './reader.ts';
import type { Span } from './span.ts';

export function readCount(span: Span, reader: Reader): Stated<'number' | 'infinite'> {
  if (/^(?:infinite|infinitely many|∞|\\infty)$/i.test(span.text)) return { kind: 'infinite' };
  const { value } = readNumber(isNone(span, reader) ? '0' : span.text, reader.decimal);
  if (value?.denominator === 1n && value.sign >= 0) return { kind: 'number', number: { value } };
  throw faultAt(span, { key: 'claim.notCount', values: { text: excerpt(span.text) } });
}

export function readClass(span: Span, reader: Reader): Stated<'class' | 'none'> {
  if (isNone(span, reader)) return { kind: 'none' };
  return { kind: 'class', name: readKeyword(span, CLASS_NAMES, 'claim.notClass', TYPE_NAMES) };
}

export function readType(span: Span, reader: Reader): Stated<'type' | 'none'> {
  if (isNone(span, reader)) return { kind: 'none' };
  return { kind: 'type', name: readKeyword(span, TYPE_NAMES, 'type.unknown', CLASS_NAMES) };
}

/** Types and classes are easy to mix up, so each knows the `others`. */
function readKeyword<Name extends string>(
  span: Span,
  known: readonly Name[],
  key: 'claim.notClass' | 'type.unknown',
  others: readonly string[],
): Name {
  const typed = span.text.toLowerCase().replace(/['’]/g, '').replace(/\s+/g, '-');
  const name = known.find((each) => each === typed);
  if (name) return name;
  const fault: Message = { key, values: { text: excerpt(span.text) } };
  if (others.includes(typed)) {
    const claim = `${key === 'type.unknown' ? 'class' : 'type'} = ${typed}`;
    throw faultAt(span, sentences(fault, { key: 'common.didYouMean', values: { name: claim } }));
  }
  const close = nearest(typed, known);
  if (close) throw misspelt(span, fault, close);
  const names = { join: 'or', items: [...known, 'none'] } as const;
  throw faultAt(span, sentences(fault, { key: 'claim.writeClass', values: { names } }));
}
