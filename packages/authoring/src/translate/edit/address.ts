import type { Range } from '@payoffwiki/messages';

/** Where `path` is typed in a link. The link's text or title may repeat it. */
export function addressIn(text: string, link: Range, path: string): number | undefined {
  const typed = text.slice(link.start, link.end);
  // The last opening is the link's own: an earlier one belongs to an image inside it.
  const opening = [...typed.matchAll(/\][(:][\s>]*<?/g)]
    .map(({ 0: signs, index }) => index + signs.length)
    .findLast((at) => typed.startsWith(path, at));
  const at = opening ?? (typed.startsWith(path) ? 0 : undefined);
  return at === undefined ? undefined : link.start + at;
}
