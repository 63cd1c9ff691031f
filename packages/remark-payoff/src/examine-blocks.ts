import { exampleIssues, solvedOf } from '@payoffwiki/claims';
import { excerpt } from '@payoffwiki/messages';
import { readBlocks, type BlockOptions } from '@payoffwiki/notation';
import type { Code, Nodes } from 'mdast';
import type { Block, NodeIssue } from './examination.ts';
import { firstLineOf, locator } from './typed.ts';

/** Editors and documentation tools put attributes such as title="x" after a fence. */
const ATTRIBUTES = /^(?:[\w-]+=|\{)/;

export function isBlock(node: Nodes): node is Code & { lang: 'payoff' } {
  return node.type === 'code' && node.lang === 'payoff';
}

export function readPageBlocks(nodes: readonly Code[], options: BlockOptions): Block[] {
  const texts = nodes.map(({ value }) => value);
  return readBlocks(texts, options).map((reading, index) => {
    const solved = solvedOf(reading, options);
    const analysis = solved && !('tree' in solved.analysis) ? solved.analysis : undefined;
    return { node: nodes[index]!, reading, solved, analysis };
  });
}

export function blockIssues({ node, reading, solved }: Block, text: string): NodeIssue[] {
  const judged = solved ? exampleIssues(solved.example, solved.analysis, node.value) : [];
  const inFile = locator(node, text);
  const issues = reading.issues.concat(reading.notices, judged).map((issue): NodeIssue => {
    const [fix, guesses] = [issue.fix, issue.guesses].map((edits) =>
      edits?.map((edit) => ({ ...edit, ...inFile(edit) })),
    );
    return { ...issue, ...inFile(issue), ...(fix && { fix }), ...(guesses && { guesses }), node };
  });
  if (node.meta && !ATTRIBUTES.test(node.meta)) {
    const message = { key: 'fence.textAfter', values: { text: excerpt(node.meta) } } as const;
    issues.push({ rule: 'bad-block', message, ...firstLineOf(node, text), node });
  }
  return issues;
}
