import type { Dialect } from './block/draft.ts';
import { readPage } from './block/read-blocks.ts';
import { Fault, Faults } from './faults.ts';
import { readJson } from './formats/read-json.ts';
import { readNfg } from './formats/read-nfg.ts';
import { LIMITS } from './limits.ts';
import type { BlockReading, GameFormat, GameOptions } from './reading.ts';

/** Reads the game in one file. It never throws on bad text: the faults are in `problems`. */
export function readGame(pasted: string, { format, language }: GameOptions = {}): BlockReading {
  const text = withoutFence(pasted);
  const faults = new Faults(text);
  const read = faults.attempt(() => readerFor(text, format));
  if (read === 'table') return readPage([text], { language }, dialectOf(text, format))[0]!;
  const example = read && faults.attempt(() => read(faults));
  return {
    example: faults.count > 0 ? undefined : example,
    id: undefined,
    problems: faults.problems(),
    issues: faults.issues(),
    notices: faults.notices,
  };
}

/** Blocks, spreadsheets, LaTeX and bare arrays are all tables, and share one reader. */
function readerFor(text: string, format: GameFormat | undefined) {
  if (text.length > LIMITS.fileBytes)
    throw new Fault(0, 'This file is past the limit of 50 MB.', 'too-large');
  const start = text.slice(0, 4000).trimStart();
  if (start.includes('\0') || start.startsWith('%PDF')) {
    throw new Fault(0, 'This is not a text file. If it is a spreadsheet, save it as CSV.');
  }
  if (format === 'nfg' || /^[NE]FG\s+\d\s+[RD]\b/.test(start)) return readNfg;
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
