import { readGame, writeBlock, type GameFormat } from '@payoffwiki/notation';
import { hasOutline, type Source } from './draft.ts';
import { labelCell, payoffCell } from './edits.ts';
import { writeTable, type Rows } from './sheet.ts';

const FORMATS = new Map<string, GameFormat>([
  ['payoff', 'payoff'],
  ['json', 'json'],
  ['csv', 'csv'],
  ['tsv', 'tsv'],
  ['nfg', 'nfg'],
  ['efg', 'efg'],
  ['tex', 'latex'],
]);

/** A spreadsheet has no comments, so `# of fingers` at the start of a full row is a label. */
const LIKE_A_COMMENT = /^#+ [^\t\r\n"]*(?=\t[^\t\r\n])/gm;

/** An HTML table has no format of its own: it is recognised from its text. */
export const EXTENSIONS: string = [...FORMATS.keys(), 'html'].map((name) => `.${name}`).join();

export function formatOf(fileName: string): GameFormat | undefined {
  return FORMATS.get(fileName.split('.').at(-1)!.toLowerCase());
}

/** A file or a paste, as a block. What is wrong or doubtful is kept as it came, so that it can be fixed. */
export function takeIn(text: string, format: GameFormat | undefined, language: string): Source {
  if (format === 'payoff' || hasOutline(text)) return { text };
  const cells = format === 'tsv' && rangeOf(text) ? text.replace(LIKE_A_COMMENT, '"$&"') : text;
  const { example, tree, issues, notices } = readGame(cells, { format, language });
  const game = example ?? tree;
  if (game && issues.length === 0) {
    return notices.length === 0 ? { text: writeBlock(game) } : { text: cells, format };
  }
  const range = rangeOf(text);
  const rows = range && asTable(range);
  const table = rows && `${writeTable(rows)}\n`;
  // If laying it out as a table took the fault away, that would be a guess at what was meant.
  return table && !readGame(table, { language }).example ? { text: table } : { text, format };
}

/** The cells that a spreadsheet puts on the clipboard, if they make a rectangle. */
export function rangeOf(text: string): Rows | undefined {
  const rows = text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const width = rows[0]?.length ?? 0;
  const isRange = width > 1 || rows.every(([cell]) => !/[\s|]/.test(cell!.replace(/[,;] /g, '')));
  return width > 0 && isRange && rows.every(({ length }) => length === width) ? rows : undefined;
}

export function looksLikePayoff(cell: string): boolean {
  return /\p{N}/u.test(cell) && !/\p{L}/u.test(cell);
}

/** Only where it is plain which cells are labels. The grid can then show the fault at its cell. */
function asTable(range: Rows): Rows | undefined {
  const [head, ...body] = range as [string[], ...string[][]];
  if (head.length < 2 || range.some((row) => row.some((cell) => cell.includes('"')))) {
    return undefined;
  }
  if (head[0] === '' && body.length > 0) {
    const rows = body.map(([label, ...cells]) => [labelCell(label!), ...cells.map(payoffCell)]);
    return [head.map(labelCell), ...rows];
  }
  if (!looksLikePayoff(head[0]!)) return undefined;
  const rows = range.map((cells, row) => [String(row + 1), ...cells.map(payoffCell)]);
  return [['', ...head.map((_, column) => String(column + 1))], ...rows];
}
