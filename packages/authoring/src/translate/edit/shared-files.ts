import type { Edit } from '@payoffwiki/messages';
import { linksOf, MARKDOWN, type Document, type Files } from '@payoffwiki/workspace';
import { dirname, join, relative } from 'pathe';
import { addressIn } from './address.ts';
import { inOrder } from './edits.ts';

/** Where a copy will be written. */
export interface CopyPlace {
  readonly files: Files;
  readonly path: string;
}

const RELATIVE_FILE = /^(?!\/)[^:?#]*\.\w+(?=$|[?#])/;

/** Keeps a copy at `path` pointing at the images and other files that only the source's folder has. */
export function sharedFileEdits(source: Document, { files, path }: CopyPlace): Edit[] {
  const [theirs, ours] = [dirname(source.path), dirname(path)];
  const edits = linksOf(source).flatMap((link): Edit[] => {
    const file = RELATIVE_FILE.exec(link.url)?.[0];
    if (!file || MARKDOWN.test(file)) return [];
    const name = file.replaceAll('%20', ' ');
    if (files.stat(join(ours, name)) || !files.stat(join(theirs, name))) return [];
    const start = addressIn(source.text, link, file);
    if (start === undefined) return [];
    const dot = file.startsWith('./') ? 2 : 0;
    return [{ start, end: start + dot, text: `${encodeURI(relative(ours, theirs))}/` }];
  });
  return inOrder(edits);
}
