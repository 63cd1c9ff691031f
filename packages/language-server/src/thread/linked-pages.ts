import { MARKDOWN, resolveLink, type Page } from '@payoffwiki/workspace';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

/** Only headings and ids are needed, so no claim is worth a search. */
const NO_SEARCH = 1;

interface Linked {
  /** The article in all its languages. */
  readonly pages: readonly Page[];
  /** The one that a reader would land on. */
  readonly page: Page;
  readonly anchor: string;
}

/** The article that a link or a `from` setting leads to, if there is one. */
export function linkedPages(address: string, from: OpenFile, session: Session): Linked | undefined {
  const { workspace } = session;
  const { wiki, file } = workspace.locate(from.path);
  const target = resolveLink(address, file, wiki);
  if (target.kind === 'article') {
    const pages = wiki.read(target.article, NO_SEARCH);
    const page = pages.find((each) => each.file.language === target.language) ?? pages[0]!;
    return { pages, page, anchor: target.anchor };
  }
  if (target.kind !== 'file' || !MARKDOWN.test(target.path)) return undefined;
  const path = wiki.find(target.path);
  if (path === undefined || workspace.files.stat(path)?.kind !== 'file') return undefined;
  const other = workspace.locate(path);
  const pages = other.wiki.read(other.article, NO_SEARCH);
  return { pages, page: pages.find((each) => each.file === other.file)!, anchor: target.anchor };
}
