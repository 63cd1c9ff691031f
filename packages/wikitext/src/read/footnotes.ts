import type { FootnoteDefinition, PhrasingContent } from 'mdast';
import { quote } from '../account.ts';
import type { Footnote, Page } from './page.ts';
import { isComment, text } from './phrasing.ts';

/** Gives a footnote its text, unless it has one. References of one name share a footnote. */
export function define(
  name: string | undefined,
  content: PhrasingContent[],
  line: number,
  page: Page,
): Footnote {
  const key = name === undefined ? `#${page.footnotes.size}` : `name ${name}`;
  const identifier = String(page.footnotes.size + 1);
  const definition: FootnoteDefinition = { type: 'footnoteDefinition', identifier, children: [] };
  const footnote = page.footnotes.get(key) ?? { definition, line, name, cited: false };
  page.footnotes.set(key, footnote);
  const { children } = footnote.definition;
  // A line that starts with a comment would be raw HTML to its end.
  const ordered = [...content.filter((node) => !isComment(node)), ...content.filter(isComment)];
  const paragraph = { type: 'paragraph' as const, children: ordered };
  if (content.length > 0 && JSON.stringify(children.at(-1)) !== JSON.stringify(paragraph))
    children.push(paragraph);
  return footnote;
}

export function cite(footnote: Footnote): PhrasingContent {
  footnote.cited = true;
  return { type: 'footnoteReference', identifier: footnote.definition.identifier };
}

export function definitionsOf(page: Page): FootnoteDefinition[] {
  return [...page.footnotes].map(([key, { definition, name = '', line, cited }]) => {
    page.account.count('footnote');
    if (!cited)
      page.account.note(
        'undecided',
        { line },
        { key: 'wikitext.uncitedReference', values: { name: quote(name) } },
      );
    if (definition.children.length > 0) return definition;
    const inherited = page.source?.footnotes.get(key)?.definition.children;
    if (inherited?.length) return { ...definition, children: inherited };
    page.account.note(
      'undecided',
      { line },
      { key: 'wikitext.emptyReference', values: { name: quote(name) } },
    );
    return { ...definition, children: [{ type: 'paragraph', children: [text(name || '?')] }] };
  });
}
