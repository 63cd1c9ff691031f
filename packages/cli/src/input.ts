import { closeSync, openSync, readSync } from 'node:fs';
import { extname } from 'node:path';
import { aboutFile, ContentError, inFile, type Issue } from '@payoffwiki/messages';
import type { Example, GameFormat, Problem } from '@payoffwiki/notation';
import { decodeTextSync as decodeText, LIMITS, readGame } from '@payoffwiki/notation/internal';
import { UsageError } from './command.ts';
import { whenReady } from './print.ts';

/** A file named on the command line, or standard input for `-`. */
export interface Input {
  /** As messages show it. */
  readonly file: string;
  readonly text: string;
}

const FORMAT_BY_EXTENSION = new Map<string, GameFormat>([
  ['.payoff', 'payoff'],
  ['.json', 'json'],
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.nfg', 'nfg'],
  ['.tex', 'latex'],
]);

export function gameFormatOf(path: string): GameFormat | undefined {
  return FORMAT_BY_EXTENSION.get(extname(path).toLowerCase());
}

export function readInput(path: string): Input {
  const file = path === '-' ? '<stdin>' : path;
  const bytes = readAtMost(path, LIMITS.fileBytes);
  if (bytes) return { file, text: decodeText(bytes) };
  throw new ContentError([aboutFile(file, 'too-large', { key: 'input.tooLarge' })]);
}

/** The game in the input. Any fault in it ends the command. */
export function gameIn({ file, text }: Input, language: string | undefined): Example {
  if (
    /\.mdx?$/i.test(file) &&
    /^[\s>]*```payoff/m.test(text) &&
    !/^\s*```payoff[^`]*```\s*$/.test(text)
  ) {
    throw new UsageError({ key: 'input.isArticle', values: { file } });
  }
  const { example, issues } = readGame(text, { format: gameFormatOf(file), language });
  if (example && issues.length === 0) return example;
  throw faultsIn({ file, text }, issues);
}

export function faultsIn({ file, text }: Input, issues: readonly Issue[]): ContentError {
  return new ContentError(inFile(issues, file, text));
}

export function contentError(
  file: string,
  problems: readonly (Omit<Problem, 'rule'> & { rule: string })[],
): Error {
  const diagnostics = problems.map((problem) => ({ ...problem, file, severity: 'error' }));
  return Object.assign(new Error(file), { name: 'ContentError', diagnostics });
}

const CHUNK_BYTES = 1 << 16;

/** Reads no further than the limit, so that an endless pipe ends too. */
function readAtMost(path: string, limit: number): Buffer | undefined {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  const [chunks, buffer]: [Buffer[], Buffer] = [[], Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    for (let size = 0; size <= limit;) {
      const length = readSome(descriptor, buffer);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      size += length;
    }
    return undefined;
  } catch (error) {
    throw Object.assign(error as Error, { path });
  } finally {
    if (path !== '-') closeSync(descriptor);
  }
}

function readSome(descriptor: number, buffer: Buffer): number {
  try {
    return whenReady(() => readSync(descriptor, buffer));
  } catch (error) {
    // That is how Windows ends a pipe.
    if ((error as NodeJS.ErrnoException).code === 'EOF') return 0;
    throw error;
  }
}
