import { readGame, writeBlock, type GameFormat } from '@payoffwiki/notation';
import { draftOf, hasOutline, type Source } from './draft.ts';
import { labelCell, payoffCell } from './edits.ts';
import { holdsPayoffs, looksLikeLabels, looksLikePayoff, writeTable, type Rows } from './sheet.ts';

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

/** While "Decimal comma" is ticked, it also says what the commas of a pasted range are. */
export function takePaste(text: string, usesComma: boolean, language: string): Source {
  const format = text.includes('\t') ? 'tsv' : undefined;
  const source = takeIn(text, format, language);
  if (!usesComma || !rangeOf(text)) return source;
  const withComma = takeIn(`decimal: comma\n${text}`, format, language);
  return draftOf(withComma, language).example ? withComma : source;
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

/** Only where it is plain which cells are labels. The grid can then show the fault at its cell. */
function asTable(range: Rows): Rows | undefined {
  const [[corner, ...head], ...body] = range as [[string, ...string[]], ...string[][]];
  if (head.length === 0 || range.flat().some((cell) => cell.includes('"'))) return undefined;
  const firsts = body.map(([first]) => first!);
  // The corner is a payoff too, perhaps with the typo in it, unless it is empty or a name.
  const isName = !looksLikePayoff(corner) && body.length > 0;
  const isWordy = (cells: string[]) => cells.some((cell) => !/\p{N}/u.test(cell));
  const hasLabels = (cells: string[]) =>
    corner === '' ||
    (isName && looksLikeLabels(cells) && (isWordy(cells) || !/^[-+]?\p{N}/u.test(corner)));
  const [top, left] = [hasLabels(head) && body.length > 0, hasLabels(firsts) && body.length > 0];
  const rows = (top ? body : range).map((cells, row) => [
    left ? labelCell(cells[0]!) : String(row + 1),
    ...cells.slice(left ? 1 : 0).map(payoffCell),
  ]);
  const columns = range[0]!
    .slice(left ? 1 : 0)
    .map((cell, column) => (top ? labelCell(cell) : String(column + 1)));
  const table = [[top && left ? payoffCell(corner) : '', ...columns], ...rows];
  return corner === '' || looksLikePayoff(corner) || holdsPayoffs(table) ? table : undefined;
}
