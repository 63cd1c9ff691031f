import { createReadStream } from 'node:fs';
import { aboutFile, ContentError, inFile, type Issue } from '@payoffwiki/messages';
import { decodeText, LIMITS } from '@payoffwiki/notation/internal';
import type { Call } from './command.ts';
import { formatIssue, note } from './print.ts';

/** A file named on the command line, or standard input for `-`. */
export interface RawInput {
  /** As messages show it. */
  readonly file: string;
  readonly bytes: Uint8Array;
}

export interface Input {
  readonly file: string;
  readonly text: string;
}

export async function readInput(path: string, call: Call): Promise<Input> {
  return decodeInput(await readRawInput(path), call);
}

/** Reads no further than the limit, so that an endless pipe ends too. */
export async function readRawInput(path: string): Promise<RawInput> {
  const file = path === '-' ? '<stdin>' : path;
  const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.fileBytes) break;
    }
  } catch (error) {
    // An error in reading, unlike one in opening, does not name the file.
    throw Object.assign(error as Error, { path: file });
  }
  if (size <= LIMITS.fileBytes) return { file, bytes: Buffer.concat(chunks) };
  throw new ContentError([aboutFile(file, 'too-large', { key: 'input.tooLarge' })]);
}

/** Takes the encoding from `--encoding`, or guesses it and says so. */
export async function decodeInput({ file, bytes }: RawInput, call: Call): Promise<Input> {
  const { text, notices } = await decodeText(bytes, call.value('encoding'));
  showNotices({ file, text }, notices, call);
  return { file, text };
}

export function showNotices({ file, text }: Input, notices: readonly Issue[], call: Call): void {
  for (const notice of inFile(notices, file, text))
    note(`${formatIssue(notice, call.language)}\n\n`);
}

export function faultsIn({ file, text }: Input, issues: readonly Issue[]): ContentError {
  return new ContentError(inFile(issues, file, text));
}
