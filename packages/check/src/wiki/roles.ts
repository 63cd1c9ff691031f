import { nearest } from '@payoffwiki/messages';
import { errorAt, type Diagnostic } from '../diagnostic.ts';
import type { Document } from '../document.ts';
import { lineOfKey } from './front-matter.ts';
import { filesOf, originOf, type Article, type WikiFile } from './wiki.ts';

/** An article has one source, and every other file of it names what it was translated from. */
export function roleErrors(file: WikiFile, article: Article, document: Document): Diagnostic[] {
  const message = whatIsWrong(file, article, document);
  if (message === undefined) return [];
  const [first] = document.tree.children;
  const line = first?.type === 'yaml' ? lineOfKey(first.value, 'translatedFrom') : 1;
  return [errorAt(file.path, line, 'bad-article', message)];
}

function whatIsWrong(file: WikiFile, article: Article, document: Document): string | undefined {
  const { source } = article;
  const twin = filesOf(article).find(({ language }) => language === file.language)!;
  if (twin !== file) return `This file and ${twin.path} would be the same page. Keep one.`;
  const { translatedFrom } = document.frontMatter;
  if (translatedFrom === undefined) {
    if (file === source || document.diagnostics[0]?.rule === 'bad-article') return undefined;
    const key = nearest('translatedFrom', Object.keys(document.frontMatter));
    const fix = key
      ? `Correct "${key}" to "translatedFrom".`
      : `Add "translatedFrom: ${source.language}" to this file's front matter, if it is the translation.`;
    return `This file and ${source.path} are one article, and neither names the other as its source. ${fix}`;
  }
  if (file.language === '') {
    return `This is a translation, but it lies in no language folder, so its source is unknown. Move it beside its source, as in content/es/ and content/${translatedFrom}/, or use "payoff compare".`;
  }
  if (originOf(file, article)) return undefined;
  const isNamed = filesOf(article).some(({ language }) => language === translatedFrom);
  const cause = isNamed
    ? 'following it reaches no file without "translatedFrom"'
    : 'this article has no file in that language';
  const fix =
    file === source
      ? 'Add the source, or remove the setting from the file that is the source.'
      : `Write "translatedFrom: ${source.language}".`;
  return `"translatedFrom" is "${translatedFrom}", but ${cause}. ${fix}`;
}
