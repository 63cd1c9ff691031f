import { parseClaim } from '@payoffwiki/claims';
import { excerpt, type Issue, type Message } from '@payoffwiki/messages';
import type { Pair } from '@payoffwiki/translation';
import { mismatches, quotedIssue } from '@payoffwiki/translation/internal';
import type { Document } from '@payoffwiki/workspace';
import { claimsIn, lineOf, originalOf, rangeOf, type Block, type Claim } from './lookup.ts';

export function claimMismatch(pair: Pair, document: Document, source: Document): Issue[] {
  const expected = pair.source.flatMap((segment) => claimsIn(source, segment));
  const found = pair.translation.flatMap((segment) => claimsIn(document, segment));
  const translated = new Set(found);
  const gameOf = (claim: Claim): Block | undefined =>
    translated.has(claim) ? claim.block && originalOf(claim.block, source) : claim.block;
  const isCopy = (claim: Claim, at: number): boolean =>
    claim.text === expected[at]!.text && gameOf(claim) === expected[at]!.block;
  if (found.length === expected.length && found.every(isCopy)) return [];

  // Without a game on both sides, claims can only be compared as typed, apart from their punctuation.
  const hasGames = [...expected, ...found].every(
    (claim) => gameOf(claim)?.reading.example && claim.block?.reading.example,
  );
  const keyOf = (claim: Claim): string =>
    hasGames
      ? `${rangeOf(gameOf(claim)!).start} ${meaningOf(claim)}`
      : claim.text.replace(/\s+|\([^()]*\)/g, '').replace(/[,;]/g, '.');
  return mismatches(expected, found, keyOf)
    .filter(([, now]) => !now || !hasGames || meaningOf(now) !== undefined)
    .map(([was, now]) => {
      const at = now && { start: now.start, end: now.end };
      return quotedIssue('claim-mismatch', summaryOf(was, now), { pair, at });
    });
}

/** The same in any labels and notation. A claim that cannot be read has an error of its own. */
function meaningOf({ text, block }: Claim): string | undefined {
  const example = block?.reading.example;
  const claim = example && parseClaim(text, { example, decimal: example.decimal }).claim;
  if (!claim) return undefined;
  return JSON.stringify(claim, (key, value: unknown) => {
    if (key === 'spelling' || key === 'unit') return undefined;
    return typeof value === 'bigint' ? String(value) : value;
  });
}

function summaryOf(was: Claim | undefined, now: Claim | undefined): Message {
  const show = was?.text === now?.text ? withGame : alone;
  if (!now) return { key: 'prose.claimLost', values: { claim: show(was!) } };
  if (!was) return { key: 'prose.claimAdded', values: { claim: show(now) } };
  return { key: 'prose.claimChanged', values: { found: show(now), expected: show(was) } };
}

function alone({ text }: Claim): string {
  return `\`${excerpt(text.replace(/\s+/g, ' '))}\``;
}

function withGame(shown: Claim): Message | string {
  const [claim, { block }] = [alone(shown), shown];
  if (!block) return claim;
  const { id } = block.reading;
  return id
    ? { key: 'prose.claimOfGame', values: { claim, id } }
    : { key: 'prose.claimOfBlock', values: { claim, line: lineOf(block) } };
}
