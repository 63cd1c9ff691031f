import { canonicalExpression, parseClaim } from '@payoffwiki/claims';
import { excerpt, type Issue, type Message } from '@payoffwiki/messages';
import type { Pair, Segment } from '@payoffwiki/translation';
import { mismatches, quotedIssue } from '@payoffwiki/translation/internal';
import { claimsOf, type Document } from '@payoffwiki/workspace';
import { lineOf, originalOf, rangeOf, type Block, type Claim } from './lookup.ts';

export function claimMismatches(
  pairs: readonly Pair[],
  document: Document,
  source: Document,
): Issue[] {
  const matched = matchedComments(pairs, document, source);
  const unmatched = (segments: readonly Segment[], page: Document): Claim[] =>
    segments.flatMap((segment) => claimsOf(page, segment)).filter((claim) => !matched.has(claim));
  return pairs.flatMap((pair) =>
    compare(pair, unmatched(pair.source, source), unmatched(pair.translation, document), source),
  );
}

/** A reader never sees an `expect` comment, so a translation may have it beside another paragraph. */
function matchedComments(pairs: readonly Pair[], document: Document, source: Document): Set<Claim> {
  const comments = (segments: readonly Segment[], page: Document): Claim[] =>
    segments.flatMap((segment) => claimsOf(page, segment)).filter(isComment);
  const matched = new Set<Claim>();
  const match = (scope: readonly Pair[]): void => {
    const waiting = new Map<string, Claim[]>();
    const keyOf = (claim: Claim, game: Block | undefined): string =>
      `${game && rangeOf(game).start} ${meaningOf(claim) ?? claim.text}`;
    for (const claim of scope.flatMap((pair) => comments(pair.source, source))) {
      const key = keyOf(claim, claim.block);
      if (!matched.has(claim) && !waiting.get(key)?.push(claim)) waiting.set(key, [claim]);
    }
    for (const claim of scope.flatMap((pair) => comments(pair.translation, document))) {
      const key = keyOf(claim, claim.block && originalOf(claim.block, source));
      const twin = !matched.has(claim) && waiting.get(key)?.pop();
      if (twin) matched.add(twin).add(claim);
    }
  };
  for (const pair of pairs) match([pair]);
  match(pairs);
  return matched;
}

function isComment({ node }: Claim): boolean {
  return node.type === 'html';
}

function compare(pair: Pair, expected: Claim[], found: Claim[], source: Document): Issue[] {
  const translated = new Set(found);
  const gameOf = (claim: Claim): Block | undefined =>
    translated.has(claim) ? claim.block && originalOf(claim.block, source) : claim.block;
  const isCopy = (claim: Claim, at: number): boolean =>
    isComment(claim) === isComment(expected[at]!) &&
    claim.text === expected[at]!.text &&
    gameOf(claim) === expected[at]!.block;
  if (found.length === expected.length && found.every(isCopy)) return [];

  // Without a game on both sides, claims can only be compared as typed, apart from their punctuation.
  const hasGames = [...expected, ...found].every(
    (claim) => gameOf(claim)?.solved?.example && claim.block?.solved?.example,
  );
  const contentOf = (claim: Claim): string =>
    hasGames
      ? `${rangeOf(gameOf(claim)!).start} ${meaningOf(claim)}`
      : claim.text.replace(/\s+|\([^()]*\)/g, '').replace(/[,;]/g, '.');
  const keyOf = (claim: Claim): string => `${isComment(claim)} ${contentOf(claim)}`;
  return mismatches(expected, found, keyOf)
    .filter(([, now]) => !now || !hasGames || meaningOf(now) !== undefined)
    .map(([was, now]) => {
      const at = now && { start: now.start, end: now.end };
      return quotedIssue('claim-mismatch', summaryOf(was, now), { pair, at });
    });
}

/** The same in any labels and notation. A claim that cannot be read has an error of its own. */
function meaningOf({ text, block }: Claim): string | undefined {
  const example = block?.solved?.example;
  const claim = example && parseClaim(text, { example, decimal: example.decimal }).claim;
  if (!claim) return undefined;
  return JSON.stringify(claim, (key, value: unknown) => {
    if (key === 'spelling' || key === 'unit') return undefined;
    if (key === 'expression' && typeof value === 'string') return canonicalExpression(value);
    return typeof value === 'bigint' ? String(value) : value;
  });
}

function summaryOf(was: Claim | undefined, now: Claim | undefined): Message {
  const show = was && now && alone(was) === alone(now) ? withGame : alone;
  if (!now) return { key: 'prose.claimLost', values: { claim: show(was!) } };
  if (!was) return { key: 'prose.claimAdded', values: { claim: show(now) } };
  return { key: 'prose.claimChanged', values: { found: show(now), expected: show(was) } };
}

function alone(claim: Claim): string {
  const text = excerpt(claim.text.replace(/\s+/g, ' '));
  return isComment(claim) ? `<!-- expect ${text} -->` : `\`${text}\``;
}

function withGame(shown: Claim): Message | string {
  const [claim, { block }] = [alone(shown), shown];
  if (!block) return claim;
  const { id } = block.reading;
  return id
    ? { key: 'prose.claimOfGame', values: { claim, id } }
    : { key: 'prose.claimOfBlock', values: { claim, line: lineOf(block) } };
}
