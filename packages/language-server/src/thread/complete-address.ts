import { addressOf, headingsOf, MARKDOWN } from '@payoffwiki/workspace';
import type { Offer } from './complete.ts';
import { linkedPages } from './linked-pages.ts';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

/** Articles, and after a `#` what an article has to land on. Only a block can lend a game. */
export function addresses(
  typed: string,
  wanted: 'link' | 'block',
  file: OpenFile,
  session: Session,
): Offer | undefined {
  if (/^[a-z][a-z\d+.-]*:/i.test(typed)) return undefined;
  const hash = typed.indexOf('#');
  if (hash < 0) {
    const items = addressesAround(file, session).map((text) => ({ kind: 'file', text }) as const);
    return { replaces: typed.length, items };
  }
  const target = linkedPages(typed, file, session);
  if (!target) return undefined;
  const page = wanted === 'block' ? target.pages[0]! : target.page;
  const ids = page.examination.blocks.flatMap(({ reading: { id }, solved }) =>
    id === undefined ? [] : ({ kind: 'id', text: id, detail: solved?.example.title } as const),
  );
  const headings = (wanted === 'link' ? headingsOf(page) : []).map(({ id, text }) => {
    return { kind: 'id', text: id, detail: text } as const;
  });
  return { replaces: typed.length - hash - 1, items: [...headings, ...ids] };
}

function addressesAround({ path, isOnDisk }: OpenFile, { workspace }: Session): string[] {
  const { wiki, article, file } = workspace.locate(path);
  // A lone file may link to the files beside it, each of which is a wiki of its own.
  const beside = file.language === '' && isOnDisk ? workspace.files.list(wiki.folder) : [];
  const lone = beside
    .filter(({ name, kind }) => kind === 'file' && MARKDOWN.test(name))
    .map(({ name }) => workspace.locate(wiki.pathOf(name)).article);
  return [...wiki.articles, ...lone]
    .filter((other) => other !== article)
    .map((other) => addressOf(other, file));
}
