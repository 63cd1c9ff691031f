import { builtInLanguage, SITE_STRINGS } from '@payoffwiki/messages';
import type { Nodes, Text } from 'mdast';
import { walk } from '../../walk.ts';

/**
 * Words before a language is chosen. They stay in the tree as data, because a translation shows
 * copies of the passages that it lacks, and those must name their boxes in its language too.
 */
export type Phrase = string | readonly Phrase[] | Template;

interface Template {
  /** A site string, without its `textbook.` prefix. */
  readonly key: string;
  readonly values?: Readonly<Record<string, Phrase>>;
  /** Only what stands on that side of `{text}`, for words that enclose other nodes. */
  readonly side?: 'before' | 'after';
}

declare module 'mdast' {
  interface TextData {
    phrase?: Phrase;
  }
}

export type Strings = Readonly<Record<string, string>>;

/** `own` are the wiki's words for that language. What is missing is in English. */
export function stringsFor(language: string, own: Strings = {}): Strings {
  const builtIn: Readonly<Record<string, Strings>> = SITE_STRINGS;
  return { ...builtIn[builtInLanguage(language) ?? 'en'], ...own };
}

/** A text whose value `wordTree` fills in. */
export function said(phrase: Phrase): Text {
  return { type: 'text', value: '', data: { phrase } };
}

export function enclosed<Node>(template: Template, nodes: readonly Node[]): (Node | Text)[] {
  return [said({ ...template, side: 'before' }), ...nodes, said({ ...template, side: 'after' })];
}

export function wordTree(tree: Nodes, strings: Strings): void {
  walk(tree, (node) => {
    if (node.type !== 'text' || node.data?.phrase === undefined) return;
    node.value = say(node.data.phrase, strings);
  });
}

export function say(phrase: Phrase, strings: Strings): string {
  if (typeof phrase === 'string') return phrase;
  if (!('key' in phrase)) return phrase.map((part) => say(part, strings)).join('');
  const { key, values = {}, side } = phrase;
  const whole = strings[`textbook.${key}`]!;
  const template = side ? (whole.split('{text}')[side === 'before' ? 0 : 1] ?? '') : whole;
  return template.replace(/\{(\w+)\}/g, (typed, name: string) =>
    say(values[name] ?? typed, strings),
  );
}
