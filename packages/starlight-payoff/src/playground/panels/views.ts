import { TABLE_VIEWS } from '@payoffwiki/claims';
import { TREE_VIEWS, type AnyExample, type TreeView, type View } from '@payoffwiki/notation';
import { withSetting } from '../draft.ts';
import type { Editor } from '../editor.ts';

/** `cases` is the solution of a game with free letters. */
const SOLUTIONS = ['solution', 'cases'];

export function showsSolution(game: AnyExample | undefined): boolean {
  return game?.show.some((view) => SOLUTIONS.includes(view)) ?? false;
}

/** A box for each view of the game's kind, in step with the block's `show` setting. */
export class Views {
  readonly #boxes: HTMLInputElement[];
  /** Offers the solution while no view shows it. */
  readonly #solve: HTMLButtonElement;

  constructor(editor: Editor) {
    const element = editor.part('views');
    let show: readonly string[] = [];
    const choose = (views: readonly string[]) => {
      // Each kind of game has a plain view of its own name.
      editor.edit({
        text: withSetting(editor.draft.block, 'show', views.join(', ') || editor.kind),
      });
    };
    this.#boxes = [...element.querySelectorAll('input')];
    this.#solve = editor.part('solve');
    element.addEventListener('change', ({ target }) => {
      const { value, checked } = target as HTMLInputElement;
      const others = show.filter((view) => view !== value);
      choose(checked ? [...others, value] : others);
    });
    this.#solve.addEventListener('click', () => {
      element.closest('details')!.querySelector('summary')!.focus();
      choose([...show, this.#solve.value]);
    });
    editor.watch(() => {
      const game = editor.draft.example ?? editor.draft.tree;
      const views: readonly string[] = editor.kind === 'tree' ? TREE_VIEWS : TABLE_VIEWS;
      show = game?.show ?? show;
      for (const box of this.#boxes) {
        box.checked = show.includes(box.value);
        box.parentElement!.hidden = !views.includes(box.value);
      }
      element.inert = !game;
      if (!game || showsSolution(game)) this.#solve.hidden = true;
    });
  }

  /** A view that was chosen for an earlier game can still be turned off. */
  offer(fitting: readonly (View | TreeView)[]): void {
    for (const box of this.#boxes) {
      box.disabled = !box.checked && !fitting.includes(box.value as View);
    }
    const boxes = this.#boxes.filter(({ value }) => SOLUTIONS.includes(value));
    const offered = boxes.find(({ disabled, checked }) => !disabled && !checked);
    this.#solve.hidden = !offered || boxes.some(({ checked }) => checked);
    this.#solve.value = offered?.value ?? '';
  }
}
