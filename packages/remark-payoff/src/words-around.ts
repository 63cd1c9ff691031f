import type { Nodes, Root } from 'mdast';
import type { Claim } from './examination.ts';
import { walk } from './walk.ts';

export interface Around {
  before: string;
  after: string;
}

/** The most text on each side that can say how to read a claim. */
const REACH = 100;

/** The words on each side of the denied claims, within their paragraph, heading or cell. */
export function wordsAround(tree: Root, claims: readonly Claim[]): Map<Nodes, Around> {
  const denied = claims.filter(({ answer }) => answer?.relation === '≠');
  const around = new Map<Nodes, Around>(
    denied.map(({ node }) => [node, { before: '', after: '' }]),
  );
  if (around.size === 0) return around;
  let [before, last]: [string, Around?] = [''];
  walk(tree, (node) => {
    if (['paragraph', 'heading', 'tableCell'].includes(node.type)) [before, last] = ['', undefined];
    if (!('value' in node) || node.type === 'html') return;
    if (around.has(node)) (last = around.get(node)!).before = before;
    else if (last && last.after.length < REACH) last.after += node.value;
    before = (before + node.value).slice(-REACH);
  });
  return around;
}
