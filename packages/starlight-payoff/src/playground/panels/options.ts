import { writeLabel } from '@payoffwiki/notation/internal';
import { setAttributes } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { asPairs, asZeroSum, withDecimalComma } from '../cell-forms.ts';
import { settingOf, withSetting, withWord, wordsOf, type Draft } from '../draft.ts';
import type { Editor } from '../editor.ts';
import { resize, shapeOf, zeroCell } from '../edits.ts';

/** The controls around the grid: the players' names, their numbers of moves, and the kind of table. */
export function connectOptions(editor: Editor): void {
  connectNames(editor);
  for (const player of [0, 1]) {
    connectStepper(editor, `fewer-${player}`, player, -1);
    connectStepper(editor, `more-${player}`, player, 1);
  }
  connectSingle(editor);
  connectWord(editor, 'payoffs', 'costs', ({ block }, isOn) =>
    withWord(block, 'payoffs', 'costs', isOn),
  );
  connectWord(editor, 'decimal', 'comma', withDecimalComma);
}

function connectNames(editor: Editor): void {
  const fields = [0, 1].map((player) => editor.part<HTMLInputElement>(`name-${player}`));
  const defaults = ['player.row', 'player.column'].map((key) => editor.wording.text(key));
  for (const [player, field] of fields.entries()) {
    field.placeholder = defaults[player]!;
    field.addEventListener('input', () => {
      const typed = fields.map(({ value }) => value.trim());
      const later = editor.scene?.game.players.slice(2) ?? [];
      const names = [...typed.map((name, who) => name || defaults[who]!), ...later];
      const isNamed = typed.some(Boolean) || later.length > 0;
      const separator = settingOf(editor.draft.block, 'decimal') === 'comma' ? '; ' : ', ';
      const list = isNamed ? names.map((name) => writeLabel(name)).join(separator) : undefined;
      editor.edit({ text: withSetting(editor.draft.block, 'players', list) }, field);
    });
  }
  editor.watch(() => {
    const { example, sheet } = editor.draft;
    for (const field of fields) field.disabled = !sheet;
    if (!example || fields.some((field) => editor.isTyping(field))) return;
    for (const [player, field] of fields.entries()) {
      field.value = example.namedPlayers ? example.game.players[player]! : '';
    }
  });
}

function connectStepper(editor: Editor, name: string, player: number, step: number): void {
  const nextShape = () => {
    const shape = editor.draft.sheet && shapeOf(editor.draft.sheet);
    if (!shape || shape[player]! + step <= 0) return undefined;
    const staysSquare = wordsOf(editor.draft.block, 'payoffs').includes('symmetric');
    return shape.map((count, who) => (who === player || staysSquare ? count + step : count));
  };
  editor.onPress(name, () => {
    const shape = nextShape();
    const zero = editor.scene ? zeroCell(editor.scene.example) : '0';
    if (shape) editor.edit({ text: resize(editor.draft.sheet!, shape, zero) });
  });
  // A button that is really disabled would drop the keyboard's focus.
  editor.watch(() => setAttributes(editor.part(name), { 'aria-disabled': !nextShape() && 'true' }));
}

function connectSingle(editor: Editor): void {
  const box = editor.part<HTMLInputElement>('single');
  box.addEventListener('change', () => {
    const { draft } = editor;
    const last = editor.scene?.example;
    const withPairs = last?.single ? draft.withPairs : last;
    if (box.checked) editor.edit({ text: asZeroSum(draft), withPairs });
    else editor.edit({ text: asPairs(draft, withPairs), withPairs: undefined });
  });
  editor.watch(() => {
    const { example, sheet } = editor.draft;
    const last = editor.scene?.example;
    box.disabled =
      !sheet || (last !== undefined && (last.game.players.length > 2 || !!last.letters));
    if (!example) return;
    box.checked = example.single || example.implied !== undefined;
    const form = example.implied?.kind ?? 'single';
    box.nextElementSibling!.replaceChildren(said(editor.wording, `playground.option.${form}`));
  });
}

function connectWord(
  editor: Editor,
  name: string,
  word: string,
  toggled: (draft: Draft, isOn: boolean) => string,
): void {
  const box = editor.part<HTMLInputElement>(name);
  box.addEventListener('change', () => editor.edit({ text: toggled(editor.draft, box.checked) }));
  editor.watch(() => (box.checked = wordsOf(editor.draft.block, name).includes(word)));
}
