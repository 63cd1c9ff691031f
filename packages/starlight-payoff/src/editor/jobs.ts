import type { Worksheet } from '@payoffwiki/authoring/internal';
import type { Edit, Range, Severity } from '@payoffwiki/messages';
import type { PublishedArticle, PublishedWiki, Texts } from './published.ts';

// What the page and its worker say to each other.

export type Row = Worksheet['rows'][number];
export type Answers = Parameters<Worksheet['fill']>[0];
export type Answer = NonNullable<ReturnType<Answers['get']>>;

/** What the page's own markup says of the site and of the reader's language. */
export interface Locale {
  /** With no final slash. */
  readonly base: string;
  readonly folder: string;
  readonly tag: string;
  readonly messageLanguage: string;
  readonly gameStrings: Readonly<Record<string, string>>;
  /** The usual title of each kind of aside. */
  readonly asides: Readonly<Record<string, string>>;
}

export interface Setup {
  readonly locale: Locale;
  readonly wiki: PublishedWiki;
  readonly article: PublishedArticle;
  readonly texts: Texts;
}

/** An issue in words. Its offsets are in the text of the field that shows it. */
export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly range?: Range | undefined;
  /** Where it is, if no field shows it: `es/dominance.md:12`. */
  readonly place?: string;
  readonly fixes: readonly { readonly title: string; readonly edits: readonly Edit[] }[];
}

export interface ChangedFile {
  /** Its path in the content folder. */
  readonly name: string;
  /** Absent for a new file. */
  readonly before: string | undefined;
  readonly after: string;
}

export interface RowReport extends Omit<
  ReturnType<Worksheet['fill']>['outcomes'][number],
  'range'
> {
  readonly findings: readonly Finding[];
}

export interface Jobs {
  /** Checks a source, with `\n` for line ends and no byte-order mark. */
  source(text: string): { findings: Finding[]; html: string };
  /** A translation that cannot be worked on has no rows, and its findings say why. */
  rows(nothing: undefined): { rows: readonly Row[]; findings: Finding[] };
  translation(input: { answers: Answers; wantsPreview: boolean }): {
    rows: RowReport[];
    /** Those that belong to no row. */
    findings: Finding[];
    files: ChangedFile[];
    html: string | undefined;
  };
}

export type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
export type Output<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;

export type Request = { readonly setup: Setup } | { readonly name: keyof Jobs; input: unknown };
export type Reply = 'ready' | { readonly output: unknown } | { readonly failure: string };
