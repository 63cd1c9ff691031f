import { CallError } from '@payoffwiki/messages';
import {
  select,
  type Article,
  type Located,
  type Page,
  type Workspace,
} from '@payoffwiki/workspace';

export const WHOLE_FILE = 0;

/** A file to accept, and which of its lines. */
export interface Request {
  readonly page: Page;
  readonly lines: number[];
}

const FILE_AND_LINE = /^(.+?):([1-9]\d*)(?::\d+)?$/;

/** One request for each file, however many operands name it. */
export function requestsOf(workspace: Workspace, operands: readonly string[]): Request[] {
  const articles = new Map<Article, Page[]>();
  const pageOf = ({ wiki, article, file }: Located): Page => {
    if (!articles.has(article)) articles.set(article, wiki.read(article));
    return articles.get(article)!.find((page) => page.file === file)!;
  };
  const lines = new Map<Page, number[]>();
  for (const operand of operands) {
    const place = workspace.files.stat(operand) ? null : FILE_AND_LINE.exec(operand);
    const path = place?.[1] ?? operand;
    const pages = (place ? [workspace.locate(path)] : select(workspace, [path]).pages).map(pageOf);
    const translations = pages.filter(
      ({ frontMatter }) => frontMatter.translatedFrom !== undefined,
    );
    if (translations.length === 0 && pages.length !== 1) {
      throw new CallError({ key: 'accept.noTranslations', values: { path } });
    }
    for (const page of translations.length > 0 ? translations : pages) {
      lines.set(page, [...(lines.get(page) ?? []), Number(place?.[2] ?? WHOLE_FILE)]);
    }
  }
  return [...lines].map(([page, lines]) => ({ page, lines }));
}
