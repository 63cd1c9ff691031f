import type { Message } from '@payoffwiki/messages';
import { LIMITS } from '@payoffwiki/notation/internal';
import { create } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { wordsOf } from '../draft.ts';
import type { Editor } from '../editor.ts';
import { fillFrom, zeroCell } from '../edits.ts';
import { EXTENSIONS, rangeOf, takePaste } from '../intake.ts';
import { readFile } from '../open-file.ts';
import { looksLikePayoff, type Place } from '../sheet.ts';
import type { Grid } from './grid.ts';

/** A game arrives as a chosen file, a dropped file or a paste. */
export function connectArrivals(editor: Editor, grid: Grid): void {
  const picker = editor.part<HTMLInputElement>('file');
  picker.accept = EXTENSIONS;
  editor.onPress('open', () => picker.click());
  picker.addEventListener('change', () => {
    const [file] = picker.files!;
    // Or the same file could not be chosen again.
    if (file) void openFile(editor, file).then(() => (picker.value = ''));
  });
  document.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(editor, file);
  });
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const place = grid.placeOf(event.target);
    const isForField =
      !place && (event.target as Element).matches('textarea, [type="text"], dialog *');
    if (isForField || !/[\t\r\n]|\[\s*\[|\\begin|\\mat|<table/.test(text.trim())) return;
    event.preventDefault();
    paste(editor, text, place);
  });
}

async function openFile(editor: Editor, file: File): Promise<void> {
  if (file.size > LIMITS.fileBytes) return refuse(editor, 'fileTooLarge');
  // The file may be gone, or the network may fail to bring the detector of encodings.
  const read = await file
    .arrayBuffer()
    .then((bytes) => readFile(file.name, new Uint8Array(bytes), editor.words.language))
    .catch(() => undefined);
  if (!read) refuse(editor, 'fileUnreadable');
  else if ('refusal' in read) refuse(editor, 'fileUnreadable', read.refusal);
  else editor.change(read);
}

/** The open game stays, and so does this notice until the next change. */
function refuse(editor: Editor, key: string, reason?: Message): void {
  const words = [said(editor.wording, `playground.${key}`), ' ', reason && editor.worded(reason)];
  editor.part('notice').replaceChildren(create('div', { class: 'payoff-refusal' }, words));
}

/** Bare numbers go in from the cell on, as in a spreadsheet. At the first cell they are the game. */
function paste(editor: Editor, text: string, place: Place | undefined): void {
  const { draft, scene, words } = editor;
  const range = rangeOf(text);
  const isPart =
    draft.sheet &&
    place &&
    place.row * place.column > (draft.sheet.tables.length > 1 ? 0 : 1) &&
    range?.every((row) => row.every(looksLikePayoff));
  const zero = scene ? zeroCell(scene.example) : '0';
  if (isPart) editor.edit({ text: fillFrom(draft.sheet, place, range!, zero) });
  else
    editor.change(
      takePaste(text, wordsOf(draft.block, 'decimal').includes('comma'), words.language),
    );
}
