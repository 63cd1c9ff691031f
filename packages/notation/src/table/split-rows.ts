import { Fault } from '../faults.ts';
import { matched, within } from '../text/span.ts';
import { splitOutside } from '../text/split.ts';
import { csvRows } from './csv.ts';
import { isRule, PIPE, pipeRows } from './pipes.ts';
import { holdsNoNumber, looksNumeric, type Line, type Row } from './row.ts';
import { framedRows } from './spaced-frame.ts';
import { spacedRows, splitAtSpaces } from './spaces.ts';

export type Separator = '|' | '\t' | ' ' | ',' | ';';

const SAMPLE_LINES = 12;
const SAMPLE_LENGTH = 4000;

/** Pipes, else tabs, else spaces; rows with only commas or semicolons are separated values. */
export function separatorOf(lines: readonly Line[], csv: boolean, decimal?: string): Separator {
  const sample = lines.slice(-SAMPLE_LINES).map(({ text, at }) => {
    return { text: text.slice(0, SAMPLE_LENGTH).replace(/(?<=^|[\s,;])(?:"[^"]*")+/g, '"x"'), at };
  });
  const any = (pattern: RegExp) => sample.some(({ text }) => pattern.test(text));
  const last = sample.at(-1)!.text;
  if (csv ? sample.every(({ text }) => PIPE.test(text)) : any(PIPE)) return '|';
  if (csv ? last.includes('\t') : any(/\S *\t\s*\S/)) return '\t';
  const words = sample.map((line) => splitAtSpaces(line));
  if (!any(/[,;，]/) || (!csv && isSpaced(words))) return ' ';
  if (hasCommaHeader(lines)) return ',';
  if (splitOutside({ text: last, at: 0 }, /;/y).length > 1) return ';';
  return decimal === 'comma' && !any(/,"|",/) ? ';' : ',';
}

/** A header with commas and no semicolon shows that those below stand inside pairs, as in `x,3;3,0;5`. */
function hasCommaHeader(lines: readonly Line[]): boolean {
  const [header, ...rows] = [...lines.slice(0, 3), lines.at(-1)!].map(({ text }) =>
    text.slice(0, SAMPLE_LENGTH).split(','),
  );
  const worded = header!.length > 2 && !header!.join().includes(';') && holdsNoNumber(header!);
  return worded && rows.every(({ length }) => length === header!.length);
}

function isSpaced(lines: readonly (readonly string[])[]): boolean {
  const hasComma = (word: string) => /[,;，]/.test(word);
  const neighbours = lines.some((words) => {
    return words.some(
      (word, index) => index > 0 && looksNumeric(word) && looksNumeric(words[index - 1]!),
    );
  });
  const last = lines.at(-1)!;
  const labelledPairs = last.length > 1 && lines.flat().filter(hasComma).every(looksNumeric);
  const separatedHeader = lines.some((words) => /^[,;]/.test(words[0]!));
  return !separatedHeader && (neighbours || labelledPairs);
}

export function splitRows(lines: readonly Line[], separator: Separator): Row[] {
  if (separator === '|') return pipeRows(lines);
  if (separator === ' ') return framedRows(withoutRules(lines)) ?? spacedRowsAndCaptions(lines);
  if (separator === ',') lines.forEach(refuseThousands);
  return csvRows(withoutRules(lines), separator);
}

function withoutRules(lines: readonly Line[]): Line[] {
  return lines.filter(({ text }) => !isLongRule(text));
}

function isLongRule(text: string): boolean {
  return isRule(text) && /[-=─━═]{3}/.test(text);
}

/** `1,200, 300` and `1,000,2,000` may hold fewer numbers than their commas say. */
function refuseThousands(line: Line): void {
  const { text } = line;
  if (text.includes('"')) return;
  const suspect = /\d, +[-\d]/.test(text)
    ? /\b\d{1,3},\d{3}\b(?![^(]{0,40}\))/
    : /\b\d{1,3},0\d\d\b/;
  const found = suspect.exec(text);
  if (!found) return;
  const [left, right] = found[0].split(',') as [string, string];
  const values = { text: found[0], whole: left + right, left, right: Number(right) };
  throw new Fault(
    matched(line, found),
    { key: 'csv.thousandsOrCells', values },
    'ambiguous-number',
  );
}

/** A caption would fall into words, so it is set aside before its table is split. */
function spacedRowsAndCaptions(lines: readonly Line[]): Row[] {
  const runs: Row[][] = [];
  const ruled = new Set<number>();
  let run: Line[] = [];
  const endRun = () => {
    if (run.length > 0) runs.push(spacedRows(run));
    run = [];
  };
  for (const [index, line] of lines.entries()) {
    if (isLongRule(line.text)) {
      ruled.add(lines[index + 1]?.at ?? -1);
    } else if (isCaption(line, lines[index + 1])) {
      endRun();
      const { text, at } = within(line);
      runs.push([{ cells: [text], at, end: at + text.length, under: 'gap' }]);
    } else {
      run.push(line);
    }
  }
  endRun();
  return runs.flat().map((row) => (ruled.has(row.at) ? { ...row, under: 'rule' } : row));
}

function isCaption(line: Line, next: Line | undefined): boolean {
  const text = line.text.trim();
  if (!next || text.length > 200 || !/\p{L}/u.test(text)) return false;
  if (/[:：=]$|^(?:player|jugador) \d$|^(?:table|figure|game|tabla) [\d.]+[:.] /i.test(text))
    return true;
  const words = splitAtSpaces(line);
  if (words.length > 1 && looksNumeric(words.at(-1)!) && looksNumeric(words.at(-2)!)) return false;
  const below = splitAtSpaces(next);
  if (isLongRule(next.text) || !holdsNoNumber(words)) return false;
  return holdsNoNumber(below) || /^\S+['’]s payoffs?$|^payoffs? (?:for|to|of) /i.test(text);
}
