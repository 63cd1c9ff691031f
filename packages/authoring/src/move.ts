import { CallError, ContentError } from '@payoffwiki/messages';
import { MARKDOWN, parseDocument, recordPathOf } from '@payoffwiki/workspace';
import type { Document, Page, Wiki, Workspace } from '@payoffwiki/workspace';
import { extname, join, relative } from 'pathe';
import { editOf, type Change, type FileEdit } from './change.ts';
import { linkEdits, type Renaming } from './move-links.ts';
import { applyEdits } from './translate/edit/edits.ts';
import { fingerprintsOf, recordOf, wordingsOf } from './translate/entries.ts';
import { pairsOf, unfit } from './translate/translation.ts';
import { SyncRecord } from '@payoffwiki/translation/internal';
import { requireWritable } from './translate/target.ts';

export interface MoveResult extends Change {
  readonly moved: readonly { readonly from: string; readonly to: string }[];
  /** How many links were rewritten. */
  readonly links: number;
}

/**
 * Renames an article in every language, with its records and the links to it. Whatever was already
 * renamed by hand stays, so this also finishes a rename that was left half done.
 */
export function move(workspace: Workspace, from: string, to: string): MoveResult {
  const { files } = workspace;
  const { wiki, renaming } = plan(workspace, from, to);
  const moves = new Map(movesOf(wiki, renaming));
  const written = new Map<string, string>();
  let links = 0;
  for (const article of wiki.articles) {
    const pages = wiki.read(article);
    const edits = new Map(pages.map((page) => [page, linkEdits(page, wiki, renaming)]));
    const count = [...edits.values()].flat().length;
    if (count === 0) continue;
    const faults = pages.flatMap((page) => [...unfit(page), ...page.recordIssues]);
    if (faults.length > 0) throw new ContentError(faults);
    links += count;
    const relinked = (page: Page): Document =>
      parseDocument(page.path, applyEdits(page.text, edits.get(page)!), {
        ...page,
        source: page.source && relinked(page.source),
      });
    for (const page of pages) {
      const after = relinked(page);
      if (after.text !== page.text) written.set(page.path, page.mark + after.text);
      if (page.record) written.set(recordPathOf(page.path), followedRecord(page, after));
    }
  }
  if (moves.size + links === 0)
    throw new CallError({ key: 'move.nothing', values: { path: from } });
  const stored = (path: string): string => editOf(files, path, '').before!;
  const edits: FileEdit[] = [
    ...[...moves].map(([old, path]) => editOf(files, path, written.get(old) ?? stored(old))),
    ...[...written].flatMap(([path, text]) =>
      moves.has(path) || text === stored(path) ? [] : editOf(files, path, text),
    ),
    // Last, so that a kill leaves each text in at least one place.
    ...[...moves.keys()].map((path) => editOf(files, path, undefined)),
  ];
  return { edits, moved: [...moves].map(([from, to]) => ({ from, to })), links };
}

function plan(workspace: Workspace, from: string, to: string): { wiki: Wiki; renaming: Renaming } {
  const wiki = workspace.wikiAround(from);
  const [old, now] = [from, to].map((path) => {
    const [language = '', ...rest] = wiki ? relative(wiki.folder, path).split('/') : [];
    const isArticle =
      MARKDOWN.test(path) &&
      wiki?.languages.includes(language) &&
      !rest.some((part) => part.startsWith('.'));
    if (!isArticle) throw new CallError({ key: 'move.notInWiki', values: { path } });
    return {
      language,
      slug: rest.join('/').replace(MARKDOWN, '').normalize(),
      extension: extname(path),
    };
  });
  if (
    old!.language !== now!.language ||
    old!.extension !== now!.extension ||
    old!.slug === now!.slug
  ) {
    throw new CallError({ key: 'move.otherName', values: { from, to } });
  }
  if (!wiki!.article(old!.slug) && !wiki!.article(now!.slug))
    throw new CallError({ key: 'path.noFile', values: { path: from } });
  return { wiki: wiki!, renaming: { from: old!.slug, to: now!.slug } };
}

function movesOf(wiki: Wiki, { from, to }: Renaming): [string, string][] {
  const articles = wiki.article(from)?.files ?? [];
  const taken = wiki
    .article(to)
    ?.files.find(({ language }) => articles.some((file) => file.language === language));
  if (taken) throw new CallError({ key: 'move.taken', values: { path: taken.path } });
  const moves = articles.map(({ path, language }): [string, string] => {
    // Its text would become a copy, and the link's target would no longer be the page.
    if (wiki.files.stat(path)?.isLink)
      throw new CallError({ key: 'move.isLink', values: { path } });
    const [issue] = wiki
      .read(wiki.article(from)!)
      .flatMap(({ readable, issues }) => (readable ? [] : issues));
    if (issue) throw new ContentError([issue]);
    return [path, join(wiki.folder, language, to + extname(path))];
  });
  for (const language of wiki.languages) {
    const [old, now] = [from, to].map((slug) =>
      recordPathOf(join(wiki.folder, language, `${slug}.md`)),
    );
    const record = wiki.find(old!);
    if (record) moves.push([record, now!]);
  }
  for (const [, path] of moves) requireWritable(wiki, path);
  return moves;
}

/** A link's target is part of a paragraph's wording, and a new target must not make it stale. */
function followedRecord(page: Page, after: Document): string {
  const before = { document: page, source: page.source!, record: page.record };
  const entries = pairsOf(before).map((pair) => {
    const { entry, previous, edited } = pair;
    if (!entry || pair.source.length === 0 || pair.translation.length === 0) return entry;
    const source = previous === undefined ? wordingsOf(pair, after.source!) : entry.source;
    const segments = pair.translation.map(({ index }) => after.segments[index]!);
    return { ...entry, source, translation: edited ? entry.translation : fingerprintsOf(segments) };
  });
  return SyncRecord.write(recordOf(entries));
}
