import { CallError, type Message } from '@payoffwiki/messages';
import type { Workspace } from '@payoffwiki/workspace';
import { requireLanguage } from '../../language.ts';
import { startTranslation } from '../start.ts';
import { requireFit, translationOf } from '../translation.ts';
import { packSkeleton } from './skeleton.ts';
import { noteOn, unitsOf } from './units.ts';

export interface ExportCatalogOptions {
  readonly format: 'po' | 'xliff';
  readonly language?: string | undefined;
  readonly word: (message: Message) => string;
}

/** Exports a translation. Of a source it exports the one in `language`, or else an empty one. */
export async function exportCatalog(
  workspace: Workspace,
  path: string,
  { format, language, word }: ExportCatalogOptions,
): Promise<string> {
  if (language !== undefined) requireLanguage(language);
  const { wiki, article, file } = workspace.locate(path);
  const pages = wiki.read(article);
  const named = pages.find((page) => page.file === file)!;
  const known =
    language === undefined ? named : pages.find((page) => page.file.language === language);
  const translation =
    known?.frontMatter.translatedFrom === undefined
      ? startTranslation(requireFit(named), language ?? 'und')
      : translationOf(requireFit(known));
  const { source, document } = translation;
  const units = unitsOf(translation).map(({ pair, ...unit }) => {
    return { ...unit, note: word(noteOn(pair, source)) };
  });
  if (units.length === 0)
    throw new CallError({ key: 'exchange.nothingToExport', values: { path } });
  const hasLanguage = format === 'xliff' || document.language !== 'und';
  const catalog = {
    name: article.slug,
    sourceLanguage: source.language,
    language: hasLanguage ? document.language : undefined,
    skeleton: await packSkeleton(translation),
    units,
  };
  const { writeCatalog } = await import('./formats/index.ts');
  return writeCatalog(catalog, format);
}
