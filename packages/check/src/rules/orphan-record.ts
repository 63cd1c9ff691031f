import { aboutFile, ContentError, type FileIssue } from '@payoffwiki/messages';
import { SegmentWording } from '@payoffwiki/translation/internal';
import { loadRecord, recordPathOf, type Page, type Wiki } from '@payoffwiki/workspace';

const RECORD = /^([^/]+)\/(.+)\.sync\.json$/;
/** Each of these is read in the search for a record's article. */
const MOST_CANDIDATES = 200;

/** A record whose article was renamed guards nothing, so stale text would pass. */
export function orphanRecords(wiki: Wiki): FileIssue[] {
  const orphans = wiki.listing.names.flatMap((name) => {
    const [, language = '', slug = ''] = RECORD.exec(name) ?? [];
    const isOwned = wiki
      .article(slug.normalize())
      ?.files.some((file) => file.language === language);
    return wiki.languages.includes(language) && !isOwned ? [{ name, language, slug }] : [];
  });
  if (orphans.length === 0) return [];
  const candidates = wiki.articles
    .filter(
      ({ files }) => files.filter(({ path }) => !wiki.files.stat(recordPathOf(path))).length > 1,
    )
    .slice(0, MOST_CANDIDATES)
    .flatMap((article) => wiki.read(article))
    .filter(({ source, record }) => source && !record);
  return orphans.map(({ name, language, slug }) => {
    const path = wiki.pathOf(name);
    const heir = heirOf(
      path,
      wiki,
      candidates.filter((page) => page.language === language),
    );
    if (!heir) return aboutFile(path, 'orphan-record', { key: 'orphan.unknown' });
    let source = heir;
    while (source.source) source = source.source;
    const old = wiki.pathOf(`${source.language}/${slug}${/\.\w+$/.exec(source.path)![0]}`);
    const command = ['payoff', 'move', old, source.path].map(forShell).join(' ');
    return aboutFile(path, 'orphan-record', {
      key: 'orphan.renamed',
      values: { article: heir.path, command },
    });
  });
}

/** The translation that holds most of the record's paragraphs. */
function heirOf(path: string, wiki: Wiki, candidates: readonly Page[]): Page | undefined {
  const recorded = new Set(fingerprintsIn(path, wiki));
  const shared = (page: Page): number =>
    page.segments.filter((segment) => recorded.has(SegmentWording.of(segment).fingerprint)).length;
  const [best] = candidates
    .map((page) => ({ page, count: shared(page) }))
    .sort((a, b) => b.count - a.count);
  return best && 2 * best.count > recorded.size ? best.page : undefined;
}

function fingerprintsIn(path: string, { files }: Wiki): string[] {
  try {
    return (
      loadRecord(files, path.replace(/\.sync\.json$/, '.md'))?.entries.flatMap(
        ({ translation }) => translation,
      ) ?? []
    );
  } catch (error) {
    if (error instanceof ContentError) return [];
    throw error;
  }
}

function forShell(word: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
