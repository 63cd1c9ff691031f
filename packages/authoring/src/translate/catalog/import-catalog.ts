import { CallError, ContentError, inFile, IssueError } from '@payoffwiki/messages';
import type { FileIssue, Issue, Message } from '@payoffwiki/messages';
import { relative } from 'pathe';
import { isLanguageTag, loadRecord, MARKDOWN, type Workspace } from '@payoffwiki/workspace';
import { editOf, type Change, type FileEdit } from '../../change.ts';
import { preview } from '../../preview.ts';
import { editsFor, openTranslation, pageOf, type Translation } from '../translation.ts';
import type { Catalog } from './formats/catalog.ts';
import { merge } from './merge.ts';
import { catalogError, unpackSkeleton } from './skeleton.ts';

export interface ImportCatalogOptions {
  readonly format: 'po' | 'xliff';
  /** Names the catalog in messages. */
  readonly path: string;
  /** Where to write. If that is the article's translation, the changes are merged into it. */
  readonly out?: string | undefined;
  readonly force?: boolean;
}

export interface ImportedCatalog extends Change {
  readonly text: string;
  /** How many units brought a change. */
  readonly changed: number;
  /** The units that were left out. */
  readonly issues: readonly FileIssue[];
}

/** It takes bytes, because a catalog declares its own encoding. */
export async function importCatalog(
  workspace: Workspace,
  bytes: Uint8Array,
  options: ImportCatalogOptions,
): Promise<ImportedCatalog> {
  const { format, path, out, force = false } = options;
  const { readCatalog } = await import('./formats/index.ts');
  const { catalog, text } = readCatalog(bytes, format, path);
  try {
    if (catalog.units.length === 0) throw catalogError({ key: 'exchange.nothingToImport' });
    const live = out === undefined ? undefined : liveTranslation(workspace, out, catalog, force);
    const exported = catalog.skeleton
      ? await unpackSkeleton(catalog.skeleton, out ?? path, live?.source.context)
      : live;
    if (!exported) throw catalogError({ key: 'exchange.noSkeleton' });
    const { translation, changed, refused } = merge(catalog.units, exported, live ?? exported, {
      files: workspace.files,
      force,
    });
    const issues = refused.map(({ id, message }) => unitIssue(id, message, text));
    const created = !live && out !== undefined ? create(workspace, translation, catalog) : [];
    // After `msgmerge` the units are newer than the skeleton, and only the wiki has their source.
    if (created.length > 1 && refused.length > 0) {
      const rest = await importCatalog(preview(workspace, created), bytes, options);
      const texts = new Map([...created, ...rest.edits].map(({ path, after }) => [path, after]));
      const edits = [...texts].map(([path, after]) => editOf(workspace.files, path, after));
      return { ...rest, edits, changed: changed + rest.changed };
    }
    return {
      edits: live ? editsFor(workspace.files, translation, live) : created,
      text: translation.document.mark + translation.document.text,
      changed,
      issues: inFile(issues, path, text),
    };
  } catch (error) {
    throw error instanceof IssueError ? new ContentError(inFile([error.issue], path, text)) : error;
  }
}

function unitIssue(id: string, message: Message, text: string): Issue {
  const quoted = `"${id}"`;
  const start = text.indexOf(quoted);
  const range = start < 0 ? { start: 0, end: 0 } : { start, end: start + quoted.length };
  return { rule: 'bad-catalog', message, ...range };
}

function liveTranslation(
  workspace: Workspace,
  path: string,
  catalog: Catalog,
  force: boolean,
): Translation | undefined {
  if (!workspace.files.stat(path)) {
    const wiki = workspace.wikiAround(path);
    if (!wiki || isInLanguage(catalog, relative(wiki.folder, path).split('/')[0]!))
      return undefined;
  } else if (isPlaceOf(workspace, catalog, path)) return openTranslation(workspace.locate(path));
  if (force) return undefined;
  const { name, language } = catalog;
  throw new CallError(
    language
      ? { key: 'exchange.otherTranslation', values: { path, name, language } }
      : { key: 'exchange.otherFile', values: { path, name } },
  );
}

function isPlaceOf(workspace: Workspace, catalog: Catalog, path: string): boolean {
  if (!MARKDOWN.test(path)) return false;
  const { source, file } = pageOf(workspace.locate(path));
  const isArticle = !catalog.skeleton || file.slug === catalog.name.normalize();
  return source !== undefined && isInLanguage(catalog, file.language) && isArticle;
}

/** Tools spell zh as zh_Hans or zh_CN. But zh_Hant is another script, and pt_BR is not pt-PT. */
function isInLanguage({ language = 'und' }: Catalog, folder: string): boolean {
  if (language === 'und') return true;
  const tag = language.replace(/@.*/, '');
  if (!isLanguageTag(tag)) return false;
  const [ours, theirs] = [new Intl.Locale(folder), new Intl.Locale(tag)];
  const writing = (locale: Intl.Locale): string => `${locale.language} ${locale.maximize().script}`;
  return (
    writing(ours) === writing(theirs) &&
    (!ours.region || !theirs.region || ours.region === theirs.region)
  );
}

/** The file gets a record only if it will be a translation in its wiki. */
function create(workspace: Workspace, translation: Translation, catalog: Catalog): FileEdit[] {
  const { path, mark, text } = translation.document;
  // A record that cannot be read is never replaced.
  if (MARKDOWN.test(path)) loadRecord(workspace.files, path);
  const article = [editOf(workspace.files, path, mark + text)];
  const hasRecord = isPlaceOf(preview(workspace, article), catalog, path);
  return hasRecord ? editsFor(workspace.files, translation) : article;
}
