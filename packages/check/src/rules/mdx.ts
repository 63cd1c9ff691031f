import { Lines, sentences, type Issue } from '@payoffwiki/messages';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Document } from '@payoffwiki/workspace';
import type { Nodes } from 'mdast';

const PATTERNS = {
  'mdx.module': /^(?:import|export)(?=\s)/,
  'mdx.component': /(?<!\\)<(?:[A-Z]\w*|>)/,
  'mdx.expression': /(?<!\\)\{/,
};

/** The site reads an `.mdx` file as Markdown, so what only MDX can mean would come out wrong. */
export function mdxSyntax({ path, tree, text }: Pick<Document, 'path' | 'tree' | 'text'>): Issue[] {
  if (!/\.mdx$/i.test(path)) return [];
  const lines = new Lines(text);
  const firstInLine = new Map<number, Issue>();
  walk(tree, (node, parent) => {
    const [from = 0, to = 0] = [node.position?.start.offset, node.position?.end.offset];
    for (const key of kindsIn(node, parent === tree)) {
      const match = PATTERNS[key].exec(text.slice(from, to));
      if (!match) continue;
      const start = from + match.index;
      const { line } = lines.pointAt(start);
      if (firstInLine.has(line)) continue;
      const message = sentences({ key }, { key: 'mdx.fix' });
      firstInLine.set(line, { rule: 'bad-article', message, start, end: start + match[0].length });
    }
  });
  return [...firstInLine.values()];
}

function kindsIn({ type }: Nodes, isTop: boolean): (keyof typeof PATTERNS)[] {
  if (type === 'paragraph' && isTop) return ['mdx.module'];
  return type === 'html' || type === 'text' ? ['mdx.component', 'mdx.expression'] : [];
}
