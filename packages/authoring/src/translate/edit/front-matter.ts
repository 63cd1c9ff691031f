import type { Edit } from '@payoffwiki/messages';
import type { Document } from '@payoffwiki/workspace';
import { rangeOf } from './edits.ts';

/** Sets one line of the front matter, which must exist, or with no value removes it. */
export function settingEdits({ text, tree }: Document, key: string, value?: string): Edit[] {
  const matter = text.slice(0, rangeOf(tree.children[0]!).end);
  const line = new RegExp(`^${key}[ \\t]*:.*(?:\\r?\\n[ \\t].*)*\\r?\\n`, 'm').exec(matter);
  if (!line && value === undefined) return [];
  const start = line?.index ?? matter.lastIndexOf('\n') + 1;
  const end = start + (line?.[0].length ?? 0);
  return [{ start, end, text: value === undefined ? '' : `${key}: ${value}\n` }];
}
