import { parseClaim } from '@payoffwiki/claims';
import type { Block, Claim } from '@payoffwiki/remark-payoff/internal';
import type { Finding, Pair } from '@payoffwiki/translation';
import { leftovers, shorten, withBothSides, zip } from '@payoffwiki/translation/internal';
import type { Document } from '../document.ts';
import { claimsIn, originalOf, startOf } from './lookup.ts';

export function claimMismatch(pair: Pair, document: Document, source: Document): Finding[] {
  const expected = pair.source.flatMap((segment) => claimsIn(source, segment));
  const found = pair.translation.flatMap((segment) => claimsIn(document, segment));
  const translated = new Set(found);
  const gameOf = (claim: Claim): Block | undefined =>
    translated.has(claim) ? claim.block && originalOf(claim.block, source) : claim.block;
  const isCopy = (claim: Claim, at: number): boolean =>
    claim.text === expected[at]!.text && gameOf(claim) === expected[at]!.block;
  if (found.length === expected.length && found.every(isCopy)) return [];

  // Without a game on both sides, claims can only be compared as typed, but for their marks.
  const hasGames = [...expected, ...found].every(
    (claim) => gameOf(claim)?.reading.example && claim.block?.reading.example,
  );
  const keyOf = (claim: Claim): string =>
    hasGames
      ? `${startOf(gameOf(claim)!)} ${meaningOf(claim)}`
      : claim.text.replace(/\s+|\([^()]*\)/g, '').replace(/[,;]/g, '.');
  const [lost, added] = leftovers(expected, found, keyOf);
  return zip(lost, added)
    .filter(([, now]) => !now || !hasGames || meaningOf(now) !== undefined)
    .map(([was, now]) => describe(pair, was, now));
}

/** Free of labels and notation. A claim that cannot be read has none, and an error of its own. */
function meaningOf({ text, block }: Claim): string | undefined {
  const example = block?.reading.example;
  const claim = example && parseClaim(text, { example, decimal: example.decimal }).claim;
  if (!claim) return undefined;
  return JSON.stringify(claim, (key, value: unknown) => {
    if (key === 'spelling' || key === 'unit') return undefined;
    return typeof value === 'bigint' ? String(value) : value;
  });
}

function describe(pair: Pair, was: Claim | undefined, now: Claim | undefined): Finding {
  const show = ({ text, block }: Claim): string => {
    const isOtherGame = was?.text === now?.text;
    const id = block?.reading.id;
    const game = id ? `"${id}"` : `the block at line ${block?.node.position?.start.line}`;
    return `\`${shorten(text)}\`${isOtherGame ? ` of ${game}` : ''}`;
  };
  const summary = !now
    ? `The source claims ${show(was!)}, and the translation does not.`
    : `The translation claims ${show(now)} where the source ${was ? `claims ${show(was)}` : 'has no such claim'}.`;
  const { line, column } = now ?? pair.translation[0]!;
  return { rule: 'claim-mismatch', line, column, message: withBothSides(summary, pair) };
}
