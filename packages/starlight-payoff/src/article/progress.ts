import type { Segment } from '@payoffwiki/translation';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { blockOf, progressOf as statusOf, type Page } from '@payoffwiki/workspace';
import { extname } from 'node:path';
import type { Pending, Version } from '../reading/site.ts';
import { wordsOf } from './headings.ts';
import { topOf, type Places } from './places.ts';
import { plainTitle } from './plain-title.ts';

const EXCERPT_LENGTH = 80;

/** What the status page says of a translation. */
export function progressOf(
  page: Page,
  pairs: readonly TrackedPair[],
  places: Places,
): Pick<Version, 'total' | 'current' | 'isUnrecorded' | 'pending'> {
  const paragraphs = page.source ? statusOf(page, page.source, page.record).paragraphs : [];
  const pending: Pending[] = [];
  let place = 0;
  for (const [at, { source, translation }] of pairs.entries()) {
    place = places.get(topOf((source[0] ?? translation[0])!)) ?? place;
    const state = paragraphs[at]!.wrong ? 'wrong' : paragraphs[at]!.state;
    if (state === 'current') continue;
    const isInSource = state !== 'extra' && state !== 'wrong';
    const [owner, segment] = isInSource ? [page.source!, source[0]!] : [page, translation[0]!];
    const file = `${owner.language}/${owner.file.slug}${extname(owner.path)}`;
    pending.push({
      state,
      place,
      file,
      isInSource,
      line: segment.line,
      excerpt: excerptOf(textOf(segment, owner)),
    });
  }
  const isUnrecorded = pairs.every(({ entry }) => !entry);
  return {
    total: pairs.length,
    current: pairs.length - pending.length,
    isUnrecorded,
    pending: pending.filter(({ state }) => !isUnrecorded || state !== 'unaccepted'),
  };
}

/** What a reader sees of a segment. */
function textOf(segment: Segment, page: Page): string {
  const { kind, node, text } = segment;
  const example = blockOf(page, [segment])?.solved?.example;
  if (example) return plainTitle(example.title ?? example.game.players.join(' × '));
  if (!('children' in node)) return kind === 'code' ? text : plainTitle(text.replace(/\s+/g, ' '));
  const parts = node.type === 'tableRow' ? node.children : [node];
  const words = parts.map((part) => wordsOf(part, page)).join(' · ');
  return words.replace(/^\[!\w+\]/, '').trim() || segment.raw.replace(/^!\[(.*?)\].*/s, '$1');
}

function excerptOf(text: string): string {
  const signs = Array.from(
    text
      .slice(0, 4 * EXCERPT_LENGTH)
      .replace(/[\s`]+/g, ' ')
      .trim(),
  );
  return signs.slice(0, EXCERPT_LENGTH).join('') + (signs.length > EXCERPT_LENGTH ? '…' : '');
}
