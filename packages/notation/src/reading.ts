import type { Issue, Message } from '@payoffwiki/messages';
import type { SolveOptions } from '@payoffwiki/solver';
import type { Example } from './example.ts';
import type { Problem } from './problem.ts';
import type { TreeExample } from './tree/example.ts';

/** The formats that hold a table. */
export const GAME_FORMATS = ['payoff', 'json', 'csv', 'tsv', 'nfg', 'latex'] as const;

export type GameFormat = (typeof GAME_FORMATS)[number] | 'efg';

export interface BlockReading {
  /** Absent when the game is a tree or could not be read. A fault in a setting alone leaves it present. */
  readonly example: Example | undefined;
  /** In place of `example`, when the game is a tree. */
  readonly tree?: TreeExample | undefined;
  /** Known even when the rest of the block is wrong. */
  readonly id: string | undefined;
  /** The issues in English, in the order of the text. */
  readonly problems: readonly Problem[];
  /** The errors, in no language yet, with their ranges in the text. */
  readonly issues: readonly Issue[];
  /** Warnings that the text may have been read otherwise than it was meant. */
  readonly notices: readonly Issue[];
  /** In a translation, how the block stands to its source. */
  readonly translates?: Translates | undefined;
  readonly derivation?: Derivation | undefined;
}

export interface Translates {
  /** The index of the source's block. */
  readonly block: number;
  /** The block repeats the table, so a change in the source is a `game-mismatch`. */
  readonly copy: boolean;
  /** Some labels go by position, so reordering the source's moves would mislabel them unnoticed. */
  readonly positional: boolean;
}

export interface ReadOptions {
  /** A language tag. Where the language writes a decimal comma, `58,30` and `1.100` are doubtful. */
  readonly language?: string | undefined;
}

export interface BlockOptions extends ReadOptions, SolveOptions {
  /** For a translation, the readings of the source's blocks. */
  readonly source?: readonly BlockReading[] | undefined;
  /** Finds the game for `from: ./other.md#id`, or says why it cannot. Without it, that is an error. */
  readonly borrow?: ((address: string) => Loan | Refusal) | undefined;
  /** Reads only the block with this id and those that it comes from. The others get no game. */
  readonly only?: string | undefined;
}

export interface Refusal {
  readonly fault: Message;
  /** The id that was probably meant, where the article has none like the one after the `#`. */
  readonly nearestId?: string | undefined;
}

/** The game of a block in another article, labelled for the page that asked. */
export interface Loan extends Pick<BlockReading, 'example' | 'tree'> {
  /** The same for every address of that block. */
  readonly place: string;
}

export interface GameOptions extends ReadOptions {
  /** Without one, the format is recognised from the text. */
  readonly format?: GameFormat | undefined;
}

export interface Written {
  readonly text: string;
  /** What the format could not hold, and what was written in its place. */
  readonly reasons: readonly Message[];
}

export interface WrittenGame extends Written {
  /** The reasons in English. */
  readonly notices: readonly string[];
}

/** What a block with `from` kept of the other block's game, so that a translation can follow it. */
export interface Derivation {
  /** The index of the other block, or -1 if it stands in another article. */
  readonly block: number;
  /** That block of another article, and its address as it was typed. */
  readonly loan?: (Loan & { readonly address: string }) | undefined;
  /** The other block's game is a tree, and the indices are those of this strategic form of it. */
  readonly form?: 'full' | 'reduced' | undefined;
  /** For each player here, that player's index there. */
  readonly players: readonly number[];
  /** For each move here, its index there. */
  readonly moves: readonly (readonly number[])[];
}
