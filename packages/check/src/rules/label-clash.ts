import { excerpt, type Issue } from '@payoffwiki/messages';
import { headingsOf, type Document } from '@payoffwiki/workspace';

/** A heading takes its anchor from its words, so `## Minimax` and a box `{#minimax}` would share one. */
export function labelClashes(document: Document): Issue[] {
  const { labels, targets } = document.examination.outline!;
  if (labels.length === 0) return [];
  const unnamed = headingsOf(document).filter(({ hasExplicitId }) => !hasExplicitId);
  const headings = new Map(unnamed.map((heading) => [heading.id, heading]));
  return labels.flatMap(({ name, start, end }): Issue[] => {
    const heading = headings.get(name);
    const isItsOwn = (): boolean =>
      targets.some(({ node, ids }) => node === heading?.node && ids.includes(name));
    if (!heading || isItsOwn()) return [];
    const values = { name: excerpt(name), heading: excerpt(heading.text) };
    return [
      { rule: 'duplicate-label', message: { key: 'textbook.headingLabel', values }, start, end },
    ];
  });
}
