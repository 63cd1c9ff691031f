import type { Dialect } from './block/draft.ts';
import { readPage } from './block/read-blocks.ts';
import { Faults, type Fault } from './faults.ts';
import { articleInPlaceOfGame, otherKindOfText, unreadableFile } from './file-kind.ts';
import { readEfg } from './formats/read-efg.ts';
import { readJson } from './formats/read-json.ts';
import { readNfg } from './formats/read-nfg.ts';
import { withProblems } from './problem.ts';
import type { BlockReading, GameFormat, GameOptions } from './reading.ts';

/** Reads the game in one file. It never throws on bad text: the faults are in `problems`. */
export function readGame(pasted: string, options: GameOptions = {}): BlockReading {
  const text = withoutFence(pasted);
  const unreadable = unreadableFile(text);
  if (unreadable) return refused(text, unreadable);
  const reading = readText(text, options);
  if (reading.issues.length === 0) return reading;
  const wrongKind = otherKindOfText(text) ?? articleInPlaceOfGame(text);
  return wrongKind ? refused(text, wrongKind) : reading;
}

function refused(text: string, { issue }: Fault): BlockReading {
  return withProblems(text, { example: undefined, id: undefined, issues: [issue], notices: [] });
}

function readText(text: string, { format, language }: GameOptions): BlockReading {
  const read = readerFor(text, format);
  if (read === 'table') return readPage([text], { language }, dialectOf(text, format))[0]!;
  const faults = new Faults(text);
  const found = faults.attempt(() => read(faults));
  const game = faults.count > 0 ? undefined : found;
  return withProblems(text, {
    ...(game && 'tree' in game ? { example: undefined, tree: game } : { example: game }),
    id: undefined,
    issues: faults.issues(),
    notices: faults.notices,
  });
}

/** Blocks, spreadsheets, HTML, LaTeX and bare arrays are all tables, and share one reader. */
function readerFor(text: string, format: GameFormat | undefined) {
  const start = text.slice(0, 4000).trimStart();
  const gambit = /^([NE]FG)\s+\d\s+[RD]\b/.exec(start)?.[1]?.toLowerCase() ?? format;
  if (gambit === 'nfg') return readNfg;
  if (gambit === 'efg') return readEfg;
  return /^\{\s*["'}]/.test(start) || (format === 'json' && !start.startsWith('['))
    ? readJson
    : 'table';
}

function dialectOf(text: string, format: GameFormat | undefined): Dialect {
  if (format === 'csv' || format === 'tsv') return 'csv';
  return format === 'latex' || /^\\documentclass/m.test(text) ? 'latex' : 'block';
}

/** Blanks the Markdown fence around a whole file, so that every place in it stays where it was. */
function withoutFence(text: string): string {
  const opening = /^\s*```[a-z]{0,9}(?=[\r\n])/.exec(text)?.[0];
  const end = opening ? text.indexOf('```', opening.length) : -1;
  if (!opening || text.slice(end).trim() !== '```') return text;
  return opening.replace(/\S/g, ' ') + text.slice(opening.length, end);
}
