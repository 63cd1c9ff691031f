import type { Page } from '@payoffwiki/workspace';
import type { Nodes, RootContent } from 'mdast';
import { replaceNodes, text } from '../nodes.ts';

const BLANK_TEX = '\\underline{\\qquad\\qquad}';
/** What a formula asks for, up to its first sign of relation, as in `v =` or `p^* \ge`. */
const UNKNOWN = /^((?:[^=<>&{}]|\{[^{}]*\})*?)(?:[=<>]|\\(?:approx|leq?|geq?)(?![a-z]))/;
const NAMES_NOTHING = /\\(?:[dt]?frac|sqrt|cdot|times)(?![a-z])/g;

/** Turns each claim into a blank to fill in. The working in its formula goes too, since it gives the answer away. */
export function blankClaims({ tree, examination }: Page): void {
  const blanks = new Map<Nodes, RootContent>();
  for (const { node, inNode } of examination.claims) {
    if (node.type === 'html' || blanks.has(node)) continue;
    if (node.type === 'inlineCode')
      blanks.set(node, { ...text('________'), position: node.position });
    else
      blanks.set(node, {
        ...node,
        value: unknownOf(node.value.slice(0, inNode.start)) + BLANK_TEX,
      });
  }
  replaceNodes(tree, (node) => (blanks.has(node) ? [blanks.get(node)!] : undefined));
}

function unknownOf(before: string): string {
  const [opening = '', side = ''] =
    UNKNOWN.exec(before.replace(/\\begin\s*\{[^}]*\}|&/g, '')) ?? [];
  return /\p{L}/u.test(side.replace(NAMES_NOTHING, '')) ? `${opening} ` : '';
}

/** An aside or a `<details>` within an exercise is where authors put its solution. */
export function withoutSolutions(box: Nodes): void {
  let folds = 0;
  replaceNodes(box, (node) => {
    const wasFolded = folds > 0;
    const count = (tag: RegExp) =>
      node.type === 'html' ? (node.value.match(tag)?.length ?? 0) : 0;
    const opened = count(/<details\b/gi);
    folds += opened - count(/<\/details/gi);
    return wasFolded || opened > 0 || node.type === 'containerDirective' ? [] : undefined;
  });
}
