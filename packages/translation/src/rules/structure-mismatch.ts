import type { Issue, Message } from '@payoffwiki/messages';
import type { Nodes } from 'mdast';
import type { Pair } from '../align/pair.ts';
import { ALERT_MARKER, EXPLICIT_ID } from '../segment/syntax.ts';
import type { Segment } from '../segment/types.ts';
import { changedCode } from './code.ts';
import { quotedIssue } from './quotes.ts';
import { MOST_IN_A_SEGMENT } from './types.ts';

type Side = readonly Segment[];

/** What translation tools and engines put in the place of markup. */
const PLACEHOLDER =
  /\{\{?\d{1,3}\}\}?|%(?:\d\$[sd]|\(\w+\)[sd])|\bZQ+\d+Z\b|__[A-Z]+_?\d+__|<\/?(?:[xg]\d+|(?:x|g|ph) id="[^"]{0,20}") ?\/?>|[⟦〚]\d+[⟧〛]/g;

/** Each gives one piece of markup as it is typed, or nothing where a side has none. */
const MARKS = {
  heading: ([first]: Side): string =>
    first!.node.type === 'heading' ? '#'.repeat(first!.node.depth) : '',
  aside: ([first]: Side): string => asidesOpenedBy(first!).join(' '),
  alert: ([first]: Side): string => (ALERT_MARKER.exec(first!.text)?.[0] ?? '').toUpperCase(),
  id: ([first]: Side): string =>
    first!.kind === 'heading' ? (EXPLICIT_ID.exec(first!.text)?.[0].trim() ?? '') : '',
};

/** Markup that the source has, and that the translation lost or changed. */
export function structureMismatch(pair: Pair): Issue[] {
  const { source, translation } = pair;
  const marks = (Object.keys(MARKS) as (keyof typeof MARKS)[]).flatMap((mark): Message[] => {
    const [expected, found] = [MARKS[mark](source), MARKS[mark](translation)];
    if (expected === '' || expected === found) return [];
    const what: Message = { key: `structure.${mark}` };
    return [
      found === ''
        ? { key: 'structure.lost', values: { what, expected } }
        : { key: 'structure.changed', values: { what, expected, found } },
    ];
  });
  const counted = (['footnote', 'image'] as const).flatMap((kind): Message[] => {
    const [expected, found] = [countOf(kind, source), countOf(kind, translation)];
    return found < expected ? [{ key: `structure.${kind}s`, values: { expected, found } }] : [];
  });
  const issues = [...marks, ...counted, ...changedCode(pair)].map((message) =>
    quotedIssue('structure-mismatch', message, { pair }),
  );
  return issues.concat(placeholders(pair)).slice(0, MOST_IN_A_SEGMENT);
}

/** An aside is compared once, at its first text. A title may be left out, so the body counts as first too. */
function asidesOpenedBy({ kind, node, parents }: Segment): string[] {
  if (kind === 'label') return [];
  const names: string[] = [];
  let inner: Nodes = node;
  for (const parent of parents.toReversed()) {
    const first = parent.children.find(
      (child) => !(child.data && 'directiveLabel' in child.data) && child.type !== 'html',
    );
    if (first !== inner) break;
    if ('name' in parent) names.unshift(`:::${String(parent.name)}`);
    inner = parent;
  }
  return names;
}

function countOf(kind: 'footnote' | 'image', side: Side): number {
  const pending: Nodes[] = side.map(({ node }) => node);
  let count = 0;
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('children' in node) for (const child of node.children) pending.push(child);
    if (node.type.startsWith(kind)) count++;
    else if (kind === 'image' && node.type === 'html')
      count += node.value.match(/<img\s/gi)?.length ?? 0;
  }
  return count;
}

function placeholders(pair: Pair): Issue[] {
  return pair.translation.flatMap((segment) => {
    const isLiteral = (offset: number): boolean =>
      segment.inlines.some(
        ({ kind, start, end }) => kind !== 'link' && start <= offset && offset < end,
      );
    return [...segment.raw.matchAll(PLACEHOLDER)]
      .slice(0, MOST_IN_A_SEGMENT)
      .flatMap(({ 0: found, index }) => {
        const start = segment.start + index;
        // Outside a formula, `\frac{1}{2}` is for `markup-residue` to report.
        const isTex = /(?:\\[a-z]+|[_^}])$/i.test(
          segment.raw.slice(Math.max(0, index - 20), index),
        );
        if (isTex || isLiteral(start) || pair.source.some(({ raw }) => raw.includes(found)))
          return [];
        const message: Message = { key: 'structure.placeholder', values: { found } };
        return quotedIssue('structure-mismatch', message, {
          pair,
          at: { start, end: start + found.length },
        });
      });
  });
}
