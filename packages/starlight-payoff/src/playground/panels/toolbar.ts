import { create, replaceContent, setAttributes, type Child } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { fenced } from '../draft.ts';
import type { Editor } from '../editor.ts';
import { linkTo } from '../link.ts';

export function connectToolbar(editor: Editor): void {
  editor.onPress('undo', () => editor.undo());
  editor.onPress('copy', () => void copy(editor, fenced(editor.draft.block), 'copied'));
  editor.onPress('share', () => {
    const link = linkTo(editor.draft, editor.words.language);
    if (link) void copy(editor, link, 'shared');
    else notify(editor, 'unshareable');
  });
  editor.watch(() => {
    setAttributes(editor.part('undo'), { 'aria-disabled': !editor.canUndo && 'true' });
    editor.part('notice').replaceChildren();
  });
}

/** It lasts until the next change. */
export function notify(editor: Editor, key: string, more?: Child): void {
  replaceContent(editor.part('notice'), said(editor.wording, `playground.${key}`), more);
}

async function copy(editor: Editor, text: string, key: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(editor, key);
  } catch {
    // A page served without HTTPS has no clipboard, and a reader may deny it.
    const name = editor.wording.text('playground.copyByHand');
    const area = create('textarea', { readonly: true, rows: 3, 'aria-label': name }, text);
    notify(editor, 'copyByHand', area);
    area.focus();
    area.select();
  }
}
