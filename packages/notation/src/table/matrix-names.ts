import { toAscii } from '../numbers/plain.ts';
import type { Span } from '../text/span.ts';
import type { Matrix } from './row.ts';

const STYLE =
  /\\(?:math[a-z]+|text[a-z]*|boldsymbol|bm|rm|bf|sf|operatorname|q?quad|left|right)(?![a-z])|\\[ ,;:!]|[${}&~]/g;
const NAME = String.raw`(?:\\[pP]i|\p{L})[\p{L}\d]{0,40}(?:_[\p{L}\d_]{1,40})?(?:\^\(?[\drcRC]\)?)?`;
const TRANSPOSE = String.raw`\^\(?(?:[Tt⊤]|tr|\\(?:top|intercal|prime))\)?|[ᵀ⊤'′’]|\.(?:T|'|transpose\(\))`;
const LEAD_IN =
  /^(?:(?:and|where|with|let|so|y|donde|con|sea)(?!\p{L}|_| ?=)|其中|且|和|设|[\s,;.])+/iu;

const NAME_LINE = new RegExp(
  `^(?:(?:payoffs?|matrix|matriz) )*(${NAME})(?:['’]s)?(?: payoffs?)?(?: matrix)? ?:?=$`,
  'iu',
);
const RELATION = new RegExp(
  `^(${NAME}):?=(-?)(?:(${NAME})(${TRANSPOSE})?|(?:[a-z]+\\.)?(?:[Tt]ranspose|t)[([](${NAME})[)\\]])$`,
  'u',
);
const LONGEST_RELATION = 200;

/** A formula without its fonts and spacing, and without a word such as "where" before it. */
export function bareFormula(text: string): string {
  return toAscii(text).replace(STYLE, '').replace(LEAD_IN, '').trim();
}

/** Turns a last caption such as `A =` into the name of the matrix. */
export function withName(matrix: Matrix): Matrix {
  const { captions } = matrix;
  const name = matrix.name
    ? undefined
    : NAME_LINE.exec(bareFormula(captions.at(-1)?.text ?? ''))?.[1];
  return name ? { ...matrix, name, captions: captions.slice(0, -1) } : matrix;
}

/** Whether two names are usual for the first and second players' matrices, as A and B or u1 and u2 are. */
export function namesInOrder(first: string, second: string): boolean {
  const pair = `${first},${second}`.replace(/[\s_^()]/g, '');
  return /^(?:(.*)A,\1B|(.*)R,\2C|(.*)r,\3c|(.*)row,\4col(?:umn)?|(.*)1,\5(?:2))$/.test(pair);
}

/** One player's matrix given by the other's, as in `B = A^T` or `B = -A`. */
export interface Relation extends Span {
  readonly target: string;
  readonly source: string;
  readonly negated: boolean;
  readonly transposed: boolean;
}

export function readRelation(span: Span): Relation | undefined {
  if (span.text.length > LONGEST_RELATION || !/[=＝]/.test(span.text)) return undefined;
  const formula = bareFormula(span.text.replace(/\\[()[\]]|\\\\/g, ''))
    .replace(/[\s,;.。]+$/, '')
    .replace(/(?<![\p{L}\d ]) +| +(?![\p{L}\d ])/gu, '');
  const [, target, minus, plain, mark, called] = RELATION.exec(formula) ?? [];
  const source = plain ?? called;
  if (!target || !source) return undefined;
  // Unicode counts the raised T as a letter, so the name may have taken it in.
  const transposed = Boolean(mark ?? called) || source.endsWith('ᵀ');
  const relation = {
    ...span,
    target,
    source: source.replace(/ᵀ$/, ''),
    negated: minus === '-',
    transposed,
  };
  // Otherwise it may be a claim or a caption, such as `favours = Row`.
  const usualNames = namesInOrder(source, target) || namesInOrder(target, source);
  return transposed || usualNames ? relation : undefined;
}

/** Whether it computes the second player's matrix from the first's, as `B = 2A` does. */
export function derivesMatrix(text: string): boolean {
  const [, target, formula = ''] =
    new RegExp(`^(${NAME}) ?:?=([^=]+)$`, 'u').exec(bareFormula(text)) ?? [];
  const names = formula.match(new RegExp(NAME, 'gu')) ?? [];
  return names.some((name) => name !== formula.trim() && namesInOrder(name, target!));
}
