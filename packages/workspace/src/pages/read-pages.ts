import { ContentError, inFile, type FileIssue } from '@payoffwiki/messages';
import type { SyncRecord } from '@payoffwiki/translation/internal';
import type { Files } from '../files/files.ts';
import { loadRecord } from '../sync/load-record.ts';
import type { Article, WikiFile } from '../wiki/article.ts';
import { examined, type Context, type Document, type Parsed } from './document.ts';
import { readParsed } from './read-document.ts';
import { Roles, type ParsedFile } from './roles.ts';

/** A document in its place in an article. */
export interface Page extends Document {
  readonly file: WikiFile;
  /** The file before it was examined. */
  readonly parsed: Parsed;
  readonly source: Page | undefined;
  /** Absent for a source, and where the record is missing or cannot be trusted. */
  readonly record: SyncRecord | undefined;
  /** Why the record cannot be trusted. */
  readonly recordIssues: readonly FileIssue[];
  /** Why the file is neither the article's source nor a translation of it. */
  readonly roleIssues: readonly FileIssue[];
}

/** Reads each file with what it was translated from. The source is first. */
export function readPages(
  files: Files,
  article: Article,
  context: Context,
  earlier: readonly Page[] = [],
): Page[] {
  const parsedFiles = article.files.map((file) => {
    const known = earlier.find(({ path }) => path === file.path)?.parsed;
    return { ...readParsed(files, file.path, known), file };
  });
  const roles = new Roles(parsedFiles);
  const pages = new Map<ParsedFile, Page>();

  function pageOf(parsed: ParsedFile): Page {
    const known = pages.get(parsed);
    if (known) return known;
    const { file, path, text } = parsed;
    const source =
      parsed === roles.source ? undefined : pageOf(roles.originOf(parsed) ?? roles.source);
    const roleIssue = roles.issueOf(parsed);
    const page = {
      ...examined(parsed, { language: file.language, source, context }),
      ...(source ? recordBeside(files, path) : { record: undefined, recordIssues: [] }),
      file,
      parsed,
      source,
      roleIssues: inFile(roleIssue ? [roleIssue] : [], path, text),
    };
    pages.set(parsed, page);
    return page;
  }

  return roles.all.map(pageOf);
}

function recordBeside(files: Files, path: string): Pick<Page, 'record' | 'recordIssues'> {
  try {
    return { record: loadRecord(files, path), recordIssues: [] };
  } catch (error) {
    if (error instanceof ContentError) return { record: undefined, recordIssues: error.issues };
    throw error;
  }
}
