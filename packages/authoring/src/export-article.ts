import type { Message } from '@payoffwiki/messages';
import type { Example } from '@payoffwiki/notation';
import type { Exported } from '@payoffwiki/wikitext';
import type { Workspace } from '@payoffwiki/workspace';
import { exportWikitext } from './convert/wiki-export.ts';
import { exportCatalog } from './translate/catalog/export-catalog.ts';

/** A string is the path of an article. Wikitext can also be made of one game. */
export type ExportRequest = { readonly language?: string | undefined } & (
  | { readonly format: 'wikitext'; readonly subject: string | Example }
  | {
      readonly format: 'po' | 'xliff';
      readonly subject: string;
      /** Words the notes for the translator. No import reads them. */
      readonly word: (message: Message) => string;
    }
);

/** An article in another tool's format, with notes on what that format cannot hold. */
export async function exportArticle(
  workspace: Workspace,
  request: ExportRequest,
): Promise<Exported> {
  return request.format === 'wikitext'
    ? exportWikitext(workspace, request.subject, request.language)
    : { text: await exportCatalog(workspace, request.subject, request), notes: [] };
}
