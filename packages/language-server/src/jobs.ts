// What the server and its threads say to each other. All of it is plain data.
import type * as lsp from 'vscode-languageserver';

export interface ThreadOptions {
  readonly budget: number | undefined;
  /** The budget is small, so a search that uses it up is still open, and not too large. */
  readonly isQuick: boolean;
  readonly language: string;
  readonly takesMarkdown: boolean;
}

export interface OpenText {
  readonly uri: string;
  readonly languageId: string;
  readonly text: string;
}

export interface Checked {
  /** By URI. It has every file of the article, also those with no diagnostics. */
  readonly files: ReadonlyMap<string, lsp.Diagnostic[]>;
  /** False while links are still unchecked. Asking again checks more of them. */
  readonly isComplete: boolean;
  /** A quick thread left some claim or game unsolved. */
  readonly isSolving: boolean;
}

export interface Fix {
  readonly kind: 'correct' | 'accept' | 'silence';
  readonly title: string;
  readonly edits: lsp.TextEdit[];
  readonly diagnostic: lsp.Diagnostic | undefined;
  readonly isCertain: boolean;
  readonly record: { readonly path: string; readonly text: string } | undefined;
}

/** Each job is about one open text. */
export interface Jobs {
  check(): Checked;
  complete(at: lsp.Position): lsp.CompletionItem[];
  hover(at: lsp.Position): lsp.Hover | undefined;
  define(at: lsp.Position): lsp.Location | undefined;
  fixes(within: lsp.Range): Fix[];
  format(): lsp.TextEdit[];
}

export type Job = {
  [Name in keyof Jobs]: { readonly name: Name; readonly input: Parameters<Jobs[Name]>[0] };
}[keyof Jobs];

/** It holds all that the job needs, so a new thread can take over from one that was ended. */
export interface Request {
  readonly job: Job;
  readonly uri: string;
  readonly texts: readonly OpenText[];
  /** Whether to look for changes on the disk first. */
  readonly rereads: boolean;
}

export type Reply = { readonly result: unknown } | { readonly failure: string };
