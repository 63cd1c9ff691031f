import type { Message } from '@payoffwiki/messages';

/** A file to write. Its name is a path from the output folder. */
export interface OutFile {
  readonly name: string;
  readonly content: string | Uint8Array;
  /** One of the author's own files, such as an image. */
  readonly isCopy?: boolean;
}

/** Something that the output lacks, and that its maker should know. */
export interface Note {
  readonly file: string;
  readonly line: number;
  readonly reason: Message;
}

export interface Handouts {
  /** The pages come first. */
  readonly files: readonly OutFile[];
  readonly notes: readonly Note[];
  /** The articles that were read, and the others of their wikis. No output may replace one. */
  readonly inputs: readonly string[];
}

export type Report = (reason: Message, line: number | undefined) => void;
