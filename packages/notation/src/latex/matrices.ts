import { Fault, type Faults } from '../faults.ts';
import { noticeProse, withCaptionRows, type Layout } from '../table/captions.ts';
import { within, type Span } from '../text/span.ts';
import { readAround, type Source } from './around.ts';
import { readCommand, readEnvironment, type Found } from './environments.ts';
import { checkDepth, withoutComments } from './groups.ts';
import { wordsOutsideCommands } from './printed.ts';

const OPENING =
  /\\begin\s?\{((?:[pbBvV]|small)?matrix\*?|array|tabular[x*]?|longtable|game)\}|\\(mat|k?bordermatrix|p?matrix)(?:\\\[\d+\\\])?(?=\s?[{[])/;

export function isLatex(text: string): boolean {
  return text.includes('\\') && OPENING.test(text);
}

/** The one table in a piece of LaTeX, or the two matrices of one game. */
export function latexLayout(source: Span, place: 'block' | 'file', faults: Faults): Layout {
  const whole = withoutComments(source);
  checkDepth(whole);
  const start = whole.text.indexOf('\\begin{document}');
  const end = whole.text.indexOf('\\end{document}');
  const tex = within(whole, Math.max(0, start), end < 0 ? undefined : end);
  const opening = new RegExp(OPENING, 'g');
  const found: Found[] = [];
  for (
    let match = opening.exec(tex.text);
    match && found.length < 3;
    match = opening.exec(tex.text)
  ) {
    const matrix = match[1] ? readEnvironment(tex, match) : readCommand(tex, match);
    refuseArithmetic(tex, matrix);
    found.push({ ...matrix, ...withCaptionRows(matrix, faults.text) });
    opening.lastIndex = matrix.end;
  }
  const [first, second, third] = found;
  if (!first) throw new Fault(within(source), { key: 'tex.noTable' });
  if (second && (third || !arePair(tex, first, second)))
    throw new Fault(within(tex, second.start, second.end), { key: 'tex.secondTable' });
  const kind: Source = start < 0 ? place : 'document';
  const outside = [within(whole, 0, Math.max(0, start)), within(whole, end < 0 ? Infinity : end)];
  noticeProse(outside.flatMap(wordsOutsideCommands), faults);
  return readAround(tex, found, kind, faults);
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
  throw new Fault(within({ text, at }, start, end), { key: 'tex.arithmetic' });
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
