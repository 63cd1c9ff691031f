import type { Range } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Files, Workspace } from '@payoffwiki/workspace';
import type { Change, FileEdit } from '../../change.ts';
import { addMissing } from '../edit/add-missing.ts';
import { Copier } from '../edit/copy.ts';
import { spanOf, withLineEnds } from '../edit/edits.ts';
import { hasMachineText, unmarkAsMachine } from '../edit/machine-mark.ts';
import { removal, rewriting } from '../edit/rewrite.ts';
import { removeStaleComments, staleIds } from '../edit/stale-comments.ts';
import { requireGames, startTranslation } from '../start.ts';
import { targetOf } from '../target.ts';
import { editsFor, pairsOf, requireFit, translationOf, type Translation } from '../translation.ts';
import { rowsOf, stateOf, type PairRow, type Row, type RowState } from './rows.ts';
import { withExpectComments, writeIn, type Writing } from './write-in.ts';

/** What a translator did with one row. */
interface Answer {
  readonly values: readonly string[];
  /** They say that it is right, even if they have not changed it. */
  readonly isConfirmed: boolean;
}

interface Outcome {
  readonly state: RowState | 'removed';
  /** Where it stands in the new text. */
  readonly range: Range | undefined;
  /** Why the answer was not used: it is blank, or it would break the Markdown around it. */
  readonly refusal: 'blank' | 'misfit' | undefined;
}

interface Filled extends Change {
  /** The translation's text. One that is not started yet has a text but no edits. */
  readonly text: string;
  /** One for each row. */
  readonly outcomes: readonly Outcome[];
}

/** A translation as rows to fill in, one for each paragraph. The translation need not exist yet. */
export class Worksheet {
  readonly path: string;
  readonly rows: readonly Row[];
  readonly #files: Files;
  readonly #stored: Translation | undefined;
  readonly #start: Translation;
  readonly #rows: readonly PairRow[];

  /** `path` is any file of the article. */
  constructor(workspace: Workspace, path: string, language: string) {
    const located = workspace.locate(path);
    const pages = located.wiki.read(located.article);
    this.path = targetOf(located, pages[0]!, language);
    this.#files = workspace.files;
    const place = { files: this.#files, path: this.path };
    const page = pages.find((each) => each.path === this.path);
    this.#stored = page && translationOf(requireFit(page));
    this.#start = this.#stored ?? startTranslation(requireFit(pages[0]!), language, place);
    const { source, document } = this.#start;
    requireGames(source);
    this.#rows = rowsOf(this.#start, new Copier(source, document, place));
    this.rows = this.#rows.map(({ row }) => row);
  }

  /** `answers` go by the index of their row. The other rows keep their text and their state. */
  fill(answers: ReadonlyMap<number, Answer>): Filled {
    const writings = new Map<TrackedPair, Writing>();
    const refusals = new Map<TrackedPair, Outcome['refusal']>();
    for (const [at, answer] of answers) {
      const row = this.#rows[at]!;
      const writing = this.#writingOf(row, answer);
      if (typeof writing === 'string') refusals.set(row.pair, writing);
      else if (writing) writings.set(row.pair, writing);
    }
    const after = writings.size > 0 ? this.#written(writings, refusals) : this.#start;
    const isRemoved = (pair: TrackedPair): boolean => writings.get(pair)?.text === '';
    const bySource = pairsBySource(after);
    const extras = pairsOf(after).filter(({ state }) => state === 'extra');
    const outcomes = this.#rows.map(({ pair }): Outcome => {
      const now = bySource.get(pair.source[0]) ?? (isRemoved(pair) ? undefined : extras.shift());
      return {
        state: now ? stateOf(now, after.document) : isRemoved(pair) ? 'removed' : 'extra',
        range: now?.translation.length ? spanOf(now) : undefined,
        refusal: refusals.get(pair),
      };
    });
    const edits = after === this.#start ? [] : editsFor(this.#files, after, this.#stored);
    return { edits: edits.map(withStoredLineEnds), text: after.document.text, outcomes };
  }

  #writingOf(
    { row, pair, write }: PairRow,
    { values, isConfirmed }: Answer,
  ): Writing | Outcome['refusal'] {
    const isSame = values.every((value, at) => value.trim() === row.values[at]!.trim());
    if (isSame) return isConfirmed ? { text: undefined, isConfirmed } : undefined;
    const text = write(values);
    if (text.trim() === '') {
      const canGo =
        row.state === 'extra' && removal(pair.translation, this.#start.document).length > 0;
      return canGo ? { text: '', isConfirmed } : 'blank';
    }
    // What is missing will be copied from the source, so there it has the same kind of place.
    const fits =
      pair.state === 'missing'
        ? rewriting({ ...pair, translation: pair.source }, this.#start.source, text)
        : rewriting(pair, this.#start.document, text);
    return fits ? { text, isConfirmed } : 'misfit';
  }

  #written(
    writings: ReadonlyMap<TrackedPair, Writing>,
    refusals: Map<TrackedPair, Outcome['refusal']>,
  ): Translation {
    const present = [...writings].filter(([{ state }]) => state !== 'missing');
    const absent = [...writings].filter(([{ state }]) => state === 'missing');
    const revised = writeIn(this.#start, new Map(present));
    const wanted = new Set(absent.flatMap(([{ source }]) => source));
    const complete = addMissing(revised, {
      files: this.#files,
      isWanted: (segment) => wanted.has(segment),
    });
    const [before, copies] = [pairsBySource(revised), pairsBySource(complete)];
    const added = new Map<TrackedPair, Writing>();
    for (const [pair, writing] of absent) {
      const copy = copies.get(pair.source[0])!;
      // An edit elsewhere may have given this source a partner, whose text must not be replaced.
      const isFree = before.get(pair.source[0])!.state === 'missing' && copy.state !== 'missing';
      const fits = isFree && (!writing.text || rewriting(copy, complete.document, writing.text));
      if (fits) added.set(copy, writing);
      else refusals.set(pair, 'misfit');
    }
    const whole = withExpectComments(writeIn(complete, added), [...writings.keys()]);
    const tidied = removeStaleComments(whole, staleIds(whole));
    return hasMachineText(this.#start) ? unmarkAsMachine(tidied) : tidied;
  }
}

function pairsBySource(translation: Translation): Map<Segment | undefined, TrackedPair> {
  return new Map(pairsOf(translation).flatMap((pair) => pair.source.map((one) => [one, pair])));
}

/** A record is written afresh, and must not differ in every line from one with Windows line ends. */
function withStoredLineEnds(edit: FileEdit): FileEdit {
  const { path, before, after } = edit;
  if (!path.endsWith('.json') || before === undefined) return edit;
  const mark = before.startsWith('\ufeff') ? '\ufeff' : '';
  return { ...edit, after: mark + withLineEnds(after!, before) };
}
