import { Lines, type Issue, type RuleId } from '@payoffwiki/messages';
import { create, freshId, replaceContent, setAttributes } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import type { Editor } from '../editor.ts';
import { placeOf } from '../sheet.ts';
import type { Grid } from './grid.ts';

const MOST_LISTED = 8;
const CONTEXT = 24;

/** The string that opens a problem. Any other rule is `unreadable`. */
const LEAD_INS: Partial<Record<RuleId, string>> = {
  'ambiguous-number': 'ambiguous',
  'doubtful-reading': 'doubtful',
  'too-large': 'tooLarge',
  'wrong-answer': 'wrongAnswer',
};

/** Lists what is wrong or doubtful under the grid, and marks each cell that is wrong. */
export class Problems {
  readonly #editor: Editor;
  readonly #grid: Grid;
  readonly #area: HTMLTextAreaElement;
  #marked: HTMLElement[] = [];

  constructor(editor: Editor, grid: Grid) {
    this.#editor = editor;
    this.#grid = grid;
    this.#area = editor.part('text');
    editor.watch(() => {
      this.show([]);
      const note = editor.part('trimmed');
      // A screen reader would say it again at each key.
      if (editor.draft.isTrimmed && note.hasChildNodes()) return;
      replaceContent(note, editor.draft.isTrimmed && said(editor.wording, 'playground.trimmed'));
    });
  }

  /** The text's own errors, then those that only solving finds, then the notices. */
  show(found: readonly Issue[]): void {
    const { draft, wording } = this.#editor;
    const errors = [...draft.issues, ...found];
    const issues = [...errors, ...draft.notices];
    for (const field of this.#marked) mark(field, undefined);
    this.#marked = [];
    const lines = new Lines(draft.text);
    const items = issues
      .slice(0, MOST_LISTED)
      .map((issue, index) => this.#item(issue, lines, index < errors.length));
    const number = issues.length - items.length;
    const rest =
      number > 0 && create('div', {}, said(wording, 'playground.moreProblems', { number }));
    const aboutFile = draft.fileNotices?.map((message) =>
      create('div', { class: 'payoff-doubt' }, this.#editor.worded(message)),
    );
    const list = this.#editor.part('problems');
    replaceContent(list, aboutFile, items, rest);
    mark(this.#area, errors.length > 0 ? list.id : undefined);
  }

  #item(issue: Issue, lines: Lines, isError: boolean): HTMLElement {
    const { draft, wording } = this.#editor;
    const point = lines.pointAt(issue.start);
    const sheet = draft.block === draft.text ? draft.sheet : undefined;
    const place = sheet && placeOf(sheet, point);
    const field = place && !this.#editor.part('grid').hidden && this.#grid.fieldAt(place);
    const where = field
      ? this.#grid.nameOf(sheet, place)
      : wording.say('playground.line', { number: point.line });
    const leadIn = said(wording, `playground.${LEAD_INS[issue.rule] ?? 'unreadable'}`, { where });
    const jump = create('button', { type: 'button' }, leadIn);
    jump.addEventListener('click', () => (field ? field.focus() : this.#select(issue)));
    const summary = create('p', { id: freshId() }, jump, ' ', this.#editor.worded(issue.message));
    if (!field) summary.append(excerpt(draft.text, lines, issue));
    else if (isError) {
      mark(field, summary.id);
      this.#marked.push(field);
    }
    return create('div', { class: !isError && 'payoff-doubt' }, summary);
  }

  #select({ start, end }: Issue): void {
    // A text area holds each CRLF as one character.
    const inArea = (offset: number): number =>
      this.#editor.draft.text.slice(0, offset).replaceAll('\r\n', '\n').length;
    this.#area.closest('details')!.open = true;
    this.#area.setSelectionRange(inArea(start), inArea(end));
    this.#area.focus();
  }
}

function mark(field: HTMLElement, description: string | undefined): void {
  setAttributes(field, { 'aria-invalid': description && 'true', 'aria-describedby': description });
}

/** The part of the line around the issue, since a text area cannot mark it. */
function excerpt(text: string, lines: Lines, { start, end }: Issue): HTMLElement | string {
  const line = lines.rangeOf(lines.pointAt(start).line);
  if (text.slice(line.start, line.end).trim() === '') return '';
  const markEnd = Math.min(end, line.end, start + 2 * CONTEXT);
  const before = text.slice(Math.max(line.start, start - CONTEXT), start);
  const after = text.slice(markEnd, Math.min(line.end, markEnd + CONTEXT));
  const marked = create('mark', {}, text.slice(start, markEnd) || ' ');
  return create('code', { dir: 'ltr' }, before, marked, after);
}
