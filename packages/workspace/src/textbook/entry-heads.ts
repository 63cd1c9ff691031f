import type { Range } from '@payoffwiki/messages';

/** The opening of an entry, as in `@book{key`. The parser gives no places, so they come from here. */
export interface EntryHead extends Range {
  readonly key: string;
}

export interface BibFile {
  readonly path: string;
  readonly text: string;
  readonly heads: readonly EntryHead[];
}

/** An entry starts a line or follows another. A line that starts with `%` is a comment. */
const HEAD = /^[ \t]*%.*|@(?<=(?:^|[})],?)[ \t]*@)[ \t]*(\w+)\s*[{(]\s*([^\s,{}()=]*)(\s*=)?/gm;

export function entryHeads(text: string): EntryHead[] {
  const heads: EntryHead[] = [];
  let commentEnd = 0;
  for (const { 0: head, 1: type, 2: key, 3: isField, index } of text.matchAll(HEAD)) {
    if (!type || index < commentEnd || /^(?:string|preamble)$/i.test(type)) continue;
    if (type.toLowerCase() === 'comment') commentEnd = endOfGroup(text, index);
    else
      heads.push({
        key: isField ? '' : key!.normalize(),
        start: index,
        end: index + head.trimEnd().length,
      });
  }
  return heads;
}

function endOfGroup(text: string, from: number): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    if (text[at] === '{') depth++;
    if (text[at] === '}' && --depth === 0) return at;
  }
  return from;
}
