import type { Quotient } from '@payoffwiki/algebra';
import { alternating, dot, minor, minus, negate, over, plus, range } from './arithmetic.ts';
import { remembered, subsets, sum, ZERO, type Matrix } from './arithmetic.ts';
import { NeedsNumbers } from './decider.ts';
import type { Case, Mix } from './table.ts';

/** Enough for a 6×6 game. */
const MOST_BASES = 1000;
const MOST_MOVES = 40;

/** A corner of the set of a player's mixes, when it is cut up by the opponent's best replies. */
export interface Vertex {
  readonly support: readonly number[];
  readonly replies: readonly number[];
  mix(): Mix;
  /** What the best replies gain. */
  replyGain(): Quotient;
}

/** Some moves, and equally many replies that a mix of them makes equally good. */
interface Basis {
  readonly support: readonly number[];
  /** By Cramer's rule, the mix is these over their sum. */
  readonly weights: readonly Quotient[];
  readonly determinant: Quotient;
  /** For each reply, how much less it gains than those of the basis, times that sum. */
  readonly shortfalls: Quotient[];
}

const basesOf = remembered((matrix: Matrix): Basis[] => {
  const [moves, replies] = [range(matrix.length), range(matrix[0]!.length)];
  const count = moves.reduce((all, move) => (all * (replies.length + move + 1)) / (move + 1), 1);
  if (count > MOST_BASES || moves.length + replies.length > MOST_MOVES) throw new NeedsNumbers();
  return range(Math.min(moves.length, replies.length)).flatMap((last) =>
    subsets(moves, last + 1).flatMap((support) =>
      subsets(replies, last + 1).map((tied) => {
        const weights = support.map((_, row) => {
          const rows = support.toSpliced(row, 1);
          const total = alternating(
            tied.map((_, at) => minor(matrix, rows, tied.toSpliced(at, 1))),
          );
          return row % 2 === 0 ? total : negate(total);
        });
        const determinant = minor(matrix, support, tied);
        const shortfalls = tied.reduce<Quotient[]>(
          (all, at) => Object.assign(all, { [at]: ZERO }),
          [],
        );
        return { support, weights, determinant, shortfalls };
      }),
    ),
  );
});

/** `matrix` holds the opponent's gains, with a row for each of the player's moves. */
function verticesOf({ signs }: Case, matrix: Matrix): Vertex[] {
  const vertices = new Map<string, Vertex>();
  for (const { support, weights, determinant, shortfalls } of basesOf(matrix)) {
    const sign = signs.of(weights[0]!);
    if (sign === 0 || weights.some((weight) => signs.of(weight) !== sign)) continue;
    const sideOf = (reply: number) => {
      shortfalls[reply] ??= minus(
        determinant,
        dot(
          weights,
          support.map((move) => matrix[move]![reply]!),
        ),
      );
      return sign * signs.of(shortfalls[reply]);
    };
    const all = range(matrix[0]!.length);
    if (all.some((reply) => sideOf(reply) < 0)) continue;
    const replies = all.filter((reply) => sideOf(reply) === 0);
    const key = `${support.join()}|${replies.join()}`;
    if (vertices.has(key)) continue;
    vertices.set(key, {
      support,
      replies,
      mix: () =>
        matrix.map((_, move) => over(weights[support.indexOf(move)] ?? ZERO, sum(weights))),
      replyGain: () => over(determinant, sum(weights)),
    });
  }
  // Every real case has a vertex. This one holds no values, though that could not be proved.
  if (vertices.size === 0) throw new NeedsNumbers();
  return [...vertices.values()];
}

export function playerVertices(at: Case, player: number): Vertex[] {
  if (at.table.players.length > 2) throw new NeedsNumbers();
  return verticesOf(at, at.table.matrix(player, 1 - player));
}

export function answers(own: Pick<Vertex, 'support'>, other: Pick<Vertex, 'replies'>): boolean {
  return own.support.every((move) => other.replies.includes(move));
}

/** The row player's vertex, and the column player's. */
export type Equilibrium = readonly [Vertex, Vertex];

/** The extreme equilibria, those with the fewest moves first. */
export const equilibriaOf: (at: Case) => Equilibrium[] = remembered((at: Case) => {
  const columns = playerVertices(at, 1);
  const size = ([row, column]: Equilibrium) => row.support.length + column.support.length;
  const found = playerVertices(at, 0).flatMap((row) =>
    columns
      .filter((column) => answers(row, column) && answers(column, row))
      .map((column) => [row, column] as const),
  );
  if (found.length === 0) throw new NeedsNumbers();
  return found.sort((a, b) => size(a) - size(b));
});

/** For each vertex of the opponent, the player's vertices that make an equilibrium with it. So does any blend of them. */
export function facesOf(at: Case, player: number): Vertex[][] {
  const pairs = equilibriaOf(at);
  return [...new Set(pairs.map((pair) => pair[1 - player]))].map((other) =>
    pairs.filter((pair) => pair[1 - player] === other).map((pair) => pair[player]!),
  );
}

export function hasContinuum(at: Case): boolean {
  return [0, 1].some((player) => facesOf(at, player).some(({ length }) => length > 1));
}

const negated = remembered((matrix: Matrix) => matrix.map((row) => row.map(negate)));

/** The most that a mix of the rows can guarantee. */
export function guarantee(at: Case, gains: Matrix): { gain: Quotient; mix: Mix } {
  const best = verticesOf(at, negated(gains)).reduce((least, vertex) =>
    at.compare(vertex.replyGain(), least.replyGain()) < 0 ? vertex : least,
  );
  return { gain: negate(best.replyGain()), mix: best.mix() };
}

/** What the two players gain together in every cell, if that is the same. */
export function constantSum(at: Case): Quotient | undefined {
  const { table } = at;
  if (table.players.length > 2) return undefined;
  const totals = table.outcomes.map((cell) => plus(table.gain(0, cell), table.gain(1, cell)));
  return totals.every((total) => at.equal(total, totals[0]!)) ? totals[0] : undefined;
}
