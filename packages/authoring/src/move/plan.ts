import { CallError, ContentError } from '@payoffwiki/messages';
import { MARKDOWN, recordPathOf, type Wiki, type Workspace } from '@payoffwiki/workspace';
import { extname, join, relative } from 'pathe';
import { requireWritable } from '../translate/target.ts';
import type { Renaming } from './links.ts';

interface Plan {
  readonly wiki: Wiki;
  readonly renaming: Renaming;
  /** The new path of each article and record that still has the old name. */
  readonly moves: ReadonlyMap<string, string>;
}

type Move = [from: string, to: string];

/** Finds the files to move, or throws if they cannot be moved. */
export function planMove(workspace: Workspace, from: string, to: string): Plan {
  const wiki = workspace.wikiAround(from);
  if (!wiki) throw new CallError({ key: 'move.notInWiki', values: { path: from } });
  const [old, now] = [nameOf(wiki, from), nameOf(wiki, to)];
  if (old.language !== now.language || extname(from) !== extname(to) || old.slug === now.slug)
    throw new CallError({ key: 'move.otherName', values: { from, to } });
  if (!wiki.article(old.slug) && !wiki.article(now.slug))
    throw new CallError({ key: 'path.noFile', values: { path: from } });
  const renaming = { from: old.slug, to: now.slug };
  const moves = new Map([...articleMoves(wiki, renaming), ...recordMoves(wiki, renaming)]);
  for (const path of moves.values()) requireWritable(wiki, path);
  return { wiki, renaming, moves };
}

function nameOf(wiki: Wiki, path: string): { language: string; slug: string } {
  const [language = '', ...rest] = relative(wiki.folder, path).split('/');
  const isHidden = rest.some((part) => part.startsWith('.'));
  if (!MARKDOWN.test(path) || !wiki.languages.includes(language) || isHidden)
    throw new CallError({ key: 'move.notInWiki', values: { path } });
  return { language, slug: rest.join('/').replace(MARKDOWN, '').normalize() };
}

function articleMoves(wiki: Wiki, { from, to }: Renaming): Move[] {
  const article = wiki.article(from);
  if (!article) return [];
  const languages = new Set(article.files.map(({ language }) => language));
  const taken = wiki.article(to)?.files.find(({ language }) => languages.has(language));
  if (taken) throw new CallError({ key: 'move.taken', values: { path: taken.path } });
  // Its text would become a copy, and the link's target would no longer be the page.
  const link = article.files.find(({ path }) => wiki.files.stat(path)?.isLink);
  if (link) throw new CallError({ key: 'move.isLink', values: { path: link.path } });
  const unreadable = wiki.read(article).find(({ readable }) => !readable);
  if (unreadable) throw new ContentError(unreadable.issues);
  return article.files.map(({ path, language }) => [
    path,
    join(wiki.folder, language, to + extname(path)),
  ]);
}

/** Also those whose article has been renamed by hand. */
function recordMoves(wiki: Wiki, { from, to }: Renaming): Move[] {
  return wiki.languages.flatMap((language): Move[] => {
    const pathOf = (slug: string): string =>
      recordPathOf(join(wiki.folder, language, `${slug}.md`));
    const record = wiki.find(pathOf(from));
    return record ? [[record, pathOf(to)]] : [];
  });
}
