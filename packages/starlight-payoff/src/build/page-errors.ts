import { word, type FileIssue } from '@payoffwiki/messages';
import type { Wiki } from '@payoffwiki/workspace';
import type { Language, PageError } from '../reading/site.ts';
import { placeOf } from './gate.ts';

/** Words each error for the pages of the development server, once in every language. */
export function pageErrors(
  errors: readonly FileIssue[],
  wiki: Wiki,
  languages: readonly Language[],
): PageError[] {
  if (errors.length === 0) return [];
  const routes = new Map(
    wiki.articles.flatMap((article) => wiki.inputsOf(article).map((path) => [path, article.route])),
  );
  return errors.map((error) => ({
    slug: routes.get(error.file),
    id: errorId(error.file, error),
    place: placeOf(error),
    rule: error.rule,
    messages: Object.fromEntries(
      languages.map(({ folder, messageLanguage }) => [
        folder,
        word(error.message, messageLanguage),
      ]),
    ),
  }));
}

export function errorId(file: string, { rule, start }: Pick<FileIssue, 'rule' | 'start'>): string {
  return `${file} ${start} ${rule}`;
}
