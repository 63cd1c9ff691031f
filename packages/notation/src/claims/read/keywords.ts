import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import { readNumber } from '../../numbers/read-number.ts';
import { CLASS_NAMES, type Stated } from '../statement.ts';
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
  const typed = span.text.toLowerCase().replace(/\s+/g, '-');
  const name = CLASS_NAMES.find((known) => known === typed);
  if (name) return { kind: 'class', name };
  const fault: Message = { key: 'claim.notClass', values: { text: excerpt(span.text) } };
  const close = nearest(typed, CLASS_NAMES);
  if (close) throw misspelt(span, fault, close);
  const names = { join: 'or', items: [...CLASS_NAMES, 'none'] } as const;
  throw faultAt(span, sentences(fault, { key: 'claim.writeClass', values: { names } }));
}
