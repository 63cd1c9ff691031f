import { sentences, type ContentError, type Message } from '@payoffwiki/messages';
import { readGame, type AnyExample, type BlockReading, type Example } from '@payoffwiki/notation';
import { UsageError, type Call } from './command.ts';
import { catalogFormatOf, gameFormatOf, isMarkdownFile, isWikitext } from './formats.ts';
import { faultsIn, showNotices, type Input } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { holdsNotes, notesAreNoGame } from './notes.ts';

export function readingOf({ file, text }: Input, call: Call): BlockReading {
  return readGame(text, { format: gameFormatOf(file), language: fileLanguageOf(call) });
}

/** The table in the input, for a command that takes no tree. */
export async function gameIn(input: Input, call: Call): Promise<Example> {
  const example = await anyGameIn(input, call);
  if (!('tree' in example)) return example;
  throw new UsageError({ key: 'efg.needsTable', values: { file: input.file } });
}

/** The game in the input, after any notices about it. A fault in it ends the command. */
export async function anyGameIn(
  input: Input,
  call: Call,
  reading: BlockReading = readingOf(input, call),
): Promise<AnyExample> {
  const { file, text } = input;
  if (isArticle(input)) throw new UsageError({ key: 'input.isArticle', values: { file } });
  const { issues, notices } = reading;
  const example = reading.example ?? reading.tree;
  if (example && issues.length === 0) {
    showNotices(input, notices, call);
    return example;
  }
  if (catalogFormatOf(file, text)) throw notAGame(input, { key: 'kind.catalog' });
  if (input.kind) throw faultsIn(input, issues);
  if (isWikitext(file, text)) throw notAGame(input, { key: 'kind.wikiPage' });
  throw holdsNotes(input, reading) ? await notesAreNoGame(input, call) : faultsIn(input, issues);
}

function notAGame(input: Input, kind: Message): ContentError {
  const message = sentences(kind, { key: 'kind.needsGame' }, { key: 'kind.importFirst' });
  return faultsIn(input, [{ rule: 'bad-block', message, start: 0, end: 0 }]);
}

/** It holds a `payoff` block, and more than that. */
function isArticle({ file, text }: Input): boolean {
  const isOneBlock = /^\s*```payoff[^`]*```\s*$/.test(text);
  return isMarkdownFile(file) && /^[ \t>]*```payoff/m.test(text) && !isOneBlock;
}
