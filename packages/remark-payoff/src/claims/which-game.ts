import type { Game } from '@payoffwiki/solver';
import { excerpt } from '@payoffwiki/messages';
import type { Tree } from '@payoffwiki/solver/tree';
import type { Block, Claim, Examination, NodeIssue } from '../examination.ts';
import { groupBy } from '../group-by.ts';
import { rangeOf } from '../typed.ts';
import { naming } from './judge.ts';

/** With no id and no answer, a claim prints whatever the block above gives, and cannot be wrong. */
function followsAnyBlock(claim: Claim): claim is Claim & { block: Block } {
  return claim.id === undefined && claim.answer?.computed === true;
}

function isShown({ node }: Claim): boolean {
  return node.type !== 'html';
}

const COMMENT_OR_PREFIX = /<!--[^]*?(?:-->|$)|[\s>]+/g;

/** Warns where two different games stand together above a claim that does not say which it means. */
export function ambiguousClaims(
  claims: readonly Claim[],
  blocks: readonly Block[],
  text: string,
): NodeIssue[] {
  const crowded = new Set<Block>();
  for (const [index, block] of blocks.entries()) {
    const before = blocks[index - 1];
    if (!before) continue;
    const between = text.slice(rangeOf(before.node).end, rangeOf(block.node).start);
    if (between.replace(COMMENT_OR_PREFIX, '') !== '') continue;
    if (crowded.has(before) || differ(before, block)) crowded.add(block);
  }
  return claims
    .filter(followsAnyBlock)
    .filter(({ block }) => crowded.has(block))
    .map((claim) => {
      const values = {
        claim: excerpt(claim.text),
        named: naming(claim, claim.block.reading.id ?? 'ID'),
      };
      return at(claim, 'ambiguous-claim', { key: 'inline.twoGamesAbove', values });
    });
}

function differ(a: Block, b: Block): boolean {
  const [first, second] = [a.solved?.example, b.solved?.example];
  if (!first || !second) return false;
  if ('tree' in first && 'tree' in second) return !isSameTree(first.tree, second.tree);
  return 'tree' in first || 'tree' in second || !isSameGame(first.game, second.game);
}

function isSameTree(a: Tree, b: Tree): boolean {
  const withoutLabels = ({ nodes, costs }: Tree): string =>
    JSON.stringify([costs, nodes], (key, value: unknown) => (key === 'moves' ? undefined : value));
  return a.nodes.length === b.nodes.length && withoutLabels(a) === withoutLabels(b);
}

function isSameGame(a: Game, b: Game): boolean {
  const shapeOf = ({ moves, costs }: Game): string =>
    String([costs, moves.map(({ length }) => length)]);
  return (
    shapeOf(a) === shapeOf(b) &&
    a.payoffs.every((own, player) =>
      own.every((payoff, cell) => payoff.equals(b.payoffs[player]![cell]!)),
    )
  );
}

/**
 * Finds claims of a translation that stand under another game than their source's do.
 * Labels are translated and a claim's name is not, so claims are matched by name and order.
 */
export function claimsOfOtherGames(claims: readonly Claim[], source: Examination): NodeIssue[] {
  const nameOf = ({ text }: Claim): string | undefined =>
    /[a-z][a-z-]*/i.exec(text)?.[0].toLowerCase();
  const originals = groupBy(source.claims.filter(isShown), nameOf);
  return [...groupBy(claims.filter(isShown), nameOf)].flatMap(([name, own]) =>
    compare(own, originals.get(name) ?? [], source),
  );
}

function compare(
  claims: readonly Claim[],
  originals: readonly Claim[],
  source: Examination,
): NodeIssue[] {
  const gameOf = ({ block }: Claim): Block | undefined =>
    source.blocks[block?.reading.translates?.block ?? -1] ?? block;
  const [here, there] = [groupBy(claims, gameOf), groupBy(originals, ({ block }) => block)];
  const surplusOf = (game: Block | undefined): number =>
    (here.get(game)?.length ?? 0) - (there.get(game)?.length ?? 0);
  const isComplete = claims.length === originals.length;
  const lacking = originals.find(({ block }) => surplusOf(block) < 0);
  return claims.flatMap((claim, index) => {
    const game = gameOf(claim);
    const hasSurplus = surplusOf(game) > 0;
    const meant = (isComplete ? originals[index] : hasSurplus ? lacking : undefined)?.block;
    if (!followsAnyBlock(claim) || !meant || !differ(meant, game!)) return [];
    const values = {
      claim: excerpt(claim.text),
      line: meant.node.position?.start.line ?? 1,
      named: naming(claim, meant.reading.id ?? 'ID'),
    };
    // Otherwise the translator may have reordered, added or left out whole sections on purpose.
    const isCertain = isComplete && hasSurplus && surplusOf(meant) < 0;
    return isCertain
      ? at(claim, 'game-mismatch', { key: 'inline.otherGame', values })
      : at(claim, 'ambiguous-claim', { key: 'inline.maybeOtherGame', values });
  });
}

function at(
  { node, start, end }: Claim,
  rule: NodeIssue['rule'],
  message: NodeIssue['message'],
): NodeIssue {
  return { rule, message, node, start, end };
}
