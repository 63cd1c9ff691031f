import type { Issue, Range } from '@payoffwiki/messages';
import type { Nodes, Root } from 'mdast';
import { rangeOf } from '../typed.ts';
import { walk } from '../walk.ts';

const REQUEST = /<!--\s*payoff-ignore[\s:][\w\s,-]*?(?<![\w-])wrong-math(?![\w-])/;

/**
 * Drops the warnings in a paragraph, table row or display that holds or follows a silencing comment.
 * This is for the plugin. The checker silences every rule itself, and reports unused comments.
 */
export function withoutSilenced(issues: readonly Issue[], tree: Root): readonly Issue[] {
  if (!issues.some(({ rule }) => rule === 'wrong-math')) return issues;
  const [blocks, comments]: [Range[], Nodes[]] = [[], []];
  walk(tree, (node) => {
    if (/^(?:paragraph|heading|tableRow|math|code)$/.test(node.type)) blocks.push(rangeOf(node));
    if (node.type === 'html' && REQUEST.test(node.value)) comments.push(node);
  });
  const silenced = comments.flatMap(
    (node) => blocks.find(({ end }) => end > rangeOf(node).start) ?? [],
  );
  const isSilenced = ({ rule, start }: Issue) =>
    rule === 'wrong-math' && silenced.some((block) => block.start <= start && start < block.end);
  return issues.filter((issue) => !isSilenced(issue));
}
