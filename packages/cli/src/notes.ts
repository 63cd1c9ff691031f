import { IssueError, sentences, type ContentError, type Message } from '@payoffwiki/messages';
import type { BlockReading } from '@payoffwiki/notation';
import { noteLines } from './account.ts';
import type { Call, ExitStatus } from './command.ts';
import { isMarkdownFile } from './formats.ts';
import { faultsIn, type Input } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { note } from './print.ts';

const HEADING = /^#{1,6} \S/m;
/** A line that ends like a sentence, and is not a setting, a comment or a row. */
const SENTENCE = /^(?!\w+:|[#|]).*\p{L}[.!?:。！？：][ \t]*$/mu;
const MOST_NAMED = 12;

/** Whether the text is prose with tables in it, and so more than one game. */
export function holdsNotes({ file, text }: Input, { issues }: BlockReading): boolean {
  if (issues[0]?.message.key === 'file.article') return true;
  if (!isMarkdownFile(file) || /^\s*```\w*[\r\n][^`]*```\s*$/.test(text)) return false;
  return HEADING.test(text) || SENTENCE.test(text) || /^[ \t>]*```/m.test(text);
}

export async function importNotesFile(input: Input, call: Call): Promise<ExitStatus> {
  const { text, tables } = await convert(input, call);
  await deliver(text, call, { exactly: true });
  const converted = tables.filter(({ obstacle }) => !obstacle);
  const summary: Message =
    converted.length > 0
      ? { key: 'notes.converted', values: linesOf(converted) }
      : { key: 'notes.unchanged' };
  const left = tables.flatMap(({ line, obstacle }) =>
    obstacle ? { line, reason: sentences({ key: 'notes.left' }, obstacle) } : [],
  );
  note([call.word(summary), ...noteLines(left, input.file, call)].join('\n'));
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

async function convert(input: Input, call: Call) {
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
