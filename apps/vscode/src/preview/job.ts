/** One Markdown text to draw. */
export interface Job {
  readonly uri: string;
  /** Absent for a text that is no file, such as a new tab or an old revision. */
  readonly path: string | undefined;
  readonly text: string;
  /** The files that have unsaved changes, by path. */
  readonly unsaved: Readonly<Record<string, string>>;
}

export interface Drawing {
  /** Absent for Markdown that is not ours. */
  readonly html: string | undefined;
  /** The files that were read or looked for. A change to one of them outdates the drawing. */
  readonly inputs: readonly string[];
  readonly milliseconds: number;
}

/**
 * In `html`, this stands on both sides of Markdown that VS Code should draw itself. No text can
 * hold it, since Markdown reads it as U+FFFD.
 */
export const HANDOVER = '\0';
