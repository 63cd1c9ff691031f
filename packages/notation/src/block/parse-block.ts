import { Fault, replacing, tooManyCells, type Faults } from '../faults.ts';
import { htmlEnd } from '../html/tables.ts';
import { LIMITS } from '../limits.ts';
import { isBlank, looksNumeric } from '../table/row.ts';
import type { Separator } from '../table/split-rows.ts';
import { within, type Span } from '../text/span.ts';
import { splitOnce } from '../text/split.ts';
import { gatherOutline } from '../tree/gather.ts';
import { contentLines, outOfCell } from './content-lines.ts';
import { SETTING_NAMES, STEPS, type Dialect, type Draft, type SettingName } from './draft.ts';
import { isLabelOfRow, misspeltLine, unknownSetting } from './near-miss.ts';

/** Room for a million rows, with their headers. */
const MOST_LINES = 1.5 * LIMITS.cells;
/** Nineteen players with two moves each, the most within the limit of cells, need 131,072. */
const MOST_TABLES = 150_000;

export function parseBlock(faults: Faults, dialect: Dialect): Draft {
  const draft: Draft = {
    dialect,
    settings: {},
    steps: [],
    moves: [],
    expects: [],
    asks: [],
    sections: [],
    separator: undefined,
  };
  const read = dialect === 'latex' ? readLatexLine : readLine;
  const readSetting = (line: Span) => read(outOfCell(line), draft, faults);
  let [afterGap, count] = [false, 0];
  /** Inside HTML, the tag that ends it. */
  let awaited: RegExp | undefined;
  for (const line of contentLines(faults.text)) {
    if (isBlank(line.text)) afterGap = true;
    else if (++count > MOST_LINES) throw tooManyCells(line.at);
    else if (/^sep=[,;\t]$/i.test(line.text)) draft.separator = line.text[4] as Separator;
    else if (awaited || !(gatherOutline(line, draft, faults, readSetting) || readSetting(line))) {
      awaited ??= dialect === 'latex' ? undefined : htmlEnd(line.text);
      if (awaited?.test(line.text)) awaited = undefined;
      if (draft.sections.length === 0) draft.sections.push({ when: undefined, lines: [] });
      draft.sections.at(-1)!.lines.push({ text: line.text, at: line.at, afterGap });
      afterGap = false;
    }
  }
  return draft;
}

/** False for a line of the table. */
function readLine(line: Span, draft: Draft, faults: Faults): boolean {
  if (/^#+(?:\s|$)/.test(line.text) && !/^#\s*[|\t]/.test(line.text)) {
    if (draft.dialect === 'csv' && endsInCells(line.text))
      faults.report(line, { key: 'line.commentOrRow' });
    return true;
  }
  const start = /^(\p{L}[\p{L}-]{0,30})(?:(\s*[:：])|\s+(?=\S))/u.exec(line.text);
  if (!start) return false;
  const [{ length }, typed = '', colon] = start;
  const word = typed.normalize('NFKC').toLowerCase();
  const rest = within(line, length);
  if (
    word === 'expect' || word === 'ask'
      ? !isTabbedRow(line.text) && readClaim(typed, rest, draft)
      : readPlayerLine(word, rest, draft)
  )
    return true;
  if (colon && SETTING_NAMES.includes(word)) {
    if (isLabelOfRow(word, rest.text)) return false;
    addSetting(word, line, rest, draft, faults);
    return true;
  }
  const first = { text: typed, at: line.at };
  const slip = colon
    ? unknownSetting(first, rest.text, draft.dialect)
    : misspeltLine(first, rest.text, line);
  if (slip) faults.report(slip.where, slip.message, 'bad-block', replacing(slip.where, slip.right));
  return slip !== undefined;
}

/** A comment may end in one number after a comma, such as a year, but hardly after a tab. */
function endsInCells(text: string): boolean {
  const afterWords = text.slice(-200).split(/\p{L}/u).at(-1)!;
  const cells = afterWords
    .split(/[,;\t]/)
    .slice(1)
    .filter((cell) => /\p{N}/u.test(cell));
  return cells.length > (afterWords.includes('\t') ? 0 : 1);
}

/** In TeX a setting may stand in a comment. */
function readLatexLine(line: Span, draft: Draft, faults: Faults): boolean {
  const start =
    /^(?:% ?)?(title|players|rows|columns|payoffs|decimal|thousands|sum(?=: *[-\d]\S*$)):/.exec(
      line.text,
    );
  if (start) addSetting(start[1]!, line, within(line, start[0].length), draft, faults);
  return start !== null;
}

/** Such a row of a long form may have a later label that reads like a claim, such as "p = 1". */
function isTabbedRow(text: string): boolean {
  return /^\S+\t\S[^\t]*\t/.test(text) && looksNumeric(text.slice(text.lastIndexOf('\t') + 1));
}

/** A move may be named Ask, so the word alone does not make the line a claim. */
function readClaim(typed: string, rest: Span, draft: Draft): boolean {
  const stated =
    /^[^|]*[=＝≈≠~]/.test(rest.text) ||
    /^[-−]?[\d./]+ *[<>＜＞≤≥] *\p{L}/u.test(rest.text) ||
    /^[-−]?[\p{L}-]+(?:[(（]|\s*(?:[<>＜＞≤≥]|\\[lg][et]))/u.test(rest.text);
  const row = !/^\p{L}[^|\t]*$/u.test(rest.text) || /[,;] ?["(]?[-−+]?[\d.]/.test(rest.text);
  if (!stated && (typed === 'Ask' || row)) return false;
  draft[typed.toLowerCase() === 'ask' ? 'asks' : 'expects'].push(rest);
  return true;
}

function readPlayerLine(word: string, rest: Span, draft: Draft): boolean {
  if ((word !== 'when' && word !== 'moves') || /^[|,;]/.test(rest.text)) return false;
  const sides = splitOnce(rest, /[:：=]/y);
  if (!sides) return false;
  if (draft.sections.length >= MOST_TABLES) {
    const values = { limit: { amount: MOST_TABLES } };
    throw new Fault(rest, { key: 'when.tooMany', values }, 'too-large');
  }
  if (word === 'when') draft.sections.push({ when: rest, lines: [] });
  else draft.moves.push({ player: sides[0], labels: sides[1] });
  return true;
}

function addSetting(name: string, line: Span, value: Span, draft: Draft, faults: Faults): void {
  const step = STEPS.find((step) => step === name);
  if (value.text === '') {
    // "Payoffs:" may simply head the table.
    if (name !== 'payoffs') faults.report(line, { key: 'setting.noValue', values: { name } });
  } else if (step) {
    draft.steps.push({ ...value, name: step });
  } else if (draft.settings[name as SettingName]) {
    faults.report(line, { key: 'setting.twice', values: { name } });
  } else {
    draft.settings[name as SettingName] = value;
  }
}
