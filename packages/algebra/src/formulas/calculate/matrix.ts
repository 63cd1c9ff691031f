import { giveUp } from '../read/expression.ts';
import { minus, plus, times, type Interval } from './interval.ts';

export interface Matrix {
  readonly rows: readonly (readonly Interval[])[];
  /** Written as `(a, b)`, which serves as a row or as a column. */
  readonly isTuple?: boolean;
}

export type Value = Interval | Matrix;

const LARGEST_DETERMINANT = 5;

export const isMatrix = (value: Value): value is Matrix => 'rows' in value;
export const scalar = (value: Value): Interval => (isMatrix(value) ? giveUp() : value);
const width = ({ rows }: Matrix) => rows[0]!.length;
export const isVector = (value: Value): boolean =>
  isMatrix(value) && (value.rows.length === 1 || width(value) === 1);

export const transpose = ({ rows, isTuple = false }: Matrix): Matrix => ({
  rows: rows[0]!.map((_, column) => rows.map((row) => row[column]!)),
  isTuple,
});

export const mapEntries = (value: Value, change: (entry: Interval) => Interval): Value =>
  isMatrix(value) ? { ...value, rows: value.rows.map((row) => row.map(change)) } : change(value);

/** The entries of two values of one shape, side by side. A row may stand for a column. */
export function pairs(a: Value, b: Value): [Interval, Interval][] {
  if (!isMatrix(a) || !isMatrix(b)) return [[scalar(a), scalar(b)]];
  const [left, right] = [a.rows.flat(), b.rows.flat()];
  const fits = width(a) === width(b) || (isVector(a) && isVector(b));
  return fits && left.length === right.length ? left.map((x, at) => [x, right[at]!]) : giveUp();
}

export function entrywise(a: Value, b: Value, of: (x: Interval, y: Interval) => Interval): Value {
  const results = pairs(a, b).map(([x, y]) => of(x, y));
  return mapEntries(a, () => results.shift()!);
}

export function product(a: Value, b: Value): Value {
  if (!isMatrix(a)) return mapEntries(b, (entry) => times(a, entry));
  if (!isMatrix(b)) return product(b, a);
  // Two vectors that do not fit as they stand have a dot product.
  const mayTurn = (matrix: Matrix) => matrix.isTuple || (isVector(a) && isVector(b));
  const ways = [a, ...(mayTurn(a) ? [transpose(a)] : [])]
    .flatMap((left) =>
      [b, ...(mayTurn(b) ? [transpose(b)] : [])].map((right) => [left, right] as const),
    )
    .filter(([left, right]) => width(left) === right.rows.length);
  const fitsAsWritten = width(a) === b.rows.length;
  const [left, right] = ways.find(([first]) => fitsAsWritten || width(first) > 1) ?? giveUp();
  const columns = transpose(right).rows;
  const rows = left.rows.map((row) =>
    columns.map((column) => row.map((entry, at) => times(entry, column[at]!)).reduce(plus)),
  );
  return rows.length === 1 && columns.length === 1 ? rows[0]![0]! : { rows };
}

export function determinant({ rows }: Matrix): Interval {
  const [top = [], ...rest] = rows;
  if (top.length !== rows.length || rows.length > LARGEST_DETERMINANT) giveUp();
  if (rest.length === 0) return top[0]!;
  return top
    .map((entry, at) =>
      times(entry, determinant({ rows: rest.map((row) => row.toSpliced(at, 1)) })),
    )
    .reduce((sum, term, at) => (at % 2 ? minus : plus)(sum, term));
}
