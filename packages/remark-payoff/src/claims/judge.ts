import { judgeClaim } from '@payoffwiki/claims';
import { excerpt, nearest, sentences } from '@payoffwiki/messages';
import type { InlineCode, Nodes } from 'mdast';
import type { Block, Claim, ClaimText, Formula, NodeIssue } from '../examination.ts';
import { isFormula } from '../syntax/math.ts';
import { rangeOf, typedOf } from '../typed.ts';
import { commentClaims } from './comments.ts';
import { placed } from './placed.ts';
import { formulaClaims, splitClaim, withoutTexSigns } from './syntax.ts';

export interface JudgedClaim {
  readonly claim: Claim;
  readonly issue?: NodeIssue;
}

/** A claim is about the block that it names, or else the nearest block above it. */
export function judgeClaims(
  leaves: readonly Nodes[],
  blocks: readonly Block[],
  text: string,
): JudgedClaim[] {
  const named = blocksById(blocks);
  const ids = [...named.keys()];
  let passed = 0;
  return leaves.flatMap((node) => {
    if (node === blocks[passed]?.node) passed++;
    if (node.type !== 'inlineCode' && node.type !== 'html' && !isFormula(node)) return [];
    const own = node.type === 'html' ? commentClaims(node, text, named) : locateClaims(node, text);
    return own.map((found) => {
      const block = found.id === undefined ? blocks[passed - 1] : named.get(found.id);
      const claim = { ...found, node, block, answer: undefined };
      return block ? judge(claim, block, text) : { claim, issue: noBlock(claim, ids, text) };
    });
  });
}

function blocksById(blocks: readonly Block[]): Map<string, Block> {
  const named = new Map<string, Block>();
  for (const block of blocks) {
    const { id } = block.reading;
    if (id !== undefined && !named.has(id)) named.set(id, block);
  }
  return named;
}

/** The parser drops escapes and line prefixes, so ranges come from the text as typed. */
function locateClaims(node: InlineCode | Formula, text: string): ClaimText[] {
  const isCode = node.type === 'inlineCode';
  const parsed = isCode ? [splitClaim(node.value) ?? []].flat() : formulaClaims(node.value);
  if (parsed.length === 0) return [];
  const typed = typedOf(node, text);
  const ticks = isCode ? /^`*/.exec(typed)![0].length : 0;
  const offset = rangeOf(node).start + ticks;
  const ranges = isCode ? [splitClaim(typed.slice(ticks, -ticks))] : formulaClaims(typed);
  return parsed.map((claim, index) => ({
    ...claim,
    text: claim.text.replace(/\r\n?|\n/g, ' '),
    start: offset + (ranges[index]?.start ?? 0),
    end: offset + (ranges[index]?.end ?? 0),
  }));
}

/** The claim in the plain notation that the judge reads. */
export function plainTextOf({ node, text }: Claim): string {
  return isFormula(node) ? withoutTexSigns(text) : text;
}

function judge(claim: Claim, { solved }: Block, text: string): JudgedClaim {
  // The block's own error says why nothing about it can be judged.
  if (!solved) return { claim };
  const judgement = judgeClaim(plainTextOf(claim), { ...solved, decimal: solved.example.decimal });
  const { node, start, end } = claim;
  if (judgement.status === 'right') {
    const { answer } = judgement;
    if (node.type !== 'html' || !answer.computed) return { claim: { ...claim, answer } };
    const values = { text: `expect ${excerpt(claim.text)}` };
    const message = { key: 'claim.statesNothing', values } as const;
    return { claim, issue: { rule: 'bad-claim', message, start, end, node } };
  }
  return { claim, issue: { ...placed(judgement.issue, claim, text), node } };
}

/** The claim as it is written when it names its block. */
export function naming({ node, text }: Claim, id: string): string {
  const claim = `${id}: ${excerpt(text)}`;
  if (node.type === 'html') return `<!-- expect ${claim} -->`;
  return node.type === 'inlineCode' ? `\`payoff ${claim}\`` : `\\payoff{${claim}}`;
}

/** Keeps the cost of a page of misspelt ids from growing with its square. */
const MOST_COMPARED = 200;

function noBlock(claim: Claim, ids: readonly string[], text: string): NodeIssue {
  const { id, node, start, end } = claim;
  const issue = { rule: 'bad-claim', node, start, end } as const;
  if (id === undefined) {
    const values = { claim: excerpt(claim.text), named: naming(claim, ids[0] ?? 'ID') };
    return { ...issue, message: { key: 'inline.noBlockAbove', values } };
  }
  const name = nearest(id, ids.slice(0, MOST_COMPARED));
  const message = sentences(
    { key: 'inline.unknownId', values: { id } },
    name ? { key: 'common.didYouMean', values: { name } } : { key: 'inline.addId', values: { id } },
  );
  const at = text.lastIndexOf(id, start - 1 - id.length);
  if (at < rangeOf(node).start) return { ...issue, message };
  const range = { start: at, end: at + id.length };
  return { ...issue, message, ...range, ...(name && { fix: [{ ...range, text: name }] }) };
}
