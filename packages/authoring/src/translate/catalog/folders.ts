import { CallError } from '@payoffwiki/messages';
import { select, type Workspace } from '@payoffwiki/workspace';
import { join } from 'pathe';
import { editOf, type FileEdit } from '../../change.ts';
import { exportCatalog, type ExportCatalogOptions } from './export-catalog.ts';

const EXTENSIONS = { po: '.po', xliff: '.xlf' };

/** One catalog under `out` for each article of a folder that has text to translate. */
export async function exportFolder(
  workspace: Workspace,
  folder: string,
  out: string,
  options: ExportCatalogOptions,
): Promise<FileEdit[]> {
  const pages = select(workspace, [folder]).pages.filter(({ file }) => file.language !== '');
  const languages = new Set(pages.map(({ file }) => file.language));
  if (languages.size > 1 && options.language === undefined) {
    throw new CallError({ key: 'exchange.whichLanguage', values: { path: folder } });
  }
  const edits: FileEdit[] = [];
  for (const [article, { wiki, file }] of new Map(pages.map((page) => [page.article, page]))) {
    const [source] = wiki.read(article);
    const hasText = source!.segments.length > 0 || !source!.readable;
    if (!hasText || source!.language === options.language) continue;
    const text = await exportCatalog(
      workspace,
      languages.size > 1 ? source!.path : file.path,
      options,
    );
    edits.push(editOf(workspace.files, join(out, article.slug + EXTENSIONS[options.format]), text));
  }
  if (edits.length === 0)
    throw new CallError({ key: 'exchange.nothingToExport', values: { path: folder } });
  return edits;
}
