import { CallError, inFile, type FileIssue, type Issue } from '@payoffwiki/messages';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { mislabelling, syncIssues, type Workspace } from '@payoffwiki/workspace';
import type { Change } from '../change.ts';
import { spanOf } from './edit/edits.ts';
import { unmarkAsMachine } from './edit/machine-mark.ts';
import { removeStaleComments, staleIds } from './edit/stale-comments.ts';
import { entryOf, recordOf, type Entry } from './entries.ts';
import { requestsOf, WHOLE_FILE } from './requests.ts';
import { resolveConflict } from './resolve.ts';
import { requireGames } from './start.ts';
import { editsFor, pairsOf, requireFit, translationOf, type Translation } from './translation.ts';

export interface AcceptOptions {
  /** Also accept what has not changed since it went stale. */
  readonly all?: boolean;
  /** Only merge conflicted records. */
  readonly resolve?: boolean;
}

interface Accepted {
  readonly path: string;
  readonly accepted: number;
  readonly resolved: boolean;
  /** What is still not current, and why. */
  readonly remaining: readonly FileIssue[];
}

export interface AcceptResult extends Change {
  readonly results: readonly Accepted[];
}

/** Records translations as current. An operand is a file, `FILE:LINE` or a folder. */
export function accept(
  workspace: Workspace,
  operands: readonly string[],
  { all = false, resolve = false }: AcceptOptions = {},
): AcceptResult {
  const changes = requestsOf(workspace, operands).map(({ page, lines }) => {
    requireFit(page);
    const merged = resolve ? resolveConflict(workspace.files, page) : undefined;
    const before = merged ?? translationOf(page);
    // `--resolve` accepts nothing unless a line or `--all` is given too.
    const asked = resolve && !all ? lines.filter((line) => line !== WHOLE_FILE) : lines;
    const { after, accepted } =
      asked.length > 0 ? acceptLines(before, asked, all) : { after: before, accepted: 0 };
    const stored = merged ? { ...before, record: undefined } : before;
    const result = { path: page.path, accepted, resolved: !!merged, remaining: remainingIn(after) };
    return { edits: editsFor(workspace.files, after, stored), result };
  });
  return {
    edits: changes.flatMap(({ edits }) => edits),
    results: changes.map(({ result }) => result),
  };
}

export function acceptLines(
  before: Translation,
  lines: readonly number[],
  all: boolean,
): { after: Translation; accepted: number } {
  requireGames(before.source);
  const isWhole = lines.includes(WHOLE_FILE);
  const named = new Set(lines.flatMap((line) => (line === WHOLE_FILE ? [] : pairAt(before, line))));
  let accepted = 0;
  const entries = pairsOf(before).map((pair): Entry | undefined => {
    if (pair.state === 'missing') return undefined;
    if (pair.state === 'extra') return pair.entry;
    const isMislabelled = mislabelling(pair, before.document) !== undefined;
    const isDue = isWhole && !isMislabelled && (all || isSelfEvident(pair));
    if (!isDue && !named.has(pair)) {
      return (
        pair.entry ?? (pair.state === 'untranslated' ? entryOf(pair, before, 'copied') : undefined)
      );
    }
    if (pair.state !== 'current' || !pair.entry || isMislabelled) accepted++;
    return entryOf(pair, before);
  });
  const recorded = { ...before, record: recordOf(entries) };
  const tidied = removeStaleComments(recorded, staleIds(recorded));
  const isJudged = isWhole || pairsOf(tidied).every(({ state }) => state !== 'unaccepted');
  return { after: isJudged ? unmarkAsMachine(tidied) : tidied, accepted };
}

/** Text that nobody has touched since it went stale, or since it was copied, has to be named. */
function isSelfEvident({ state, edited }: TrackedPair): boolean {
  return state === 'stale' ? edited : state !== 'untranslated';
}

function pairAt(translation: Translation, line: number): TrackedPair {
  const pair = pairsOf(translation).find((each) =>
    each.translation.some((segment) => segment.line <= line && line <= segment.endLine),
  );
  const place = `${translation.document.path}:${line}`;
  if (!pair) throw new CallError({ key: 'accept.noText', values: { place } });
  if (pair.state !== 'extra') return pair;
  throw new CallError({ key: 'accept.noSource', values: { place } });
}

function remainingIn(translation: Translation): FileIssue[] {
  const { document, source, record } = translation;
  const copies = pairsOf(translation)
    .filter(({ state, previous }) => state === 'untranslated' && previous === undefined)
    .map((pair): Issue => {
      return { rule: 'untranslated', message: { key: 'accept.stillCopied' }, ...spanOf(pair) };
    });
  const placed = inFile(copies, document.path, document.text);
  return [...syncIssues(document, source, record), ...placed].sort((a, b) => a.start - b.start);
}
