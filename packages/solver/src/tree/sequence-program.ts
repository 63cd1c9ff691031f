// The sequence form as a linear program with no equations, which is what the simplex path takes.
//
// At each set one move is the default, and gets the weight that the others leave over. The weights
// of the other moves are the variables: x for the first player, y for the second. Each set then
// only asks that its default's weight is not negative, as D x <= d and F y <= f, and the first
// player gains c + a·x + b·y + x·M y. Putting the dual of the second player's problem in its place:
//
//   maximise a·x - f·q   where   -Mᵀx - Fᵀq <= b,   D x <= d,   x, q >= 0
//
// The prices of the first group of rows are y.
import type { Budget } from '../budget.ts';
import { abs, WORD } from '../euclid.ts';
import { STEPS_PER_KEPT_BYTE } from '../linear/integers.ts';
import type { IntegerProgram } from '../linear/program.ts';
import { Table } from '../linear/table.ts';
import type { SequenceForm, Side } from './sequence-form.ts';

/** A sum of variables, each with its sign. The variable -1 is the constant 1. */
export type Terms = readonly (readonly [variable: number, positive: boolean])[];

export interface Weights {
  readonly variables: number;
  /** Each sequence's weight. */
  readonly terms: readonly Terms[];
  /** For each set, the sequence of its default move. */
  readonly defaults: readonly number[];
}

export interface SequenceProgram extends IntegerProgram {
  readonly weights: readonly [Weights, Weights];
}

/** The tableau and the copies that prove its answer, in bytes for each entry. */
const BYTES_PER_ENTRY = 24;

export function sequenceProgram(form: SequenceForm, budget: Budget): SequenceProgram {
  const [first, second] = form.sides;
  const width = first.count - 1 - first.sets.length + second.sets.length;
  const height = second.count - 1 - second.sets.length + first.sets.length;
  budget.spend(width * height * BYTES_PER_ENTRY * STEPS_PER_KEPT_BYTE);

  const x = weightsOf(
    first,
    first.sets.map((set) => set.first),
  );
  const y = weightsOf(second, bestReplies(form, x));
  const objective = Array.from({ length: width }, () => 0n);
  const bounds = Array.from({ length: height }, () => 0n);
  const cells = new Map<number, bigint>();

  let unit = 1n;
  for (const { row, column, gain } of form.entries) {
    if (abs(gain) > unit) unit = abs(gain);
    budget.spend(100 * x.terms[row]!.length * y.terms[column]!.length);
    for (const [i, up] of x.terms[row]!) {
      for (const [j, across] of y.terms[column]!) {
        const amount = up === across ? gain : -gain;
        if (i >= 0 && j >= 0) cells.set(j * width + i, (cells.get(j * width + i) ?? 0n) - amount);
        else if (i >= 0) objective[i]! += amount;
        else if (j >= 0) bounds[j]! += amount;
      }
    }
  }
  // Each q is counted in units of the largest gain, so that all the entries are of a like size.
  y.defaults.forEach((sequence, set) => {
    for (const [j, positive] of y.terms[sequence]!) {
      if (j < 0) objective[x.variables + set] = -unit;
      else cells.set(j * width + x.variables + set, positive ? unit : -unit);
    }
  });
  x.defaults.forEach((sequence, set) => {
    for (const [i, positive] of x.terms[sequence]!) {
      if (i < 0) bounds[y.variables + set] = 1n;
      else cells.set((y.variables + set) * width + i, positive ? -1n : 1n);
    }
  });
  const units = bounds.map((_, row) => (row < y.variables ? unit : 1n));
  return { objective, bounds, units, matrix: tableOf(cells, height, width), weights: [x, y] };
}

function weightsOf({ sets }: Side, defaults: readonly number[]): Weights {
  const terms: Terms[] = [[[-1, true]]];
  let variables = 0;
  sets.forEach(({ parent, first, size }, set) => {
    const leftOver = [...terms[parent]!];
    for (let sequence = first; sequence < first + size; sequence++) {
      if (sequence === defaults[set]) terms.push(leftOver);
      else {
        terms.push([[variables, true]]);
        leftOver.push([variables++, false]);
      }
    }
  });
  return { variables, terms, defaults };
}

/** With the second player's best replies to the first's defaults, no b is negative, so 0 is a feasible start. */
function bestReplies({ sides: [, second], entries }: SequenceForm, x: Weights): number[] {
  const losses = Array.from({ length: second.count }, () => 0n);
  for (const { row, column, gain } of entries) {
    if (x.terms[row]![0]![0] < 0) losses[column]! += gain;
  }
  const replies = second.sets.toReversed().map(({ parent, first, size }) => {
    let best = first;
    for (let sequence = first + 1; sequence < first + size; sequence++) {
      if (losses[sequence]! < losses[best]!) best = sequence;
    }
    losses[parent]! += losses[best]!;
    return best;
  });
  return replies.toReversed();
}

function tableOf(cells: ReadonlyMap<number, bigint>, height: number, width: number): Table {
  const doubles = new Float64Array(height * width);
  let short = true;
  for (const [at, entry] of cells) {
    doubles[at] = Number(entry);
    short &&= Math.abs(doubles[at]) < WORD;
  }
  const long = short ? undefined : Array.from(doubles, (_, at) => cells.get(at) ?? 0n);
  return new Table(height, width, doubles, long);
}
