import { offerExercises } from '../../exercise/offer.ts';
import { replaceContent } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import type { Editor } from '../editor.ts';
import type { Result } from '../job.ts';
import { Solver } from '../solver.ts';
import { showsSolution } from './views.ts';

/** Milliseconds: the pause in typing before a solve, and how long one runs before it says so. */
const PAUSE = 120;
const QUIET = 400;

type State = 'waiting' | 'solving' | 'solved' | 'cancelled' | 'failed' | 'unread';

/** Keeps the solution in step with the text. An answer to an earlier game is dimmed, or cleared. */
export class Results {
  readonly #editor: Editor;
  readonly #solver = new Solver();
  readonly #output: HTMLElement;
  #state: State = 'waiting';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editor: Editor, onResult: (result: Result) => void) {
    this.#editor = editor;
    this.#output = editor.part('output');
    this.#solver.onFailure = () => this.#enter('failed');
    this.#solver.onResult = (result) => {
      if (editor.dropStale(result.issues)) return;
      this.#output.innerHTML = result.html;
      offerExercises(this.#output);
      onResult(result);
      this.#enter('solved');
    };
    editor.onPress('stop', () => {
      this.#solver.stop();
      if (this.#state === 'solving') this.#enter('cancelled');
      else this.#solve('solving');
    });
    editor.watch(() => {
      this.#solver.cancel();
      if (!editor.draft.example && !editor.draft.tree) return this.#enter('unread');
      this.#enter('waiting');
      this.#timer = setTimeout(() => this.#solve('waiting'), PAUSE);
    });
  }

  #solve(state: State): void {
    const { draft, words } = this.#editor;
    this.#enter(state);
    this.#solver.solve({ text: draft.text, format: draft.format, language: draft.language, words });
    this.#timer = setTimeout(() => this.#enter('solving'), QUIET);
  }

  #enter(state: State): void {
    const { draft, wording } = this.#editor;
    clearTimeout(this.#timer);
    this.#state = state;
    this.#editor.part('solution').dataset['state'] = state;
    const isHalted = state === 'cancelled' || state === 'failed';
    if (isHalted) this.#output.replaceChildren();
    this.#output.inert = state !== 'solved';
    const isUnsaid =
      state === 'waiting' || (state === 'solved' && !showsSolution(draft.example ?? draft.tree));
    replaceContent(
      this.#editor.part('progress'),
      !isUnsaid && said(wording, `playground.${state}`),
    );
    const stop = this.#editor.part('stop');
    stop.replaceChildren(said(wording, isHalted ? 'playground.retry' : 'playground.cancel'));
    stop.hidden = !isHalted && state !== 'solving';
  }
}
