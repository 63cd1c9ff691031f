import type { Message } from '@payoffwiki/messages';
import type { Example } from '@payoffwiki/notation';
import type { BlockContent, FootnoteDefinition, Link } from 'mdast';
import type { Account } from '../account.ts';
import type { Extension } from '../syntax/nodes.ts';

export interface ReadOptions {
  /** The page's language tag. The default is `en`. */
  readonly language?: string | undefined;
  /** What a page's name is appended to in a link. The default is the language's Wikipedia. */
  readonly wiki?: string | undefined;
  /** The address of a page that has been moved already, if this one has. */
  readonly localLink?: ((page: string) => string | undefined) | undefined;
  /** Why a formula cannot be typeset, if it cannot. Such a formula is kept as code. */
  readonly checkTex?: ((tex: string, display: boolean) => string | Message | undefined) | undefined;
}

export interface FoundGame {
  readonly line: number;
  readonly example: Example;
}

/** A line of prose as plain text, with `$…$` around formulas. */
export interface Prose {
  readonly line: number;
  readonly text: string;
  readonly gamesAbove: number;
}

export interface Footnote {
  readonly definition: FootnoteDefinition;
  readonly line: number;
  /** The name that the wiki gave it. */
  readonly name: string | undefined;
  cited: boolean;
}

/** What a translation takes from the page that it translates. */
export interface Source {
  readonly language: string;
  /** Removes and returns the game that the table at this line translates. */
  readonly takeGame: (line: number) => Example | undefined;
  readonly footnotes: ReadonlyMap<string, Footnote>;
  readonly anchors: ReadonlySet<string>;
  readonly ids: ReadonlySet<string>;
}

/** All that is gathered while one page is read. */
export class Page {
  title: string | undefined;
  description: string | undefined;
  /** Blocks met within a line, which follow the block that holds the line. */
  readonly pending: BlockContent[] = [];
  /** Tags met within a line that hold blocks, such as `<pre>`. They follow that block too. */
  readonly deferred: Extension[] = [];
  readonly games: FoundGame[] = [];
  readonly ids: Set<string> = new Set();
  readonly prose: Prose[] = [];
  readonly footnotes: Map<string, Footnote> = new Map();
  readonly anchors: Set<string> = new Set();
  readonly sectionLinks: {
    readonly link: Link;
    readonly line: number;
    readonly section: string;
  }[] = [];
  cells = 0;
  /** How deep the reading is, in markup within markup. */
  depth = 0;
  readonly language: string;
  readonly options: ReadOptions;
  readonly account: Account;
  readonly source: Source | undefined;

  constructor(options: ReadOptions, account: Account, source?: Source) {
    this.language = options.language ?? 'en';
    this.options = options;
    this.account = account;
    this.source = source;
  }
}
