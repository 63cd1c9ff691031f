import type { importNotes } from '@payoffwiki/authoring/internal';
import { IssueError, sentences, type ContentError, type Message } from '@payoffwiki/messages';
import type { BlockReading } from '@payoffwiki/notation';
import { noteLines } from './account.ts';
import type { Call, ExitStatus } from './command.ts';
import { isMarkdownFile } from './formats.ts';
import { faultsIn, type Input } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { note } from './print.ts';

type Notes = ReturnType<typeof importNotes>;

const HEADING = /^#{1,6} \S/m;
/** A line that ends like a sentence, and is not a setting, a comment or a row. */
const SENTENCE = /^(?!\w+:|[#|]).*\p{L}[.!?:。！？：][ \t]*$/mu;
/** A line of a block, such as `payoffs: costs`, which would be lost outside it. */
const SETTING = /^(?:[a-z]+:[ \t]*\S|expect |ask |when )/m;
const MOST_NAMED = 12;

/** Whether the text is prose with tables in it, and so more than one game. */
export function holdsNotes({ file, text }: Input, { issues }: BlockReading): boolean {
  if (issues[0]?.message.key === 'file.article') return true;
  if (!isMarkdownFile(file) || /^\s*```\w*[\r\n][^`]*```\s*$/.test(text)) return false;
  return HEADING.test(text) || SENTENCE.test(text) || /^[ \t>]*```/m.test(text);
}

/** The notes with their tables as blocks, or nothing if the text is better taken as one game. */
export async function notesIn(
  input: Input,
  reading: BlockReading,
  call: Call,
): Promise<Notes | undefined> {
  if (input.kind || !holdsNotes(input, reading)) return undefined;
  if (reading.issues.length > 0) return convert(input, call);
  if (SETTING.test(input.text) && !input.text.startsWith('---')) return undefined;
  const notes = await convert(input, call);
  return notes.tables.some(({ obstacle }) => !obstacle) ? notes : undefined;
}

export async function deliverNotes(
  { text, tables }: Notes,
  file: string,
  call: Call,
): Promise<ExitStatus> {
  await deliver(text, call, { exactly: true });
  const converted = tables.filter(({ obstacle }) => !obstacle);
  const summary: Message =
    converted.length > 0
      ? { key: 'notes.converted', values: linesOf(converted) }
      : { key: 'notes.unchanged' };
  const left = tables.flatMap(({ line, obstacle }) =>
    obstacle ? { line, reason: sentences({ key: 'notes.left' }, obstacle) } : [],
  );
  note([call.word(summary), ...noteLines(left, file, call)].join('\n'));
  return 0;
}

/** The error for a command that takes one game. It says where the tables are. */
export async function notesAreNoGame(input: Input, call: Call): Promise<ContentError> {
  const { tables } = await convert(input, call);
  const games = tables.filter(({ obstacle }) => !obstacle);
  const named = games.length > 0 ? games : tables;
  const ofGames = games.length === 1 ? 'notes.oneTable' : 'notes.manyTables';
  const message: Message =
    named.length > 0
      ? { key: games.length > 0 ? ofGames : 'notes.otherTables', values: linesOf(named) }
      : { key: 'notes.noTable' };
  const { start, end } = named[0] ?? { start: 0, end: 0 };
  return faultsIn(input, [{ rule: 'bad-block', message, start, end }]);
}

async function convert(input: Input, call: Call): Promise<Notes> {
  const { importNotes } = await import('@payoffwiki/authoring/internal');
  try {
    return importNotes(input.text, fileLanguageOf(call));
  } catch (error) {
    throw error instanceof IssueError ? faultsIn(input, [error.issue]) : error;
  }
}

function linesOf(tables: readonly { readonly line: number }[]) {
  const first = tables.slice(0, MOST_NAMED).map(({ line }) => line);
  const lines =
    tables.length > MOST_NAMED
      ? ({ join: 'commas', items: [...first, '…'] } as const)
      : ({ join: 'and', items: first } as const);
  return { count: tables.length, lines };
}
