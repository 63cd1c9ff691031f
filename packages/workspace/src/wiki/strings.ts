import {
  excerpt,
  inFile,
  isSiteString,
  nearest,
  sentences,
  SITE_STRINGS,
} from '@payoffwiki/messages';
import type { Issue, Message, Range } from '@payoffwiki/messages';
import { findNodeAtLocation, parseTree, type ParseError } from 'jsonc-parser';
import type { Files } from '../files/files.ts';
import { readText } from '../files/read-text.ts';
import { isObject } from '../yaml.ts';
import type { Loaded } from './loaded.ts';

type Words = Readonly<Record<string, string>>;

/** What a language's `strings.json` holds. */
export interface LanguageStrings {
  readonly site?: Words;
  readonly games?: Words;
}

const SHAPE: Message = {
  key: 'strings.shape',
  values: { example: '{"site": {"status.title": "…"}, "games": {…}}' },
};

export function loadStrings(files: Files, path: string | undefined): Loaded<LanguageStrings> {
  if (path === undefined) return { value: {}, issues: [] };
  const { text: stored, issue } = readText(files, path, 'bad-settings');
  if (issue) return { value: {}, issues: [issue] };
  const text = stored.replace(/^\ufeff/, '');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const issue = bad(firstSyntaxError(text), { key: 'strings.notJson' });
    return { value: {}, issues: inFile([issue], path, text) };
  }
  const issues = inFile(issuesIn(data, text), path, text);
  return { value: issues.length > 0 ? {} : (data as LanguageStrings), issues };
}

function issuesIn(data: unknown, text: string): Issue[] {
  if (!isObject(data)) return [bad({ start: 0, end: 0 }, SHAPE)];
  const tree = parseTree(text)!;
  const rangeOfKey = (...path: string[]): Range => {
    const { offset, length } = findNodeAtLocation(tree, path)!.parent!.children![0]!;
    return { start: offset, end: offset + length };
  };
  return Object.entries(data).flatMap(([table, words]) => {
    if (!['site', 'games'].includes(table) || !isObject(words)) {
      const message: Message = { key: 'strings.notATable', values: { name: excerpt(table) } };
      return bad(rangeOfKey(table), sentences(message, SHAPE));
    }
    return Object.entries(words).flatMap(([key, value]) => {
      const message = whatIsWrong(table, key, value);
      return message ? bad(rangeOfKey(table, key), message) : [];
    });
  });
}

function whatIsWrong(table: string, key: string, value: unknown): Message | undefined {
  const values = { name: excerpt(key) };
  if (typeof value !== 'string') return { key: 'strings.notText', values };
  if (table !== 'site' || isSiteString(key)) return undefined;
  const name = nearest(key, Object.keys(SITE_STRINGS.en));
  return sentences(
    { key: 'strings.unknown', values },
    name ? { key: 'common.didYouMean', values: { name } } : { key: 'strings.remove' },
  );
}

/** `JSON.parse` gives the place only inside an English sentence. */
function firstSyntaxError(text: string): Range {
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  const { offset = 0, length = 0 } = errors[0] ?? {};
  return { start: offset, end: offset + length };
}

function bad(range: Range, message: Message): Issue {
  return { rule: 'bad-settings', message, ...range };
}
