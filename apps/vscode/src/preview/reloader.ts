/** How long a preview may take to load, and the pause in the typing that a repeat waits for. */
const LOADING_MS = 3000;

/**
 * A preview that is still loading can lose a reload, or the update that follows an edit, and VS Code
 * does not say so. So either of them is followed by one more reload, once all is quiet.
 */
export class Reloader {
  readonly #refresh: () => void;
  #lastReload = -Infinity;
  #repeat: NodeJS.Timeout | undefined;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  reload(): void {
    this.#reloadOnce();
    this.#repeatLater();
  }

  /** Tells that VS Code was given the page for a new text. */
  edited(): void {
    if (this.#repeat || performance.now() - this.#lastReload < LOADING_MS) this.#repeatLater();
  }

  dispose(): void {
    clearTimeout(this.#repeat);
  }

  #reloadOnce(): void {
    this.#lastReload = performance.now();
    this.#refresh();
  }

  #repeatLater(): void {
    clearTimeout(this.#repeat);
    this.#repeat = setTimeout(() => {
      this.#repeat = undefined;
      this.#reloadOnce();
    }, LOADING_MS);
  }
}
