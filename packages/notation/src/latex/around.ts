// What stands before, between and after the matrices of a piece of LaTeX. None of it is skipped unseen.

import type { Faults } from '../faults.ts';
import { noticeProse, unread, type Layout } from '../table/captions.ts';
import { bareFormula, readRelation, type Relation } from '../table/matrix-names.ts';
import { tidyLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import type { Found } from './environments.ts';
import { blank, groupsAt } from './groups.ts';
import { piecesOf } from './printed.ts';
import { unescapeLatex } from './text.ts';

/** A file may have prose after its table, and a whole document may have it on both sides. */
export type Source = 'block' | 'file' | 'document';

const NAME_AT_END =
  /(?:^[\p{L} '’]+\}|\([^()]{1,40}\)|(?:\\[a-zA-Z]+)?(?:\{[^{}]{1,40}\}|[\p{L}\d]*\}?)'?(?:[_^](?:\{(?:[^{}]|\{[^{}]*\}){1,40}\}|\\?[\p{L}\d*]+))*(?:\([^()]{1,20}\))?)\s*&?\s*:?=$/u;
const DEFINED_AS = /\\(?:equiv|coloneqq|triangleq)(?![a-z])/g;
const NAME_AFTER = /^= ?\p{Lu}(?:_\w)?$/u;
const WORD = /(?<![\\_^\p{L}]|[_^]\{)\p{L}{2}/u;

export function readAround(
  tex: Span,
  found: readonly Found[],
  source: Source,
  faults: Faults,
): Layout {
  const defined = tex.text.replace(DEFINED_AS, (sign) => '='.padStart(sign.length));
  const { rest, titles } = withoutCaptions({ text: defined, at: tex.at });
  const relations: Relation[] = [];
  const prose: Span[] = [];
  const keepRelation = (piece: Span) => {
    const relation = readRelation(piece);
    if (relation) relations.push(relation);
    return relation;
  };
  const setAside = (piece: Span) => {
    const isFormula = !WORD.test(piece.text);
    const mayStay = source === 'document' ? !touchesMatrix(piece, tex, found) : source === 'file';
    if (!mayStay || (isFormula && source !== 'document')) throw unread(piece);
    prose.push(piece);
  };
  const matrices = found.map((matrix, index) => {
    const before = piecesOf(within(rest, found[index - 1]?.end, matrix.start));
    const { name, pieces } = withoutName(before, keepRelation);
    const captions = index === 0 ? [...titles] : [];
    for (const piece of pieces.filter((piece) => !keepRelation(piece))) {
      if (source === 'document' || !WORD.test(piece.text)) setAside(piece);
      else captions.push({ text: tidyLabel(unescapeLatex(piece.text)), at: piece.at });
    }
    const inFormula = matrix.captions.length === 0;
    return { ...matrix, name, inFormula, captions: [...captions, ...matrix.captions] };
  });
  for (const piece of piecesOf(within(rest, found.at(-1)!.end)))
    if (!keepRelation(piece) && !NAME_AFTER.test(piece.text)) setAside(piece);
  noticeProse(prose, faults);
  return { matrices, relations };
}

function withoutCaptions(tex: Span): { rest: Span; titles: Span[] } {
  const titles: Span[] = [];
  let [kept, next] = ['', 0];
  for (const { 0: command, index } of tex.text.matchAll(/\\caption(?:of\{\w+\}|\*)?(?=[{[])/g)) {
    const group = index < next ? undefined : groupsAt(tex, index + command.length, 1).at(-1);
    if (!group) continue;
    const text = tidyLabel(unescapeLatex(group.text));
    if (text) titles.push({ text, at: group.at });
    kept += tex.text.slice(next, index) + blank(tex.text.slice(index, group.next));
    next = group.next;
  }
  return { rest: { text: kept + tex.text.slice(next), at: tex.at }, titles };
}

/** Takes the `A =`, or the `A = B^T =`, from the end of what stands before a matrix. */
function withoutName(
  before: readonly Span[],
  keepRelation: (piece: Span) => Relation | undefined,
): { name: string | undefined; pieces: readonly Span[] } {
  const [above, last] = [before.at(-2), before.at(-1)];
  if (above && last?.text === '=')
    return withoutName(
      [...before.slice(0, -2), { ...above, text: `${above.text}=` }],
      keepRelation,
    );
  if (!last?.text.endsWith('=')) return { name: undefined, pieces: before };
  const earlier = before.slice(0, -1);
  const chained = keepRelation(within(last, 0, last.text.length - 1));
  if (chained) return { name: chained.target, pieces: earlier };
  const typed = NAME_AT_END.exec(last.text.slice(-200))![0];
  const name = bareFormula(typed).replace(/\s|:?=$/g, '') || undefined;
  return {
    name,
    pieces: [...earlier, ...piecesOf(within(last, 0, last.text.length - typed.length))],
  };
}

/** Whether a formula stands beside a matrix, with no end of a formula or paragraph between them. */
function touchesMatrix(piece: Span, tex: Span, found: readonly Found[]): boolean {
  const from = piece.at - tex.at;
  return (
    !WORD.test(piece.text) &&
    found.some(({ start, end }) => {
      const between =
        from < start ? tex.text.slice(from + piece.text.length, start) : tex.text.slice(end, from);
      return !/\$|\\[()[\]]|\\(?:begin|end)\b/.test(between);
    })
  );
}
