import { sentences, type Message } from '@payoffwiki/messages';
import { Fault } from './faults.ts';
import { LIMITS } from './limits.ts';
import { firstLineOf } from './text/first-line.ts';

/** A kind of file that holds no game that can be read. */
interface FileKind {
  /** Says what the file is. */
  readonly name: Message;
  readonly advice: Message;
}

const SAVE_AS_CSV: Message = { key: 'file.saveAsCsv' };
const COPY_TABLE: Message = { key: 'file.copyTable' };
const LOOKED_AT = 4000;

/** The first sign that fits decides. Bytes past ASCII may have been decoded in any way. */
const BINARY: readonly (readonly [RegExp, FileKind])[] = [
  [/^%PDF/, { name: { key: 'file.pdf' }, advice: COPY_TABLE }],
  [
    /^PK\p{Cc}{2}[^]*(?:word\/|ppt\/|opendocument\.(?:text|presentation))|^\{\\rtf/u,
    { name: { key: 'file.document' }, advice: COPY_TABLE },
  ],
  [
    /^PK\p{Cc}{2}[^]*(?:xl\/|\[Content_Types\]|opendocument\.spreadsheet)/u,
    { name: { key: 'file.workbook' }, advice: SAVE_AS_CSV },
  ],
  [/^(?:ÐÏ|\ufffd\ufffd)\p{Cc}[^]*\0/u, { name: { key: 'file.office' }, advice: SAVE_AS_CSV }],
  [
    /^(?:.PNG\r|GIF8|.{4}\0.(?:JFIF|Exif))[^]*\0/,
    { name: { key: 'file.image' }, advice: { key: 'file.typeTable' } },
  ],
  [/\0/, { name: { key: 'file.binary' }, advice: SAVE_AS_CSV }],
];

const TEXT: readonly (readonly [RegExp, FileKind])[] = [
  [
    /^\{[^]*"(?:cell_type|nbformat|kernelspec)"\s*:/,
    { name: { key: 'file.notebook' }, advice: COPY_TABLE },
  ],
  [
    /^<\?xml(?![^]*<html)|^<(?!html|table|t[rdh]\b|[biup]>|div|body)([\w:.-]+)[\s>][^]*<\/[\w:.-]+>/,
    { name: { key: 'file.xml' }, advice: { key: 'file.exportGame' } },
  ],
];

function kindAmong(kinds: typeof BINARY, text: string): FileKind | undefined {
  const start = text.slice(0, LOOKED_AT).trimStart();
  return kinds.find(([sign]) => sign.test(start))?.[1];
}

/** A sentence that says what the file is, if it is neither plain text nor Markdown. */
export function nameOfKind(text: string): Message | undefined {
  return (kindAmong(BINARY, text) ?? kindAmong(TEXT, text))?.name;
}

/** Why no reader should start on this file. */
export function unreadableFile(text: string): Fault | undefined {
  if (text.length > LIMITS.fileBytes) {
    const values = { megabytes: LIMITS.fileBytes / 1e6 };
    return new Fault(0, { key: 'file.tooLarge', values }, 'too-large');
  }
  return refusal(text, kindAmong(BINARY, text));
}

/** What a text is that could not be read. It is asked only then, so it never refuses a game. */
export function otherKindOfText(text: string): Fault | undefined {
  if (/<t[dh][\s>]/i.test(text)) return undefined;
  if (/^\s*<(?:!doctype html|html)/i.test(text)) {
    return refusal(text, { name: { key: 'file.webPage' }, advice: { key: 'file.typeTable' } });
  }
  return refusal(text, kindAmong(TEXT, text));
}

/** Markdown with front matter, or with prose beside a heading or a block. */
export function articleInPlaceOfGame(text: string): Fault | undefined {
  const hasFrontMatter = /^\ufeff?---\r?\n[\w-]+:[^]{0,4000}?\n---\r?$/my.test(text);
  const hasStructure = /^(?:#{1,6} \S|(?:```|~~~)payoff).*\r?\n/m.test(text);
  const paragraph =
    /(?:^|\n\r?\n)(?![\w-]+:|expect |ask |when )\p{L}[^|\t\r\n]{10,2000}[.。:：?？]\r?(?:\n\r?\n|\n?$)/u;
  if (!hasFrontMatter && !(hasStructure && paragraph.test(text))) return undefined;
  return new Fault(firstLineOf(text), { key: 'file.article' });
}

function refusal(text: string, kind: FileKind | undefined): Fault | undefined {
  if (!kind) return undefined;
  const values = { explanation: sentences(kind.name, kind.advice) };
  return new Fault(firstLineOf(text), { key: 'file.wrongKind', values });
}
