import type { Message } from '@payoffwiki/messages';
import type { AnyExample } from '@payoffwiki/notation';
import type { Exported } from '@payoffwiki/wikitext';
import type { Workspace } from '@payoffwiki/workspace';
import type { Change } from './change.ts';
import { exportFolder } from './translate/catalog/folders.ts';
import { exportWikitext } from './convert/wiki-export.ts';
import { exportCatalog } from './translate/catalog/export-catalog.ts';

/** A string is the path of an article. Wikitext can also be made of one game. */
export type ExportRequest = { readonly language?: string | undefined } & (
  | { readonly format: 'wikitext'; readonly subject: string | AnyExample }
  | {
      readonly format: 'po' | 'xliff';
      readonly subject: string;
      /** Words the notes for the translator. No import reads them. */
      readonly word: (message: Message) => string;
      /** For a subject that is a folder, the folder that its catalogs go into. */
      readonly out?: string | undefined;
    }
);

/** An article in another tool's format, with notes on what that format cannot hold. */
export async function exportArticle(
  workspace: Workspace,
  request: ExportRequest,
): Promise<Exported & Change> {
  if (request.format === 'wikitext') {
    return { ...(await exportWikitext(workspace, request.subject, request.language)), edits: [] };
  }
  const { subject, out } = request;
  if (out !== undefined)
    return { text: '', notes: [], edits: await exportFolder(workspace, subject, out, request) };
  return { text: await exportCatalog(workspace, subject, request), notes: [], edits: [] };
}
