import { readLabel } from '@payoffwiki/notation/internal';
import { plain, widthOf } from '@payoffwiki/render/internal';
import { moveByArrows } from '../../interactive/arrows.ts';
import { create, setAttributes, textField } from '../../interactive/dom.ts';
import type { Inline } from '../../interactive/typeset.ts';
import type { Editor } from '../editor.ts';
import { setCell, shapeOf } from '../edits.ts';
import type { Place, Sheet } from '../sheet.ts';

/** Past this, so many fields are slow to draw and no help. */
export const MOST_CELLS = 900;
const WIDEST_FIELD = 18;

/** The payoff tables, with a field for each label and each cell. */
export class Grid {
  readonly #editor: Editor;
  readonly #element: HTMLElement;
  readonly #places = new Map<HTMLInputElement, Place>();
  #shape = '';

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#element = editor.part('grid');
    moveByArrows(this.#element);
    this.#element.addEventListener('input', ({ target }) => {
      const field = target as HTMLInputElement;
      const { sheet } = editor.draft;
      if (sheet) editor.edit({ text: setCell(sheet, this.placeOf(field)!, field.value) }, field);
    });
    this.#element.addEventListener('focusin', ({ target }) => {
      if (target instanceof HTMLInputElement) target.select();
    });
    editor.watch(() => this.#update());
  }

  placeOf(field: unknown): Place | undefined {
    return this.#places.get(field as HTMLInputElement);
  }

  fieldAt({ table, row, column }: Place): HTMLInputElement | undefined {
    const tables = this.#element.querySelectorAll('table');
    return tables[table]?.rows[row]?.cells[column]?.querySelector('input') ?? undefined;
  }

  #update(): void {
    const { sheet } = this.#editor.draft;
    const [height, width] = sheet ? shapeOf(sheet) : [0, 0];
    const isLarge = height * width * (sheet?.tables.length ?? 0) > MOST_CELLS;
    this.#editor.part('large').hidden = !isLarge;
    this.#element.hidden = isLarge;
    // While the text holds no table, the last one stays in sight but takes no edits.
    this.#element.inert = !sheet;
    if (!sheet || isLarge) return;
    const shape = [height, width, ...captionsOf(sheet)].join('\n');
    if (shape !== this.#shape) this.#build(sheet);
    this.#shape = shape;
    for (const [field, place] of this.#places) this.#fill(field, sheet, place);
  }

  #build(sheet: Sheet): void {
    const focused = this.placeOf(document.activeElement);
    this.#places.clear();
    const captions = captionsOf(sheet);
    const frames = sheet.tables.map(({ rows }, table) => {
      const lines = rows.map((cells, row) => {
        const holders = cells.map((_, column) => this.#cell({ table, row, column }));
        return create('tr', {}, holders);
      });
      const caption = captions[table] && create('caption', {}, captions[table]);
      const body = create('tbody', {}, lines);
      return create('div', { class: 'payoff-frame' }, create('table', {}, caption, body));
    });
    this.#element.replaceChildren(...frames);
    if (focused) (this.fieldAt(focused) ?? this.fieldAt({ table: 0, row: 1, column: 1 }))!.focus();
  }

  /** Labels are `td` too: each field carries its own name, and a header of one field has no text. */
  #cell(place: Place): HTMLElement {
    const { row, column } = place;
    if (row + column === 0) return create('td');
    const kind = row === 0 ? 'payoff-p2' : column === 0 ? 'payoff-p1' : undefined;
    const field = textField({ class: kind, dir: kind ? 'auto' : 'ltr', enterkeyhint: 'next' });
    this.#places.set(field, place);
    return create('td', { class: kind && 'payoff-label' }, field);
  }

  #fill(field: HTMLInputElement, sheet: Sheet, place: Place): void {
    const { table, row, column } = place;
    const typed = sheet.tables[table]!.rows[row]![column]!;
    const value = row === 0 || column === 0 ? readLabel(typed) : typed;
    if (!this.#editor.isTyping(field) && field.value !== value) field.value = value;
    const size = Math.min(Math.max(widthOf(field.value), 1), WIDEST_FIELD);
    setAttributes(field, {
      'aria-label': plain(this.nameOf(sheet, place)),
      style: `--size: ${size}`,
    });
  }

  nameOf(sheet: Sheet, { table, row, column }: Place): Inline {
    const { wording } = this.#editor;
    if (row === 0) return wording.say('playground.columnName', { number: column });
    if (column === 0) return wording.say('playground.rowName', { number: row });
    const { rows } = sheet.tables[table]!;
    const moves = [rows[row]![0]!, rows[0]![column]!].map(readLabel);
    const outcome = [...moves, captionOf(sheet, table)].filter(Boolean).join(', ');
    return wording.say('playground.cell', { outcome });
  }
}

function captionsOf(sheet: Sheet): string[] {
  return sheet.tables.map((_, table) => captionOf(sheet, table));
}

/** The later players' choices, from the `when` line above the table. */
function captionOf({ lines, tables }: Sheet, table: number): string {
  const { start } = tables[table]!;
  const above = lines[start - 1]?.trim() || lines[start - 2] || '';
  return /^\s*when\s(.+)/i.exec(above)?.[1] ?? '';
}
