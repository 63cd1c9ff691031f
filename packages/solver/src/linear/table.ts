import type { Budget } from '../budget.ts';
import { bitLength, WORD } from '../euclid.ts';
import { ROUNDING, signOf } from './estimates.ts';
import { largest, productCost, type Fractions, type IntegerMatrix } from './integers.ts';

/** Integers whose signs are known, and which are worked out in full only when asked for. */
export interface Amounts {
  readonly signs: Int8Array;
  readonly at: (index: number) => bigint;
}

/** A matrix of integers. Most are short, and then doubles hold them with no BigInt for each. */
export class Table {
  readonly height: number;
  readonly width: number;
  /** The nearest doubles. Entry `(i, j)` is at `i * down + j * across`. */
  readonly doubles: Float64Array;
  readonly #down: number;
  readonly #across: number;
  readonly #byRows: boolean;
  readonly #long: readonly bigint[] | undefined;

  static of(rows: IntegerMatrix, width: number): Table {
    const long = rows.flat();
    const doubles = new Float64Array(long.length);
    for (let at = 0; at < long.length; at++) doubles[at] = Number(long[at]!);
    return new Table(rows.length, width, doubles, long);
  }

  /** Without `long`, the doubles must be exact and below `WORD`. They run by rows or by columns. */
  constructor(
    height: number,
    width: number,
    doubles: Float64Array,
    long?: readonly bigint[],
    byRows = true,
  ) {
    this.height = height;
    this.width = width;
    this.doubles = doubles;
    this.#down = byRows ? width : 1;
    this.#across = byRows ? 1 : height;
    this.#long = long;
    this.#byRows = byRows;
  }

  get transposed(): Table {
    return new Table(this.width, this.height, this.doubles, this.#long, !this.#byRows);
  }

  at(row: number, column: number): bigint {
    const at = row * this.#down + column * this.#across;
    return this.#long?.[at] ?? BigInt(this.doubles[at]!);
  }

  part(rows: readonly number[], columns: readonly number[]): Table {
    const doubles = new Float64Array(rows.length * columns.length);
    let at = 0;
    for (const i of rows) {
      for (const j of columns) doubles[at++] = this.doubles[i * this.#down + j * this.#across]!;
    }
    const long = this.#long && rows.flatMap((i) => columns.map((j) => this.at(i, j)));
    return new Table(rows.length, columns.length, doubles, long);
  }

  /** Writes the doubles row by row, with `stride` from the start of one row to the next. */
  copyTo(target: Float64Array, start: number, stride: number): void {
    const { height, width, doubles } = this;
    const [down, across] = [this.#down, this.#across];
    for (let i = 0; i < height; i++) {
      for (let j = 0; j < width; j++) {
        target[start + i * stride + j] = doubles[i * down + j * across]!;
      }
    }
  }

  /** The largest magnitude of an entry. */
  get bound(): bigint {
    let bound = 0;
    for (let at = 0; at < this.doubles.length; at++) {
      bound = Math.max(bound, Math.abs(this.doubles[at]!));
    }
    return bound < WORD ? BigInt(bound) : largest(this.#long!);
  }

  /**
   * `rhs - this · x`, over the denominator of `x`, whose entries belong to the listed columns. The
   * rows `met` are known to leave nothing. Most signs follow from the leading bits of `x`.
   */
  remainders(
    rhs: readonly bigint[],
    columns: readonly number[],
    x: Fractions,
    met: readonly number[],
    budget: Budget,
  ): Amounts {
    const weights = [...x.numerators, x.denominator];
    const bits = bitLength(largest(weights));
    const known = new Map(met.map((row) => [row, 0n]));
    const at = (row: number) => {
      let rest = known.get(row);
      if (rest !== undefined) return rest;
      rest = rhs[row]! * x.denominator;
      for (let k = 0; k < columns.length; k++) rest -= this.at(row, columns[k]!) * weights[k]!;
      budget.spend(
        weights.length * productCost(bits, Math.max(64, bitLength(rest) - bits)) +
          2 * productCost(bits),
      );
      known.set(row, rest);
      return rest;
    };
    budget.spend(this.height * (2 * columns.length + 40));
    const signs = this.#estimateSigns(rhs, columns, weights, Math.max(0, bits - 200));
    for (const row of met) signs[row] = 0;
    return {
      signs: new Int8Array(
        signs.map((sign, row) => (Number.isNaN(sign) ? Math.sign(Number(at(row))) : sign)),
      ),
      at,
    };
  }

  #estimateSigns(
    rhs: readonly bigint[],
    columns: readonly number[],
    weights: bigint[],
    shift: number,
  ): Float64Array {
    const [doubles, down, across] = [this.doubles, this.#down, this.#across];
    const leading = Float64Array.from(weights, (weight) => Number(weight >> BigInt(shift)));
    // What each unit of an entry can be off by: the roundings of a whole sum, and the bits cut off.
    const doubts = leading.map(
      (weight) => Math.abs(weight) * leading.length * ROUNDING + (shift ? 2 : 0),
    );
    const signs = new Float64Array(this.height);
    for (let row = 0; row < this.height; row++) {
      const bound = Number(rhs[row]!);
      let value = bound * leading[columns.length]!;
      let error = Math.abs(bound) * doubts[columns.length]!;
      for (let k = 0; k < columns.length; k++) {
        const entry = doubles[row * down + columns[k]! * across]!;
        value -= entry * leading[k]!;
        error += Math.abs(entry) * doubts[k]!;
      }
      signs[row] = Number.isFinite(value) ? signOf(value, error) : NaN;
    }
    return signs;
  }
}
