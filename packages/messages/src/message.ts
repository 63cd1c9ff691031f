import type { Templates } from './catalogues/en/index.ts';
import type { NamesIn, Signature } from './template.ts';

export type Key = keyof Templates;

/** What is to be said, in no language yet. It is plain JSON, so it can be cached or sent to a thread. */
export type Message = {
  [Each in keyof KeysBySignature]: MessageOf<KeysBySignature[Each]>;
}[keyof KeysBySignature];

/** Keys that take the same values share one member, since TypeScript fails on a union of 1,000. */
type KeysBySignature = { [Each in Key as Signature<Templates[Each]>]: Each };

type MessageOf<Keys> = [NamesIn<Templates[Keys & Key]>] extends [never]
  ? { readonly key: Keys }
  : WithValues<Keys, NamesIn<Templates[Keys & Key]>>;

interface WithValues<Keys, Name extends string> {
  readonly key: Keys;
  readonly values: { readonly [Own in Name]: Own extends 'count' ? number : Value };
}

/** A string is shown as it is, so it holds users' text or syntax, and never words of ours. */
export type Value = string | number | Amount | List | Message;

/** A number whose digits are grouped: 1,000,000. */
export interface Amount {
  readonly amount: number;
}

export interface List {
  readonly join: 'and' | 'or' | 'commas' | 'sentences' | 'lines';
  readonly items: readonly Value[];
}

/** Several sentences as one message. It leaves out those that are absent. */
export function sentences(...parts: readonly (Message | false | undefined)[]): Message {
  const items = parts.filter((part) => part !== false && part !== undefined);
  if (items.length === 1) return items[0]!;
  return { key: 'common.parts', values: { parts: { join: 'sentences', items } } };
}

const LONGEST_EXCERPT = 60;

/** Users' text, short enough to quote in a message. */
export function excerpt(text: string): string {
  if (text.length <= LONGEST_EXCERPT) return text;
  return `${text.slice(0, LONGEST_EXCERPT).replace(/[\ud800-\udbff]$/, '')}…`;
}
