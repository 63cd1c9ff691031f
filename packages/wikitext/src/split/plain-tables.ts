import { readGame, writeGame } from '@payoffwiki/notation';
import type { Account } from '../account.ts';

const PIPE_ROW = /^\s*\|.*\|\s*$/;
const RULE = /^[\s|:]*-[-\s|:]*$/;
/** A line that is one matrix in TeX, with no words around it. */
const TEX_MATRIX =
  /^[\s$\\[(]*(?:\w ?= ?)?\\(?:mat\b|begin\{(?:[pb]matrix|array)\}).*\}[\s$\\\]).]*$/;
const MATRIX_AFTER_WORDS =
  /^([^$]*\p{L}[^$]*?)\s*(\$+\s*(?:\w ?= ?)?\\(?:mat\b|begin\{(?:[pb]matrix|array)\})[^$]*\$+)[.\s]*$/u;
const NUMBER_ROW = /^[^\s.]{0,20}(?:\s{1,20}\(?[-−+]?\d[\d./,)−-]{0,40}){2,}$/;
const LONGEST_ROW = 2000;

/**
 * Takes the pipe tables, matrices and grids of numbers out of plain text. `tables` has the lines of
 * a wikitable for each, by the number of the line where it began. Words before a matrix stay in `rest`.
 */
export function takeTables(
  lines: readonly string[],
  account: Account,
): { rest: string[]; tables: Map<number, string[]> } {
  const [rest, tables] = [[...lines], new Map<number, string[]>()];
  for (const [at, line] of lines.entries()) {
    const [, words, matrix] = (line.length <= LONGEST_ROW && MATRIX_AFTER_WORDS.exec(line)) || [];
    const rows = words ? gameRows([matrix!]) : [];
    if (rows.length < 2) continue;
    account.note('undecided', { line: at + 1 }, { key: 'split.matrixAsGame' });
    tables.set(at + 1, wikitable(rows, true));
    rest[at] = words!;
  }
  const kinds = lines.map(kindOf);
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const kind = kinds[start];
    if (!kind) continue;
    while (kind !== TEX_MATRIX && kinds[end] === kind) end++;
    const headed = kind === NUMBER_ROW && /^\s+\S/.test(rest[start - 1] ?? '');
    const found =
      (headed ? tableIn(lines, start - 1, end, kind) : undefined) ??
      tableIn(lines, start, end, kind);
    if (!found) continue;
    if (kind !== PIPE_ROW)
      account.note('undecided', { line: found.start + 1 }, { key: 'split.matrixAsGame' });
    tables.set(found.start + 1, wikitable(found.rows, kind !== PIPE_ROW));
    rest.fill('', found.start, end);
  }
  return { rest, tables };
}

function kindOf(line: string): RegExp | undefined {
  if (line.length > LONGEST_ROW) return undefined;
  return [PIPE_ROW, TEX_MATRIX, NUMBER_ROW].find((kind) => kind.test(line.trim()));
}

function tableIn(lines: readonly string[], start: number, end: number, kind: RegExp) {
  const own = lines.slice(start, end);
  const rows = kind === PIPE_ROW ? pipeRows(own) : gameRows(own);
  return rows.length > 1 ? { start, rows } : undefined;
}

function pipeRows(lines: readonly string[]): string[][] {
  const rows = lines.filter((line) => !RULE.test(line));
  return rows.map((line) =>
    line
      .trim()
      .slice(1, -1)
      .split(/(?<!\\)\|/),
  );
}

/** One row or one column of numbers is more likely a mix than a game. */
function gameRows(lines: readonly string[]): string[][] {
  const { example } = readGame(lines.join('\n'));
  if (!example || example.title || example.game.moves.some(({ length }) => length < 2)) return [];
  const rows = writeGame(example, 'tsv').text.trimEnd().split('\n');
  return rows.map((row) => row.split('\t').map((cell) => cell.replace(/^"|"$/g, '')));
}

function wikitable(rows: readonly (readonly string[])[], isGame: boolean): string[] {
  const text = (cell: string) => cell.trim().replaceAll('\\|', '&#124;').replaceAll('**', "'''");
  const body = rows.flatMap((cells, at) => [
    '|-',
    at === 0 ? `! ${cells.map(text).join(' !! ')}` : `| ${cells.map(text).join(' || ')}`,
  ]);
  return [isGame ? '{| class="payoff"' : '{|', ...body, '|}'];
}
