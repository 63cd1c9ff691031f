import { quote, type Account } from '../account.ts';
import { resemblance } from './likeness.ts';

type Change = 'added' | 'removed' | 'kept';

interface Row {
  readonly line: number;
  text: string;
  change: Change;
}

const HUNK =
  /^(?:(?:第 ?[\d,]+ ?行|(?:Line|Línea) [\d,.]+) ?[:：]\s*){1,2}(?=[+−-]?$)|^@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@.*/;
const INTERFACE = [
  /^(?:更改|无编辑摘要|跳[到转]至?[:： ]?导航.{0,12}|跳到搜索|导航菜单|[←→] ?[上下]一个?编辑|[上下]一个?编辑 ?[←→]|查看源代码|.{1,80}的?版本间的差异|来自.{1,20}百科.{0,60})$/,
  /^(?:添加|删除|移除|大小无更改)[\d,]*(?:字节)?(?:\s*[、,，].{0,80})?$|^\d{4}年\d+月\d+日 ?[(（].[)）] ?\d+:\d+.{0,80}$|^\S{1,40} ?[(（]讨论 ?\| ?贡献[)）].{0,80}$|^[(（]未显示.{1,40}版本[)）]$/,
  /^(?:Changes|No edit summary|Jump to(?::| navigation| search).{0,24}|Navigation menu|← ?(?:Older|Previous) edit.{0,20}|(?:Newer|Next) edit ?→|(?:.{1,80}: )?Difference between revisions.{0,80}|From Wikipedia, the free encyclopedia|(?:Latest r|R)evision as of \d.{0,200}|[\d,]+ bytes (?:added|removed).{0,80}|\S.{0,40} \(talk ?\| ?contribs\).{0,80}|\(\w+ intermediate revisions? .{0,60}\))$/,
  /^[(（]?→(?:\u200e|(?=\p{L})).{1,200}$|^(?:个编辑|次编辑|edits|ediciones)$|^[\d,]+ ?(?:个编辑|次编辑|edits|ediciones)$/u,
  /^(?:Cambios|Sin resumen de edición|Ir a la (?:navegación|búsqueda).{0,24}|← Edición anterior|Edición siguiente →|Diferencia entre revisiones.{0,80}|Revisión (?:actual )?del \d.{0,200})$/,
];
const EDITS = /^(?:个编辑|次编辑|edits|ediciones)$/i;
const FOOT = /^(?:取自|检索自|Retrieved from|Obtenido de) ?["“«]https?:/;
/** A shorter line, such as a row of equal payoffs, may repeat itself by chance. */
const SHORTEST_TWIN = 12;
const LONGEST_MENU_LINE = 120;
const CLOSE_ENOUGH = 0.5;
const LINES_SEARCHED = 24;

/** The newer revision of text copied from a diff, line for line. Any other text comes back as it is. */
export function withoutDiff(lines: readonly string[], account: Account): readonly string[] {
  const count = (test: (line: string) => boolean) =>
    lines.filter((line) => test(line.trim())).length;
  const signs = count((line) => /^[+−](?:$|\t)/.test(line));
  const furniture = count(isInterface) + 2 * count((line) => HUNK.test(line));
  if (furniture < 2 && (signs < 2 || !lines.some((line) => /^\s*−(?:\s*$|\t)/.test(line))))
    return lines;
  const rows = rowsOf(lines, account);
  const filled = rows.filter(({ text }) => text !== '');
  // A page that was only copied with its menus has one column.
  if (
    signs > 0 ||
    lines.some(
      (line) => HUNK.test(line.trim()) || /差异|Difference|Diferencia|^更改$|^Changes$/.test(line),
    )
  )
    dropSecondColumn(filled, account);
  const standing = filled.filter(({ text }) => text !== '');
  const fates = standing.map((row, at) => row.change === 'removed' && isReplaced(standing, at));
  for (const [at, row] of standing.entries()) {
    if (row.change !== 'removed' || (/^[|!]|^\{\|/.test(row.text) && !fates[at])) continue;
    if (!fates[at]) account.note('undecided', row, { key: 'split.deletedLine' });
    else {
      account.note('set-aside', row, {
        key: 'split.olderRevision',
        values: { text: quote(row.text) },
      });
      row.text = `<!-- Older revision: ${row.text.replace(/-(?=-)/g, '- ')} -->`;
    }
  }
  dropTablePieces(standing, account);
  return rows.map(({ text }) => text);
}

/** A diff shows a few lines around each change, so it may show pieces of a table but not its start. */
function dropTablePieces(rows: readonly Row[], account: Account): void {
  let isInTable = false;
  for (const row of rows) {
    if (row.text.startsWith('{|')) isInTable = true;
    else if (row.text.startsWith('=')) isInTable = false;
    else if (
      !isInTable &&
      /^(?:\|[^}]|! )/.test(row.text) &&
      !/^\|-|^\|\s*\w+\s*=/.test(row.text)
    ) {
      account.note('set-aside', row, {
        key: 'split.tablePiece',
        values: { text: quote(row.text) },
      });
      row.text = '';
    }
  }
}

function isInterface(line: string): boolean {
  return line.length < 300 && INTERFACE.some((pattern) => pattern.test(line));
}

/** The first and last lines of the page itself: menus and edit summaries stand around it. */
function bodyOf(lines: readonly string[]): [number, number] {
  const isMenus = (part: readonly string[]) =>
    part.every(
      (line) =>
        (line.length < LONGEST_MENU_LINE && !/^[+−=]|[.。]$/.test(line.trim())) ||
        isInterface(line.trim()),
    );
  const hunk = lines.findIndex((line) => HUNK.test(line.trim()));
  const head = lines.slice(0, Math.max(0, hunk));
  const count = lines.findLastIndex((line) => EDITS.test(line.trim()));
  // The mobile view ends with the editor's name, a number and the word "edits", on three lines.
  const signed =
    /^[\d,]+$/.test(lines[count - 1]?.trim() ?? '') && /^\S{1,30}$/.test(lines[count - 2] ?? '');
  const foot = signed ? count - 2 : lines.findLastIndex((line) => FOOT.test(line.trim()));
  return [
    head.some((line) => isInterface(line.trim())) && isMenus(head) ? hunk : 0,
    foot >= 0 && !lines.slice(foot).some((line) => /^[+−=]/.test(line)) ? foot - 1 : lines.length,
  ];
}

/** A sign stands at the start of its line, or alone on the line before. */
function rowsOf(lines: readonly string[], account: Account): Row[] {
  const unified = lines.some((line) => line.startsWith('@@ -'));
  const prefix = unified ? /^([+-])/ : /^(\+|−(?![\d.]))\s*/;
  const [first, last] = bodyOf(lines);
  let announced: Change = 'kept';
  return lines.map((typed, index): Row => {
    const line = index + 1;
    const trimmed = typed.trim();
    const outside = trimmed !== '' && (index < first || index > last);
    const isEditCount = /^[\d,]+$/.test(trimmed) && EDITS.test(lines[index + 1]?.trim() ?? '');
    const furniture =
      outside || isEditCount || isInterface(trimmed) || (unified && /^(?:---|\+\+\+) /.test(typed));
    if (furniture || HUNK.test(trimmed))
      account.note('set-aside', { line }, { key: 'split.diffInterface' });
    // Two columns on one line: the second is the newer.
    const columns = (furniture ? '' : trimmed.replace(HUNK, '')).split(/\t\+\t/);
    if (columns.length === 2) account.note('set-aside', { line }, { key: 'split.olderColumn' });
    const newer = columns.length === 2 ? `+${columns[1]}` : withoutTwin(columns.join('\t'));
    const sign = prefix.exec(newer)?.[1];
    const text = newer.replace(prefix, '').trim();
    const change = sign ? (sign === '+' ? 'added' : 'removed') : announced;
    announced = sign && text === '' ? change : 'kept';
    return { line, text, change };
  });
}

function withoutTwin(text: string): string {
  // Some browsers copy the two columns with only a space between them.
  const half = text.slice(0, Math.floor(text.length / 2)).trimEnd();
  const isDoubled = text.endsWith(half) && /^\s+$/.test(text.slice(half.length, -half.length));
  if (isDoubled && /\p{L}/u.test(half) && half.length >= SHORTEST_TWIN) return half;
  const [left, right, more] = text
    .split('\t')
    .map((column) => column.trim())
    .filter(Boolean);
  return left === right && more === undefined ? (left ?? '') : text;
}

/** A line that did not change is shown on both sides. */
function dropSecondColumn(rows: readonly Row[], account: Account): void {
  // Where only cells repeat, the text has one column, and they are equal payoffs.
  if (!rows.some(({ text }, at) => text === rows[at - 1]?.text && !/^[|!] ?[-−\d]/.test(text)))
    return;
  for (const [at, row] of rows.entries()) {
    const before = rows[at - 1];
    if (before?.text !== row.text || (row.change !== 'kept' && row.change === before.change))
      continue;
    if (row.change !== before.change) before.change = 'kept';
    row.text = '';
    account.note('set-aside', row, { key: 'split.shownTwice' });
  }
}

function isReplaced(rows: readonly Row[], at: number): boolean {
  const { text } = rows[at]!;
  const added = rows
    .slice(Math.max(0, at - LINES_SEARCHED), at + LINES_SEARCHED)
    .filter(({ change }) => change === 'added');
  const next = rows[at + 1];
  const isCell = (line: string) => /^[|!]/.test(line);
  // A lone removal stands right before its replacement.
  if (next?.change === 'added' && rows[at - 1]?.change !== 'removed') {
    if (isCell(text) ? isCell(next.text) : resemblance(text, next.text) > CLOSE_ENOUGH / 3)
      return true;
  }
  return !isCell(text) && added.some((row) => resemblance(text, row.text) > CLOSE_ENOUGH);
}
