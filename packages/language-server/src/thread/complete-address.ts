import { headingsOf, MARKDOWN } from '@payoffwiki/workspace';
import { dirname, extname, relative } from 'pathe';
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
    const items = articlesAround(file, session).map((path) => {
      return { kind: 'file', text: addressOf(path) } as const;
    });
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

/** Relative to the file. A link names an article in the file's own language, translated or not. */
function articlesAround({ path, isOnDisk }: OpenFile, { workspace }: Session): string[] {
  const { wiki, article, file } = workspace.locate(path);
  if (file.language === '') {
    const names = isOnDisk ? workspace.files.list(wiki.folder).map(({ name }) => name) : [];
    return names.filter((name) => MARKDOWN.test(name) && name !== relative(wiki.folder, path));
  }
  return wiki.articles
    .filter((other) => other !== article)
    .map(
      ({ slug, files }) => relative(dirname(`/${file.slug}`), `/${slug}`) + extname(files[0]!.path),
    );
}

function addressOf(path: string): string {
  const escaped = path.replace(
    /[ ()<>#?%]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return escaped.startsWith('../') ? escaped : `./${escaped}`;
}
