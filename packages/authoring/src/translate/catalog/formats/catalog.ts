import { IssueError, type Message, type Range } from '@payoffwiki/messages';

/** One pair, as a translation tool sees it. Its texts are Markdown. */
export interface Unit {
  readonly id: string;
  readonly source: string;
  /** Empty when there is no translation. */
  readonly target: string;
  /** The target needs review. */
  readonly fuzzy: boolean;
  /** The source that the target was translated from, if it has changed since. */
  readonly previous?: string | undefined;
  readonly note?: string | undefined;
}

/** An article for a translation tool: what PO and XLIFF have in common. */
export interface Catalog {
  readonly name: string;
  readonly sourceLanguage: string | undefined;
  readonly language: string | undefined;
  /** What it takes to put the article together again, in base64. */
  readonly skeleton: string | undefined;
  readonly units: readonly Unit[];
}

export type Format = 'po' | 'xliff';

export function badCatalog(message: Message, { start, end }: Range): IssueError {
  return new IssueError({ rule: 'bad-catalog', message, start, end });
}

export function inLines(base64: string): string[] {
  return base64.match(/.{1,72}/g) ?? [];
}
