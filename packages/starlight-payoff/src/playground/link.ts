import type { Source } from './draft.ts';
import { fromShared, toShared } from './shared-text.ts';

const LINK = /^#game=(.*?)(?:&lang=([a-z\d-]+))?$/is;
/** Browsers refuse an address of a few megabytes, and messengers one much shorter. */
const LONGEST_SHARED = 200_000;

/** The game in the page's address. A link that was cut short gives what is left of it. */
export function linkedGame(
  pageLanguage: string,
): { source: Source; isDamaged: boolean } | undefined {
  const [, encoded, language] = LINK.exec(location.hash) ?? [];
  if (encoded === undefined) return undefined;
  const { text, isDamaged } = decoded(encoded);
  return { source: fromShared({ text, language }, pageLanguage), isDamaged };
}

function decoded(encoded: string): { text: string; isDamaged: boolean } {
  try {
    return { text: decodeURIComponent(encoded), isDamaged: false };
  } catch {
    const lenient = new URLSearchParams(`game=${encoded.replace(/[+&]/g, encodeURIComponent)}`);
    return { text: lenient.get('game')!, isDamaged: true };
  }
}

export function linkTo(source: Source, pageLanguage: string): string | undefined {
  if (source.text.length > LONGEST_SHARED) return undefined;
  const { text, language } = toShared(source, pageLanguage);
  // Markdown and messengers end a link at these.
  const escape = (mark: string) => `%${mark.charCodeAt(0).toString(16)}`;
  const encoded = encodeURIComponent(text.toWellFormed()).replace(/[()'*!]/g, escape);
  return new URL(`#game=${encoded}${language ? `&lang=${language}` : ''}`, location.href).href;
}
