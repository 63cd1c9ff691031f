import { TREE_VIEWS, type TreeView, type View } from '@payoffwiki/notation';
import { VIEW_NEEDS } from '@payoffwiki/notation/internal';
import { withSetting } from '../draft.ts';
import type { Editor } from '../editor.ts';

/** A box for each view of the game's kind, in step with the block's `show` setting. */
export class Views {
  readonly #boxes: HTMLInputElement[];

  constructor(editor: Editor) {
    const element = editor.part('views');
    let show: readonly string[] = [];
    this.#boxes = [...element.querySelectorAll('input')];
    element.addEventListener('change', ({ target }) => {
      const { value, checked } = target as HTMLInputElement;
      const others = show.filter((view) => view !== value);
      // Each kind of game has a plain view of its own name.
      const list = (checked ? [...others, value] : others).join(', ') || editor.kind;
      editor.change({ text: withSetting(editor.draft.block, 'show', list) });
    });
    editor.watch(() => {
      const game = editor.draft.example ?? editor.draft.tree;
      const views: readonly string[] =
        editor.kind === 'tree' ? TREE_VIEWS : Object.keys(VIEW_NEEDS);
      show = game?.show ?? show;
      for (const box of this.#boxes) {
        box.checked = show.includes(box.value);
        box.parentElement!.hidden = !views.includes(box.value);
      }
      element.inert = !game;
    });
  }

  /** A view that was chosen for an earlier game can still be turned off. */
  offer(fitting: readonly (View | TreeView)[]): void {
    for (const box of this.#boxes) {
      box.disabled = !box.checked && !fitting.includes(box.value as View);
    }
  }
}
