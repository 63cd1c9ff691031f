import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { word } from '@payoffwiki/messages';
import { MemoryFiles } from '../../workspace/src/files/memory.ts';
import { importWikitext } from '../../authoring/src/convert/wiki-import.ts';

export function fixture(name: string): string {
  return readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
}

/** The Markdown of each page without its front matter, and the notes as `LINE KIND: MESSAGE`. */
export async function convert(text: string, languages?: [string, string]) {
  const { pages, notes } = await importWikitext(new MemoryFiles(), text, {
    file: 'page.wiki',
    name: 'page',
    languages,
    pathOf: () => undefined,
  });
  const [source = '', translation = ''] = pages.map((page) =>
    page.text.replace(/^---\n.*?\n---\n/s, '').trim(),
  );
  return {
    source,
    translation,
    notes: notes.map(({ line, kind, reason }) => `${line} ${kind}: ${word(reason)}`).join('\n'),
  };
}
