import { createReadStream } from 'node:fs';
import { aboutFile, ContentError, inFile, type Issue, type Message } from '@payoffwiki/messages';
import { decodeText, LIMITS } from '@payoffwiki/notation/internal';
import type { Call } from './command.ts';
import { catalogFormatOf, foreignKind } from './formats.ts';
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
  /** Says what the file is, if it is a workbook, a PDF, XML or the like. */
  readonly kind: Message | undefined;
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
  const { text, notices, kind } = await decodeText(bytes, call.value('encoding'));
  const input = { file, text, kind: foreignKind(text, kind) };
  // A file of the wrong kind gets one message, which says so.
  if (!input.kind && !catalogFormatOf(file, text)) showNotices(input, notices, call);
  return input;
}

export function showNotices({ file, text }: Input, notices: readonly Issue[], call: Call): void {
  for (const notice of inFile(notices, file, text))
    note(`${formatIssue(notice, call.language)}\n\n`);
}

export function faultsIn({ file, text }: Input, issues: readonly Issue[]): ContentError {
  return new ContentError(inFile(issues, file, text));
}
