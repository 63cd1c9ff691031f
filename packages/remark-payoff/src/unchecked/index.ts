import { lastAtMost, RULES } from '@payoffwiki/messages';
import type { Nodes, Root } from 'mdast';
import { holdsClaim } from '../claims/syntax.ts';
import type { Block, Claim, NodeIssue } from '../examination.ts';
import { nodeFinder, rangeOf } from '../typed.ts';
import { formulaInHtml } from './html.ts';
import { lookAlikes, type LookAlike } from './look-alikes.ts';
import { nearMiss } from './near-misses.ts';
import { strayTex } from './stray-tex.ts';
import { whyUnchecked } from './why-unchecked.ts';

export interface Page {
  readonly tree: Root;
  readonly text: string;
  /** The nodes without children, but for text. */
  readonly leaves: readonly Nodes[];
  readonly blocks: readonly Block[];
  readonly claims: readonly Claim[];
}

/**
 * Whatever looks like a claim, a block or a formula is checked, or is plainly code on show, or gets a
 * message here. The search is of the file's text, so it does not depend on what the parser made of it.
 */
export function uncheckedIssues(
  page: Page,
  checked: readonly NodeIssue[],
  hostTypesets = false,
): NodeIssue[] {
  const { text, leaves, claims } = page;
  const nodeAt = nodeFinder(page.tree);
  const claimed = new Set<Nodes>(claims.map(({ node }) => node));
  const slips = leaves.flatMap((node) => (claimed.has(node) ? [] : (nearMiss(node, text) ?? [])));
  const isOurs = ({ start, end }: NodeIssue): boolean =>
    !hostTypesets || holdsClaim(text.slice(start, end));
  const stray = strayTex(text, nodeAt).filter(isOurs);
  // A node that has a message of these kinds needs no other.
  const errors = checked.filter(({ rule }) => RULES[rule].severity === 'error');
  const reported = new Set(errors.concat(slips).map(({ node }) => node));
  const ids = new Set(page.blocks.map(({ reading }) => reading.id));
  const unseen = lookAlikes(text, ids).flatMap((found) => {
    const node = nodeAt(found.start);
    const inStray =
      found.start < (stray[lastAtMost(stray, found.start, ({ start }) => start)]?.end ?? 0);
    if (reported.has(node) || inStray || isJudged(found, node, claims)) return [];
    const issue = whyUnchecked(found, node, text);
    if (issue && node.type === 'code') reported.add(node);
    return issue ?? [];
  });
  for (const { node } of unseen) reported.add(node);
  const formulas = leaves.flatMap((node) =>
    reported.has(node) ? [] : (formulaInHtml(node, text) ?? []),
  );
  return [slips, stray, unseen, formulas.filter(isOurs)].flat();
}

/** Whether it is one of the claims that were judged, or a part of one. */
function isJudged(found: LookAlike, node: Nodes, claims: readonly Claim[]): boolean {
  if (node.type === 'inlineCode') {
    return claims[lastAtMost(claims, rangeOf(node).end, ({ start }) => start)]?.node === node;
  }
  const claim = claims[lastAtMost(claims, found.end, ({ start }) => start)];
  return claim?.node === node && found.start < claim.end;
}
