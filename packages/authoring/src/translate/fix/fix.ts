import type { Edit } from '@payoffwiki/messages';
import { proseIssues, silence } from '@payoffwiki/translation/internal';
import { blockOf, mislabelling, pairStates, parseDocument, select } from '@payoffwiki/workspace';
import type { Article, Document, Page, Wiki, WikiFile, Workspace } from '@payoffwiki/workspace';
import { editOf, type Change } from '../../change.ts';
import { applyEdits } from '../edit/edits.ts';
import { revise } from '../edit/revise.ts';
import { removeStaleComments, staleIds } from '../edit/stale-comments.ts';
import { fingerprintsOf, wordingsOf } from '../entries.ts';
import { editsFor, pairsOf, unfit, type Translation } from '../translation.ts';
import { carryClaims } from './carry-claims.ts';
import { missingComments } from './missing-comments.ts';

export interface FixResult extends Change {
  /** The files whose text was repaired, and how many repairs each got. */
  readonly fixed: readonly {
    readonly path: string;
    readonly claims: number;
    readonly terms: number;
  }[];
}

interface Repair extends Change {
  /** With its repairs. */
  readonly document: Document;
  readonly claims: number;
  readonly terms: number;
}

/** The repairs that need no judgement. Naming a source also reaches its translations' claims. */
export function fix(workspace: Workspace, paths: readonly string[]): FixResult {
  const { pages } = select(workspace, paths);
  const chosen = new Set(pages.map(({ file }) => file));
  const articles = new Map(pages.map(({ article, wiki }) => [article, wiki]));
  const repairs = [...articles].flatMap(([article, wiki]) => fixArticle(wiki, article, chosen));
  return {
    edits: repairs.flatMap(({ edits }) => edits),
    fixed: repairs.flatMap(({ fixed }) => fixed),
  };
}

/** Each file is repaired before those that were translated from it, and passes its claims on. */
function fixArticle(wiki: Wiki, article: Article, chosen: ReadonlySet<WikiFile>): FixResult[] {
  const pages = wiki.read(article);

  function visit(page: Page, source: Document | undefined, isBelowChosen: boolean): FixResult[] {
    if (unfit(page).length > 0 || (source && page.roleIssues.length > 0)) return [];
    const isReached = isBelowChosen || chosen.has(page.file);
    const document = source === page.source ? page : withText({ ...page, source }, page.text);
    const termEdits = chosen.has(page.file) ? termFixes(wiki, document) : [];
    // The check that follows reports a bad record. Until then its article is left alone.
    const {
      edits,
      claims,
      terms,
      document: repaired,
    }: Repair = !isReached || page.recordIssues.length > 0
      ? { edits: [], claims: 0, terms: 0, document }
      : source
        ? fixTranslation(wiki, { document, source, record: page.record }, termEdits)
        : fixSource(wiki, document, termEdits);
    const fixed = claims + terms > 0 ? [{ path: page.path, claims, terms }] : [];
    const translations = pages.filter((other) => other.source === page);
    return [{ edits, fixed }, ...translations.flatMap((next) => visit(next, repaired, isReached))];
  }

  return visit(pages[0]!, undefined, false);
}

/** The replacements that the glossary calls safe, unless a comment or a setting silences the rule. */
function termFixes(wiki: Wiki, document: Document): Edit[] {
  const { glossary } = document.context;
  if (!glossary || wiki.settings.value.rules.term === 'off') return [];
  const fixable = proseIssues(document, { glossary }).filter(
    ({ rule, fix }) => rule === 'term' && fix,
  );
  if (fixable.length === 0) return [];
  const pairs = document.source && pairStates(document, document.source, undefined);
  return silence(fixable, document, { pairs }).flatMap(({ rule, fix }) =>
    rule === 'term' ? fix! : [],
  );
}

function withText({ path, mark, language, source, context }: Document, text: string): Document {
  return parseDocument(path, mark + text, { language, source, context });
}

function fixSource({ files }: Wiki, document: Document, terms: readonly Edit[]): Repair {
  if (terms.length === 0) return { edits: [], claims: 0, terms: 0, document };
  const text = applyEdits(document.text, terms);
  const edits = [editOf(files, document.path, document.mark + text)];
  return { edits, claims: 0, terms: terms.length, document: withText(document, text) };
}

function fixTranslation({ files }: Wiki, before: Translation, terms: readonly Edit[]): Repair {
  const { document, source } = before;
  const pairs = pairsOf(before);
  const mislabelled = new Set(
    pairs
      .filter((pair) => mislabelling(pair, document))
      .map((pair) => blockOf(document, pair.translation)),
  );
  const carried = new Map(pairs.map((pair) => [pair, carryClaims(pair, before, mislabelled)]));
  const claims = [...carried.values()]
    .flatMap(({ edits }) => edits)
    .concat(missingComments(before));
  const renewed = new Set(pairs.filter((pair) => carried.get(pair)!.catchesUp));
  const counts = { claims: claims.length, terms: terms.length };
  if (claims.length + terms.length + renewed.size === 0) return { edits: [], ...counts, document };
  const revised = revise(before, [...claims, ...terms], (pair, translation) => {
    if (!pair.entry) return undefined;
    return {
      ...pair.entry,
      source: renewed.has(pair) ? wordingsOf(pair, source) : pair.entry.source,
      // These edits are not the translator's, so `accept` must not take them for an update.
      translation: pair.edited ? pair.entry.translation : fingerprintsOf(translation),
    };
  });
  const after = renewed.size > 0 ? removeStaleComments(revised, staleIds(revised)) : revised;
  return { edits: editsFor(files, after, before), ...counts, document: after.document };
}
