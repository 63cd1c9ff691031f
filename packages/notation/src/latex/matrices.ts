import { Fault } from '../faults.ts';
import { excerpt } from '@payoffwiki/messages';
import { nameBefore } from '../table/matrices.ts';
import type { Matrix, Row } from '../table/row.ts';
import { tidyLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { checkDepth, groupAt, groupsAt, withoutComments, type Group } from './groups.ts';
import { alignedRows, matRows } from './rows.ts';
import { unescapeLatex } from './text.ts';

const OPENING =
  /\\begin\s?\{((?:[pbBvV]|small)?matrix\*?|array|tabular[x*]?|longtable|game)\}|\\(mat|k?bordermatrix|p?matrix)(?:\\\[\d+\\\])?(?=\s?[{[])/;

export function isLatex(text: string): boolean {
  return text.includes('\\') && OPENING.test(text);
}

interface Found extends Matrix {
  readonly start: number;
  readonly end: number;
}

/** The one table in a piece of LaTeX, or the two matrices of one game. */
export function latexMatrices(source: Span): Matrix[] {
  const tex = withoutComments(source);
  checkDepth(tex);
  const opening = new RegExp(OPENING, 'g');
  opening.lastIndex = Math.max(0, tex.text.indexOf('\\begin{document}'));
  const found: Found[] = [];
  for (
    let match = opening.exec(tex.text);
    match && found.length < 3;
    match = opening.exec(tex.text)
  ) {
    found.push(match[1] ? readEnvironment(tex, match) : readCommand(tex, match));
    refuseArithmetic(tex, found.at(-1)!);
    opening.lastIndex = found.at(-1)!.end;
  }
  const [first, second] = found;
  if (!first)
    throw new Fault(
      source.at,
      'There is no table here. Give a tabular, array, matrix or game environment.',
    );
  if (!second) return [{ rows: first.rows, caption: first.caption ?? captionOf(tex) }];
  if (found.length === 2 && arePair(tex, first, second))
    return found.map(({ rows, caption, start }) => ({
      rows,
      caption: caption ?? nameBefore(tex, start),
    }));
  throw new Fault(
    tex.at + second.start,
    "This second table could be another game, or the second player's payoffs. Keep one game in " +
      'a file, or write "A =" before the first player\'s matrix and "B =" before the second\'s.',
  );
}

function readEnvironment(
  tex: Span,
  { 0: begin, 1: name = '', index: start }: RegExpExecArray,
): Found {
  const close = `\\end{${name}}`;
  const stop = tex.text.indexOf(close, start);
  if (stop < 0) throw new Fault(tex.at + start, `This ${begin} is never closed. Add ${close}.`);
  const required = /^game|^tabular./.test(name) ? 2 : name.includes('matrix') ? 0 : 1;
  const groups = groupsAt(tex, start + begin.length, required);
  let next = groups.at(-1)?.next ?? start + begin.length;
  const options: Group[] = [];
  while (
    /^game|matrix\*/.test(name) &&
    options.length < 3 &&
    /^\s*\[/.test(tex.text.slice(next, next + 9))
  ) {
    options.push(groupAt(tex, tex.text.indexOf('[', next))!);
    next = options.at(-1)!.next;
  }
  const rows = alignedRows(within(tex, Math.min(next, stop), stop));
  const place = { start, end: stop + close.length };
  return name === 'game'
    ? { ...readSgame(rows, groups, options), ...place }
    : { rows, caption: undefined, ...place };
}

/** sgame's `{rows}{columns}[row player][column player][title]`; a lone option is the title. */
function readSgame(rows: readonly Row[], [height, width]: Group[], options: Group[]): Matrix {
  const [header, ...body] = rows;
  if (!header) return { rows, caption: undefined };
  checkStatedSize(height, body.length, 'rows');
  checkStatedSize(width, header.cells.length - 1, 'columns');
  const texts = options.map(({ text }) => tidyLabel(unescapeLatex(text)));
  const [row, column] = texts.map((name) => JSON.stringify(name));
  const corner = texts[0] && texts[1] ? `${row} \\ ${column}` : header.cells[0]!;
  const title = texts.length === 2 ? undefined : texts.at(-1);
  return {
    rows: [{ ...header, cells: header.cells.with(0, corner) }, ...body],
    caption: title ? { text: title, at: options.at(-1)!.at } : undefined,
  };
}

function checkStatedSize(stated: Span | undefined, found: number, noun: string): void {
  if (!stated || Number(stated.text) === found) return;
  throw new Fault(
    stated.at,
    `This says ${excerpt(stated.text)} ${noun}, but the table has ${found}. Correct one of them.`,
  );
}

function readCommand(tex: Span, { 0: command, 2: name, index: start }: RegExpExecArray): Found {
  const groups = groupsAt(tex, start + command.length, 1);
  const body = groups.at(-1);
  if (!body || body.optional)
    throw new Fault(tex.at + start, `${command} needs its rows in braces.`);
  const rows = name === 'mat' && !body.text.includes('\\\\') ? matRows(body) : alignedRows(body);
  return { rows, caption: undefined, start, end: body.next };
}

const NEARBY = 200;

/** A factor before a matrix, or a transpose after it, would change the game unnoticed. */
function refuseArithmetic({ text, at }: Span, { start, end }: Found): void {
  const before = text
    .slice(Math.max(0, start - NEARBY), start)
    .replace(/\\left[([]\s*$/, '')
    .trimEnd();
  const factor =
    /(?:^|[=$]|\\[[(])[ \t]*(?:-|-?[\d.]+|-?\\[td]?frac(?:\d\d|\{\d+\}\{\d+\}))[ \t]*(?:\\cdot|\\times)?$/.test(
      before,
    );
  if (!factor && !/^\s*(?:\\right[)\]])?[\^']/.test(text.slice(end, end + NEARBY))) return;
  throw new Fault(
    at + start,
    'This matrix has a factor or an exponent, which is not applied. Write out its entries.',
  );
}

function arePair({ text }: Span, first: Found, second: Found): boolean {
  const between = text.slice(first.end, second.start);
  if (between.length > NEARBY) return false;
  const words = between.replace(
    /\\(?:begin|end)\{[^{}]*\}|\\text\{[^{}]*\}|\\[a-z]+|\b(?:and|y)\b/gi,
    '',
  );
  return !/\p{L}{3}/u.test(words) && !/\\(?:end\{table|caption)/.test(between);
}

function captionOf(tex: Span): Span | undefined {
  const command = /\\caption\*?(?=[{[])/.exec(tex.text);
  const group = command && groupsAt(tex, command.index + command[0].length, 1).at(-1);
  return group ? { text: tidyLabel(unescapeLatex(group.text)), at: group.at } : undefined;
}
