import type { Context } from './context.ts';

/** A pause in the typing. */
const PAUSE_MS = 250;

/** Keeps what is shown in step with what is typed. A result for an older text is never shown. */
export class LiveCheck<Result> {
  readonly #element: HTMLElement;
  readonly #context: Context;
  readonly #run: () => Promise<Result | undefined>;
  readonly #show: (result: Result) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #latest: Promise<Result | undefined> | undefined;
  #changes = 0;
  #isComposing = false;

  constructor(
    element: HTMLElement,
    context: Context,
    run: () => Promise<Result | undefined>,
    show: (result: Result) => void,
  ) {
    this.#element = element;
    this.#context = context;
    this.#run = run;
    this.#show = show;
    // Half-typed pinyin is not the text yet, and drawing marks in it could end its composition.
    element.addEventListener('compositionstart', () => {
      this.#isComposing = true;
      this.schedule();
    });
    element.addEventListener('compositionend', () => {
      this.#isComposing = false;
      this.schedule();
    });
  }

  /** Call it at each change. */
  schedule(): void {
    this.#changes++;
    this.#latest = undefined;
    this.#element.dataset['check'] = 'pending';
    clearTimeout(this.#timer);
    if (!this.#isComposing) this.#timer = setTimeout(() => void this.#start(), PAUSE_MS);
  }

  /** The result for the text once it has stopped changing. There is none if the check fails. */
  async result(): Promise<Result | undefined> {
    const changes = this.#changes;
    const result = await this.#start();
    return changes === this.#changes ? result : this.result();
  }

  #start(): Promise<Result | undefined> {
    clearTimeout(this.#timer);
    return (this.#latest ??= this.#check());
  }

  async #check(): Promise<Result | undefined> {
    const { notices, say } = this.#context;
    const changes = this.#changes;
    try {
      const result = await this.#run();
      if (!result || changes !== this.#changes) return undefined;
      notices.clear('check');
      this.#show(result);
      this.#element.dataset['check'] = 'done';
      return result;
    } catch (error) {
      if (changes !== this.#changes) return undefined;
      this.#latest = undefined;
      this.#element.dataset['check'] = 'failed';
      notices.warn('check', say('editor.checkFailed', { cause: (error as Error).message }));
      return undefined;
    }
  }
}
