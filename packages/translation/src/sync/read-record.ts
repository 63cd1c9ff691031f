import { IssueError, Lines, sentences, type Message, type Range } from '@payoffwiki/messages';
import { MAX_DEPTH } from '../limits.ts';
import { MARKS, RECORD_VERSION, type Entry, type SyncRecord } from './record.ts';

/** The first marker that a git conflict left, if there is one. */
export function conflictIn(text: string): Range | undefined {
  const marker = /(?<=^\ufeff?|\n)(?:<{7,}|>{7,})(?= |\r?\n|$)/.exec(text);
  return marker ? { start: marker.index, end: marker.index + marker[0].length } : undefined;
}

/** Throws an `IssueError` at the first fault. */
export function readRecord(file: string): SyncRecord {
  const conflict = conflictIn(file);
  if (conflict)
    throw new IssueError({
      rule: 'bad-record',
      message: { key: 'recordFile.conflict' },
      ...conflict,
    });
  // A space in place of a byte-order mark keeps the offsets right.
  const text = file.replace(/^\ufeff/, ' ');
  checkDepth(text);
  const record = parseJson(text);
  const fail = (cause: Message): IssueError => damage(cause, lineAround(text, 0));
  if (!isObject(record)) throw fail({ key: 'recordFile.notObject' });
  const { version, entries, ...unknown } = record;
  if (typeof version === 'number' && Number.isInteger(version) && version > RECORD_VERSION) {
    const values = { found: version, version: RECORD_VERSION };
    const message: Message = { key: 'recordFile.newer', values };
    throw new IssueError({ rule: 'bad-record', message, ...lineAround(text, 0) });
  }
  if (version !== 1 && version !== RECORD_VERSION)
    throw fail({ key: 'recordFile.noVersion', values: { version: 1 } });
  if (!Array.isArray(entries)) throw fail({ key: 'recordFile.noEntries' });
  const [stray] = Object.keys(unknown);
  if (stray !== undefined)
    throw fail({ key: 'recordFile.unknownField', values: { field: quoted(stray) } });
  for (const [index, entry] of entries.entries()) {
    const fault = faultOf(entry, index + 1);
    if (fault) throw damage(fault, lineAround(text, startOfEntry(text, index)));
  }
  return { entries: entries as Entry[] };
}

const RESTORE: Message = { key: 'recordFile.restore' };

export function damage(cause: Message, range: Range): IssueError {
  return new IssueError({ rule: 'bad-record', message: sentences(cause, RESTORE), ...range });
}

/** Before parsing, since millions of open brackets would exhaust the parser's memory. */
function checkDepth(text: string): void {
  for (let at = 0, depth = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > MAX_DEPTH) {
      const message = sentences(
        { key: 'recordFile.tooDeep', values: { limit: MAX_DEPTH } },
        RESTORE,
      );
      throw new IssueError({ rule: 'too-large', message, start: at, end: at + 1 });
    }
  }
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text[at - slashes - 1] === '\\') slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw damage({ key: 'recordFile.empty' }, lineAround(text, 0));
    const offset = /at position (\d+)/.exec((error as Error).message)?.[1];
    throw damage({ key: 'recordFile.notJson' }, lineAround(text, Number(offset ?? 0)));
  }
}

const FIELDS: Readonly<Record<keyof Entry, (value: unknown) => boolean>> = {
  id: (value) => typeof value === 'string' && /^[0-9a-f]{8}$/.test(value),
  source: (value) => isStrings(value) && value.length > 0,
  translation: (value) =>
    isStrings(value) && value.length > 0 && value.every((item) => /^[0-9a-f]{12}$/.test(item)),
  mark: (value) => value === undefined || MARKS.some((mark) => mark === value),
  labels: (value) =>
    value === undefined ||
    (isObject(value) &&
      Object.keys(value).length === 2 &&
      [value['source'], value['translation']].every(
        (lists) => Array.isArray(lists) && lists.every(isStrings),
      )),
  imported: (value) =>
    value === undefined || (typeof value === 'string' && /^[0-9a-f]{16}$/.test(value)),
  kind: (value) => typeof value === 'string',
};

function faultOf(fields: unknown, entry: number): Message | undefined {
  if (!isObject(fields)) return { key: 'recordFile.entryNotObject', values: { entry } };
  const stray = Object.keys(fields).find((name) => !Object.hasOwn(FIELDS, name));
  if (stray !== undefined)
    return { key: 'recordFile.entryUnknownField', values: { entry, field: quoted(stray) } };
  const wrong = Object.entries(FIELDS).find(([name, isValid]) => !isValid(fields[name]));
  return wrong && { key: 'recordFile.entryBadField', values: { entry, field: wrong[0] } };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function quoted(name: string): string {
  return JSON.stringify(name.slice(0, 40));
}

function startOfEntry(text: string, index: number): number {
  return [...text.matchAll(/^ {4}\{/gm)][index]?.index ?? 0;
}

function lineAround(text: string, offset: number): Range {
  const lines = new Lines(text);
  return lines.rangeOf(lines.pointAt(offset).line);
}
