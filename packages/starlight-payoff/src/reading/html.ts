import type { Block } from './site.ts';

// An article is rendered once and shown in several settings. These two noncharacters stand in its
// HTML for what the setting decides.

/** Before each id and each reference to one, so that two versions can share a page. */
export const ID_PREFIX = '\ufdd0';
/** In a link to another article, for the folder of the reader's language. */
export const READER = '\ufdd1';

export function htmlOf(
  blocks: readonly Pick<Block, 'html'>[],
  reader: string,
  idPrefix = '',
): string {
  return blocks
    .map(({ html }) => html)
    .join('\n')
    .replaceAll(ID_PREFIX, idPrefix)
    .replaceAll(READER, reader);
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

type Attributes = Readonly<Record<string, string | false | undefined>>;

/** An attribute that is not a string is left out. */
export function elementHtml(name: string, html: string, attributes: Attributes): string {
  const given = Object.entries(attributes).map(([key, value]) =>
    typeof value === 'string' ? ` ${key}="${escapeHtml(value)}"` : '',
  );
  return `<${name}${given.join('')}>${html}</${name}>`;
}
