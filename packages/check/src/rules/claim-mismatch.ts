import { canonicalExpression, parseClaim } from '@payoffwiki/claims';
import { excerpt, type Issue, type Message } from '@payoffwiki/messages';
import type { Pair, Segment } from '@payoffwiki/translation';
import { quotedIssue } from '@payoffwiki/translation/internal';
import { claimsOf, type Document } from '@payoffwiki/workspace';
import {
  lineOf,
  MOST_IN_A_SEGMENT,
  originalOf,
  rangeOf,
  type Block,
  type Claim,
} from './lookup.ts';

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
  const isFree = (claim: Claim): boolean => !matched.has(claim);
  const match = (scope: readonly Pair[]): void => {
    const expected = scope.flatMap((pair) => comments(pair.source, source)).filter(isFree);
    const found = scope.flatMap((pair) => comments(pair.translation, document)).filter(isFree);
    const keyOf = (claim: Claim, game: Block | undefined): string =>
      `${game && rangeOf(game).start} ${meaningOf(claim) ?? claim.text}`;
    const twins = twinsOf(
      expected.map((claim) => [claim, keyOf(claim, claim.block)]),
      found.map((claim) => [claim, keyOf(claim, claim.block && originalOf(claim.block, source))]),
    );
    for (const claim of twins) matched.add(claim);
  };
  for (const pair of pairs) match([pair]);
  match(pairs);
  return matched;
}

type Keyed = readonly [claim: Claim, key: string];

/** The claims of both sides that have a twin with the same key. The earliest are paired first. */
function twinsOf(expected: readonly Keyed[], found: readonly Keyed[]): Set<Claim> {
  const waiting = new Map<string, Claim[]>();
  for (const [claim, key] of expected.toReversed()) {
    if (!waiting.get(key)?.push(claim)) waiting.set(key, [claim]);
  }
  return new Set(
    found.flatMap(([claim, key]) => {
      const twin = waiting.get(key)?.pop();
      return twin ? [twin, claim] : [];
    }),
  );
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
  const keyed = (claim: Claim): Keyed => [claim, `${isComment(claim)} ${contentOf(claim)}`];
  const twins = twinsOf(expected.map(keyed), found.map(keyed));
  const lost = expected.filter((claim) => !twins.has(claim));
  const added = found.filter((claim) => !twins.has(claim));
  const length = Math.min(Math.max(lost.length, added.length), MOST_IN_A_SEGMENT);
  return Array.from({ length }, (_, at) => [lost[at], added[at]] as const)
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
