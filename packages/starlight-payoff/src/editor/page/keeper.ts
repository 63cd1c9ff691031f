import { button } from '../../interactive/dom.ts';
import { DraftStore, type DraftKind } from '../drafts/draft-store.ts';
import type { Context } from './context.ts';
import { download } from './hand-over.ts';

/** Keeps the open article's draft, follows other tabs, and says so when it cannot keep it. */
export class Keeper<Draft extends object> {
  readonly #store: DraftStore<Draft>;
  readonly #context: Context;
  readonly #onReplaced: () => void;

  /** `onReplaced` is called when the draft changes other than by `save`. */
  constructor(context: Context, kind: DraftKind<Draft>, onReplaced: () => void) {
    const { locale, article } = context;
    // Sites under one host share its storage.
    const key = `payoff-draft:${locale.base}/${locale.folder}/${article.slug}`;
    this.#store = new DraftStore(key, kind, () => localStorage);
    this.#context = context;
    this.#onReplaced = onReplaced;
    const follow = (): void => {
      if (this.#store.refresh()) onReplaced();
      this.#report();
    };
    addEventListener('storage', follow);
    // A phone freezes a tab in the background, which then misses those events.
    document.addEventListener('visibilitychange', follow);
    addEventListener('beforeunload', (event) => {
      if (this.#store.wouldBeLost) event.preventDefault();
    });
    this.#report();
  }

  get draft(): Draft | undefined {
    return this.#store.draft;
  }

  save(draft: Draft | undefined): void {
    // The field that has just changed cannot be changed again until it has finished.
    if (this.#store.save(draft)) queueMicrotask(this.#onReplaced);
    this.#report();
  }

  discard(): void {
    this.#store.overwrite(undefined);
    this.#onReplaced();
    this.#report();
  }

  #report(): void {
    const { notices, say } = this.#context;
    const store = this.#store;
    if (!store.trouble) return notices.clear('storage');
    const setAside = (): void => {
      download('draft.json', store.stored!);
      store.overwrite(store.draft);
      this.#report();
    };
    notices.warn(
      'storage',
      say(`editor.storage.${store.trouble}`),
      store.trouble === 'unreadable' && button(say('editor.storage.setAside'), setAside),
    );
  }
}
