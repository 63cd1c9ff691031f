/** Browsers keep drafts for years. A later format gets the next number, and must still read this one. */
const VERSION = 1;

export interface DraftKind<Draft> {
  readonly name: string;
  isDraft(data: Record<string, unknown>): boolean;
  /** Joins what two tabs made of the same draft. No draft at all is `undefined`. */
  merge(
    common: Draft | undefined,
    mine: Draft | undefined,
    theirs: Draft | undefined,
  ): Draft | undefined;
}

/** `unreadable` is a stored draft of some other format, which is never overwritten. */
export type Trouble = 'blocked' | 'full' | 'unreadable';

type Storage = Pick<typeof localStorage, 'getItem' | 'setItem' | 'removeItem'>;

/** One article's draft in the browser's storage, which other tabs may write too. */
export class DraftStore<Draft extends object> {
  draft: Draft | undefined;
  trouble: Trouble | undefined;
  /** What the storage held when this tab last looked. */
  stored: string | null = null;
  #isUnsaved = false;
  readonly #key: string;
  readonly #kind: DraftKind<Draft>;
  /** A function, because a browser that blocks storage throws when it is so much as named. */
  readonly #storage: () => Storage;

  constructor(key: string, kind: DraftKind<Draft>, storage: () => Storage) {
    this.#key = key;
    this.#kind = kind;
    this.#storage = storage;
    this.refresh();
  }

  get wouldBeLost(): boolean {
    return this.#isUnsaved && this.draft !== undefined;
  }

  /** Takes in what another tab has stored, and tells whether there was anything. */
  refresh(): boolean {
    let stored: string | null;
    try {
      stored = this.#storage().getItem(this.#key);
    } catch {
      this.trouble = 'blocked';
      return false;
    }
    if (stored === this.stored) return false;
    const [common, theirs] = [this.#read(this.stored), this.#read(stored)];
    this.stored = stored;
    if (stored !== null && !theirs) {
      this.trouble = 'unreadable';
      this.#isUnsaved = true;
      return false;
    }
    if (this.trouble === 'unreadable') this.trouble = undefined;
    this.draft = this.#isUnsaved ? this.#kind.merge(common, this.draft, theirs) : theirs;
    return true;
  }

  /** Tells whether another tab's work was joined with it. */
  save(draft: Draft | undefined): boolean {
    this.draft = draft;
    this.#isUnsaved = true;
    const isJoined = this.refresh();
    if (this.trouble !== 'unreadable') this.#write();
    return isJoined;
  }

  /** Replaces whatever is stored, even a draft that cannot be read. */
  overwrite(draft: Draft | undefined): void {
    this.draft = draft;
    this.#write();
  }

  #write(): void {
    const text =
      this.draft && JSON.stringify({ version: VERSION, kind: this.#kind.name, ...this.draft });
    try {
      if (text) this.#storage().setItem(this.#key, text);
      else this.#storage().removeItem(this.#key);
    } catch (error) {
      this.trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
      return;
    }
    this.stored = text ?? null;
    this.trouble = undefined;
    this.#isUnsaved = false;
  }

  #read(text: string | null): Draft | undefined {
    try {
      const { version, kind, ...data } = JSON.parse(text ?? '{}') as Record<string, unknown>;
      const isOurs = version === VERSION && kind === this.#kind.name && this.#kind.isDraft(data);
      return isOurs ? (data as Draft) : undefined;
    } catch {
      return undefined;
    }
  }
}
