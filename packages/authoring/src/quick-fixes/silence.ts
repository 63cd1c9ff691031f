import { IGNORABLE, Lines, type Edit, type Issue } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { Page } from '@payoffwiki/workspace';
import { hasComments } from '../translate/edit/comments.ts';
import { rangeOf, withLineEnds } from '../translate/edit/edits.ts';
import { indentAt } from '../translate/edit/indent.ts';
import { isField } from '../translate/edit/segment-text.ts';
import type { QuickFix } from './quick-fix.ts';

/** Adds the comment that silences a warning, in a place where it changes nothing on the page. */
export function silenceFix({ rule, start }: Issue, page: Page): QuickFix[] {
  if (!IGNORABLE.includes(rule)) return [];
  const { line } = new Lines(page.text).pointAt(start);
  const segment = page.segments.find(({ endLine }) => endLine >= line) ?? page.segments.at(-1);
  if (!segment || !(isField(segment) || hasComments(page))) return [];
  const edit = commentFor(segment, `payoff-ignore ${rule}`, page.text);
  const edits = [{ ...edit, text: withLineEnds(edit.text, page.text) }];
  return [{ kind: 'silence', title: { key: 'quickFix.silence', values: { rule } }, edits }];
}

function commentFor(segment: Segment, request: string, text: string): Edit {
  const { kind, node, parents } = segment;
  const comment = `<!-- ${request} -->`;
  if (isField(segment)) return insert(keyLineOf(segment, text), `# ${request}\n`);
  // A line of its own would end a table, or loosen a list.
  if (node.type === 'tableRow') {
    const last = node.children.flatMap(({ children }) => children).at(-1);
    return insert(last ? rangeOf(last).end : segment.start + 1, ` ${comment}`);
  }
  const isNested = parents.some(({ type }) => type !== 'root' && type !== 'containerDirective');
  if (isNested && (kind === 'item' || kind === 'paragraph'))
    return insert(segment.end, ` ${comment}`);
  const { start } = kind === 'label' ? rangeOf(parents.at(-1)!) : segment;
  return insert(start, `${comment}\n${isNested ? '' : '\n'}${indentAt(text, start)}`);
}

/** A value may start on a line below its key. */
function keyLineOf({ start }: Segment, text: string): number {
  return [...text.slice(0, start).matchAll(/^\S/gm)].at(-1)!.index;
}

function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}
