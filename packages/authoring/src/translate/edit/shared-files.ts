import type { Edit } from '@payoffwiki/messages';
import { MARKDOWN, type Document, type Files } from '@payoffwiki/workspace';
import { walk } from '@payoffwiki/remark-payoff/internal';
import { dirname, join, relative } from 'pathe';
import { inOrder, rangeOf } from './edits.ts';

/** Where a copy will be written. */
export interface CopyPlace {
  readonly files: Files;
  readonly path: string;
}

const RELATIVE_FILE = /^(?!\/)[^:?#]*\.\w+(?=$|[?#])/;

/** Keeps a copy at `path` pointing at the images and other files that only the source's folder has. */
export function sharedFileEdits(source: Document, { files, path }: CopyPlace): Edit[] {
  const [theirs, ours] = [dirname(source.path), dirname(path)];
  const edits: Edit[] = [];
  walk(source.tree, (node) => {
    if (!('url' in node)) return;
    const file = RELATIVE_FILE.exec(node.url)?.[0];
    if (!file || MARKDOWN.test(file)) return;
    const name = file.replaceAll('%20', ' ');
    if (files.stat(join(ours, name)) || !files.stat(join(theirs, name))) return;
    const { start, end } = rangeOf(node);
    const typed = source.text.slice(start, end);
    const at = typed.indexOf(file, typed.lastIndexOf(node.type === 'definition' ? ']:' : ']('));
    const way = encodeURI(relative(ours, theirs));
    const dot = file.startsWith('./') ? 2 : 0;
    if (at >= 0) edits.push({ start: start + at, end: start + at + dot, text: `${way}/` });
  });
  return inOrder(edits);
}
