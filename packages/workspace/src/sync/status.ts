import type { FileIssue } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { SyncRecord, TrackedPair } from '@payoffwiki/translation/internal';
import { parseDocument, type Document } from '../pages/document.ts';
import type { Page } from '../pages/read-pages.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { pairStates } from './pair-states.ts';
import { mislabelling } from './reordered-labels.ts';
import { changesOf } from './staleness.ts';

/** Text that is still in the source's words counts as `missing`. */
type State = Exclude<TrackedPair['state'], 'untranslated'>;

/** A paragraph that is `wrong` is also counted under its state. */
export type Counts = Readonly<Record<State | 'wrong', number>>;

export interface ParagraphStatus {
  readonly state: State;
  /** It holds an error, such as a wrong answer. */
  readonly wrong: boolean;
  /** First and last line. */
  readonly source: readonly [number, number] | null;
  readonly translation: readonly [number, number] | null;
  readonly machine: boolean;
  /** How the source has changed, as `[-old-]{+new+}`. */
  readonly changes: string | null;
}

interface Progress {
  readonly counts: Counts;
  readonly paragraphs: readonly ParagraphStatus[];
}

export interface TranslationStatus extends Progress {
  readonly language: string;
  /** Null when the article has no file in this language. */
  readonly file: string | null;
}

export interface ArticleStatus {
  readonly slug: string;
  /** `file` is null when the source is gone, and only its translations are left. */
  readonly source: { readonly language: string; readonly file: string | null };
  readonly translations: readonly TranslationStatus[];
}

export interface WikiStatus {
  readonly languages: readonly string[];
  readonly articles: readonly ArticleStatus[];
  /** Why some files could not be judged. A translation with a bad record is shown as if it had none. */
  readonly issues: readonly FileIssue[];
}

export function statusOf(wiki: Wiki): WikiStatus {
  const issues: FileIssue[] = [];
  const articles = wiki.articles.map((article) => {
    const pages = wiki.read(article);
    for (const page of pages) {
      issues.push(...(page.readable ? page.roleIssues : page.issues), ...page.recordIssues);
    }
    return articleStatus(pages, wiki.languages);
  });
  return { languages: wiki.languages, articles, issues };
}

function articleStatus(pages: readonly Page[], languages: readonly string[]): ArticleStatus {
  const source = pages[0]!;
  const named = source.frontMatter.translatedFrom;
  if (named !== undefined && !pages.some(({ language }) => language === named))
    return withoutSource(pages, named);
  const translations = languages
    .filter((language) => language !== source.language)
    .map((language): TranslationStatus => {
      const page = pages.find((each) => each.language === language);
      const progress = progressOf(page, page?.source ?? source, page?.record);
      return { language, file: page?.path ?? null, ...progress };
    });
  const { slug, language, path } = source.file;
  return { slug, source: { language, file: path }, translations };
}

/** A translation does not become the original when that is deleted. All its text has no source. */
function withoutSource(pages: readonly Page[], language: string): ArticleStatus {
  const translations = pages.map((page): TranslationStatus => {
    const nothing = parseDocument(page.path, '', { language });
    return { language: page.language, file: page.path, ...progressOf(page, nothing, undefined) };
  });
  return { slug: pages[0]!.file.slug, source: { language, file: null }, translations };
}

/** With no `document`, every paragraph is missing. */
export function progressOf(
  document: Document | undefined,
  source: Document,
  record: SyncRecord | undefined,
): Progress {
  const paragraphs = document
    ? pairStates(document, source, record).map((pair) => paragraphStatus(pair, document, source))
    : source.segments.map((segment): ParagraphStatus => {
        const lines = linesOf([segment]);
        return {
          state: 'missing',
          wrong: false,
          source: lines,
          translation: null,
          machine: false,
          changes: null,
        };
      });
  const counts = { current: 0, stale: 0, missing: 0, unaccepted: 0, extra: 0, wrong: 0 };
  for (const { state, wrong } of paragraphs) {
    counts[state]++;
    if (wrong) counts.wrong++;
  }
  return { counts, paragraphs };
}

function paragraphStatus(pair: TrackedPair, document: Document, source: Document): ParagraphStatus {
  const state = pair.state === 'untranslated' ? 'missing' : pair.state;
  return {
    state: mislabelling(pair, document) ? 'stale' : state,
    wrong: holdsError(pair, document),
    source: linesOf(pair.source),
    translation: linesOf(pair.translation),
    machine: pair.entry?.mark === 'machine',
    changes: changesOf(pair, source) ?? null,
  };
}

function holdsError(pair: TrackedPair, document: Document): boolean {
  const isInPair = (offset: number): boolean =>
    pair.translation.some(({ start, end }) => start <= offset && offset <= end);
  const hasError = document.issues.some(
    ({ severity, start }) => severity === 'error' && isInPair(start),
  );
  return hasError || mislabelling(pair, document) !== undefined;
}

function linesOf(segments: readonly Segment[]): [number, number] | null {
  return segments[0] ? [segments[0].line, segments.at(-1)!.endLine] : null;
}
