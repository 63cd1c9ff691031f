import type { Range } from '@payoffwiki/messages';
import { isScalar, parseDocument } from 'yaml';

export interface Field extends Range {
  readonly key: 'title' | 'description';
  readonly value: string;
}

const FIELD = /^(title|description)[ \t]*:[ \t]+(.*(?:(?:\r?\n)+[ \t].*)*)/gm;
const PLAIN = /^[^\s"'|>[{&*!#][^\n#]*$/;

/** The fields that a reader sees. `raw` is the front matter as typed, fences and all. */
export function shownFields(raw: string, offset: number): Field[] {
  return [...raw.matchAll(FIELD)].flatMap((match) => {
    const typed = match[2]!.trimEnd();
    const start = offset + match.index + match[0].length - match[2]!.length;
    // Most values are plain, and the YAML parser would cost more than all the rules together.
    const scalar = PLAIN.test(typed) ? { value: typed, length: typed.length } : readScalar(typed);
    if (!scalar?.value) return [];
    return {
      key: match[1] as Field['key'],
      value: scalar.value,
      start,
      end: start + scalar.length,
    };
  });
}

function readScalar(typed: string): { value: string; length: number } | undefined {
  const { contents } = parseDocument(typed, { schema: 'failsafe' });
  if (!isScalar(contents)) return undefined;
  return { value: String(contents.value).trim(), length: contents.range[1] };
}
