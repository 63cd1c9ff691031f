import type { Edit } from '@payoffwiki/messages';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Files, Workspace } from '@payoffwiki/workspace';
import type { Change, FileEdit } from '../../change.ts';
import { Copier } from '../edit/copy.ts';
import { withLineEnds } from '../edit/edits.ts';
import { requireGames, startTranslation } from '../start.ts';
import { targetOf } from '../target.ts';
import { editsFor, requireFit, translationOf, type Translation } from '../translation.ts';
import { isChanged, writingOf, type Answer, type Refusal } from './answer.ts';
import { looseEdit, type LooseText } from './loose-text.ts';
import { removalOf } from './removal.ts';
import { RowFinder, type Found } from './row-finder.ts';
import { rowsOf, type LooseRow, type PairRow, type Row } from './rows.ts';
import { writeAll, type Writing } from './write-in.ts';

interface Outcome extends Found {
  /** Why the answer was not used. */
  readonly refusal: Refusal | undefined;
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
  readonly #rows: readonly (PairRow | LooseRow)[];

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
    const looseEdits: Edit[] = [];
    const refusals = new Map<TrackedPair | LooseText, Refusal>();
    for (const [at, answer] of answers) {
      const row = this.#rows[at]!;
      if ('pair' in row) {
        const writing = writingOf(row, answer, this.#start);
        if (typeof writing === 'string') refusals.set(row.pair, writing);
        else if (writing) writings.set(row.pair, writing);
      } else if (isChanged(row.row, answer)) {
        const edit = looseEdit(row.loose, answer.values[0]!, this.#start.document);
        if (edit) looseEdits.push(edit);
        else refusals.set(row.loose, 'malformed');
      }
    }
    const blanked = [...writings].flatMap(([pair, { text }]) => (text === '' ? pair : []));
    for (const pair of removalOf(blanked, this.#start.document).stuck) {
      writings.delete(pair);
      refusals.set(pair, 'blank');
    }
    const { after, misfits } = writeAll(this.#start, writings, looseEdits, this.#files);
    for (const pair of misfits) refusals.set(pair, 'misfit');

    const finder = new RowFinder(after);
    const outcomes = this.#rows.map((row, at): Outcome => {
      const refusal = refusals.get('pair' in row ? row.pair : row.loose);
      const text = ((refusal ? undefined : answers.get(at)) ?? row.row).values[0]!.trim();
      const isRemoved = 'pair' in row ? writings.get(row.pair)?.text === '' : text === '';
      if (isRemoved) return { state: 'removed', range: undefined, refusal };
      return { ...('pair' in row ? finder.pair(row.pair) : finder.loose(text)), refusal };
    });
    const edits = after === this.#start ? [] : editsFor(this.#files, after, this.#stored);
    return { edits: edits.map(withStoredLineEnds), text: after.document.text, outcomes };
  }
}

/** A record is written afresh, and must not differ in every line from one with Windows line ends. */
function withStoredLineEnds(edit: FileEdit): FileEdit {
  const { path, before, after } = edit;
  if (!path.endsWith('.json') || before === undefined) return edit;
  const mark = before.startsWith('\ufeff') ? '\ufeff' : '';
  return { ...edit, after: mark + withLineEnds(after!, before) };
}
