/** A plugin threw while it drew one of an article's files. */
export class PageFailure extends Error {
  readonly path: string;

  /** Astro's errors say what was wrong, and how to fix it, only in their `hint`. */
  constructor(path: string, cause: Error & { hint?: string }) {
    super([cause.message, cause.hint].filter(Boolean).join('. ').replace(/\s+/g, ' '), { cause });
    this.path = path;
  }
}
