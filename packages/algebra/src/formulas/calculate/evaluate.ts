import { Rational } from '@payoffwiki/solver';
import { giveUp, type Expression } from '../read/expression.ts';
import type { Decimal } from '../read/token.ts';
import {
  abs,
  covering,
  exactly,
  exactValue,
  floor,
  larger,
  minus,
  over,
  plus,
  power,
  smaller,
  type Interval,
} from './interval.ts';
import {
  determinant,
  entrywise,
  isMatrix,
  isVector,
  mapEntries,
  product,
  scalar,
  transpose,
  type Value,
} from './matrix.ts';

export interface Setting {
  readonly letters?: ReadonlyMap<string, Interval> | undefined;
  /** The numbers that a decimal may stand for. By default it stands for itself. */
  readonly meaning?: ((decimal: Decimal) => Interval) | undefined;
}

const LARGEST_FACTORIAL = 500n;
const HIGHEST_MATRIX_POWER = 10n;
const constant = (top: number, bottom = 1) => exactly(Rational.of(top, bottom));

/** Gives up where there is no value, as at a division by zero. */
export function evaluate(expression: Expression, setting: Setting = {}): Value {
  if (expression.kind === 'number')
    return setting.meaning?.(expression) ?? exactly(expression.value);
  if (expression.kind === 'letter') return setting.letters?.get(expression.name) ?? giveUp();
  const isExponent = (at: number) => expression.kind === 'power' && at === 1;
  const values = expression.of.map((part, at) =>
    evaluate(part, isExponent(at) ? { letters: setting.letters } : setting),
  );
  const [a, b] = values as [Value, Value];
  switch (expression.kind) {
    case 'matrix': {
      const { columns = values.length } = expression;
      const rows = Array.from({ length: values.length / columns }, (_, row) =>
        values.slice(row * columns, (row + 1) * columns).map(scalar),
      );
      return values.length === 1 ? a : { rows, isTuple: expression.columns === undefined };
    }
    case 'plus':
      return entrywise(a, b, plus);
    case 'minus':
      return entrywise(a, b, minus);
    case 'cross':
      return isMatrix(a) && isMatrix(b) && isVector(a) === isVector(b) ? giveUp() : product(a, b);
    case 'times':
      return product(a, b);
    case 'over':
      return mapEntries(a, (entry) => over(entry, scalar(b)));
    case 'negative':
      return product(constant(-1), a);
    case 'percent':
      return product(constant(1, 100), a);
    case 'power':
      return raised(a, b);
    case 'factorial':
      return exactly(factorial(count(a, LARGEST_FACTORIAL)));
    case 'binomial': {
      const n = count(a, LARGEST_FACTORIAL);
      const k = count(b, n);
      return exactly(factorial(n).dividedBy(factorial(k).times(factorial(n - k))));
    }
    case 'abs':
      return abs(scalar(a));
    case 'floor':
      return covering(...ends(a).map(floor));
    case 'ceiling':
      return covering(...ends(a).map((end) => floor(end.negated()).negated()));
    case 'max':
      return values.map(scalar).reduce(larger);
    case 'min':
      return values.map(scalar).reduce(smaller);
    case 'transpose':
      return isMatrix(a) ? transpose(a) : a;
    case 'determinant':
      return isMatrix(a) ? determinant(a) : giveUp();
  }
}

const ends = (value: Value) => [scalar(value).low, scalar(value).high];

function count(value: Value, most: bigint): bigint {
  const { numerator, denominator } = exactValue(scalar(value)) ?? giveUp();
  return denominator === 1n && numerator >= 0n && numerator <= most ? numerator : giveUp();
}

function factorial(n: bigint): Rational {
  let result = 1n;
  for (let factor = 2n; factor <= n; factor++) result *= factor;
  return Rational.of(result);
}

function raised(base: Value, exponent: Value): Value {
  if (!isMatrix(base)) return power(base, exactValue(scalar(exponent)) ?? giveUp());
  const times = Number(count(exponent, HIGHEST_MATRIX_POWER));
  if (times === 0 || isVector(base)) giveUp();
  return Array.from({ length: times }, (): Value => base).reduce(product);
}
