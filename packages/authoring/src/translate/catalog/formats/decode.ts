import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Issue, Message, Range } from '@payoffwiki/messages';
import type { Format } from './catalog.ts';

export interface Decoded {
  /** With an issue, this is good only for placing it. */
  readonly text: string;
  readonly issue?: Issue;
}

/** Where each format declares its encoding. A PO template has the word CHARSET there, which is none. */
const DECLARATIONS: Readonly<Record<Format, RegExp>> = {
  po: /^(?:msgstr[ \t]*)?"(?:[^"\n]*\\n)?Content-Type:[^"\n]*?(?:"\s*")?charset ?= ?(?!CHARSET)([\w.:-]+)/dim,
  xliff: /^<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]*)/d,
};

/** Names that gettext uses and the web's list of encodings lacks. */
const GETTEXT_NAMES: Readonly<Record<string, string>> = {
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};

/** A few words in one of these can be valid UTF-8 by chance, so such a file could be either. */
const TWO_BYTES = new Set(['gbk', 'gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr']);

/** Reads a catalog in the encoding of its byte-order mark, or else the declared one, or else UTF-8. */
export function decode(bytes: Uint8Array, format: Format): Decoded {
  const marked = getBOMEncoding(bytes);
  if (marked) return decodeAs(bytes, marked, notIn(marked.toUpperCase()));
  // A declaration is in ASCII, which every one of these encodings shares.
  const text = new TextDecoder().decode(bytes);
  const declaration = DECLARATIONS[format].exec(text);
  if (!declaration) return decodeAs(bytes, 'utf-8', { key: 'catalogFile.notUtf8' });
  const [label, [start, end]] = [declaration[1]!, declaration.indices![1]!];
  const values = { encoding: label };
  const encoding = normalizeEncoding(GETTEXT_NAMES[label.toLowerCase()] ?? label);
  // An editor that saves as UTF-8 leaves the old declaration. Other text is hardly ever valid UTF-8.
  if (encoding !== 'utf-8' && text.length < bytes.length && isValid(bytes, 'utf-8')) {
    if (!encoding || !TWO_BYTES.has(encoding)) return { text };
    return failed(text, { key: 'catalogFile.maybeUtf8', values }, { start, end });
  }
  if (!encoding || encoding === 'replacement')
    return failed(text, { key: 'catalogFile.unknownEncoding', values }, { start, end });
  // Some tools declare UTF-16 whatever they write. Real UTF-16 would have hidden the declaration.
  if (encoding.startsWith('utf-16')) return decodeAs(bytes, 'utf-8', notIn(label));
  return decodeAs(bytes, encoding, notIn(label));
}

function notIn(encoding: string): Message {
  return { key: 'catalogFile.notInEncoding', values: { encoding } };
}

function decodeAs(bytes: Uint8Array, encoding: string, ifInvalid: Message): Decoded {
  const text = new TextDecoder(encoding).decode(bytes);
  const start = text.indexOf('\ufffd');
  if (start < 0 || isValid(bytes, encoding)) return { text };
  return failed(text, ifInvalid, { start, end: start + 1 });
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function failed(text: string, message: Message, range: Range): Decoded {
  return { text, issue: { rule: 'bad-catalog', message, ...range } };
}
