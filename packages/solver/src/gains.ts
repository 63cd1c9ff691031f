import type { Game, Matrix } from './game.ts';
import { range } from './lists.ts';
import type { Rational } from './rational.ts';
import type { Remaining } from './types/dominance.ts';

/** A game as the algorithms see it: every player maximises, so costs are negated here and only here. */
export class Gains {
  readonly game: Game;
  readonly sizes: readonly number[];
  readonly players: readonly number[];
  readonly cellCount: number;
  /** How far apart two cells lie that differ by one move of the player's. */
  readonly strides: readonly number[];
  readonly #values: (readonly Rational[])[] = [];
  readonly #ranks: Float64Array[] = [];
  #allMoves: Remaining | undefined;

  constructor(game: Game) {
    this.game = game;
    this.sizes = game.moves.map((moves) => moves.length);
    this.players = range(this.sizes.length);
    const product = (from: number) => this.sizes.slice(from).reduce((a, b) => a * b, 1);
    this.strides = this.players.map((player) => product(player + 1));
    this.cellCount = product(0);
  }

  get allMoves(): Remaining {
    return (this.#allMoves ??= this.sizes.map(range));
  }

  of(player: number): readonly Rational[] {
    const payoffs = this.game.payoffs[player]!;
    return (this.#values[player] ??= this.game.costs ? payoffs.map((p) => p.negated()) : payoffs);
  }

  /** Turns a gain into the table's own units, and back. */
  inUnits<T extends { negated(): T }>(gain: T): T {
    return this.game.costs ? gain.negated() : gain;
  }

  /** Doubles that compare exactly as the player's gains do. */
  ranks(player: number): Float64Array {
    return (this.#ranks[player] ??= ranksOf(this.of(player)));
  }

  moveIn(cell: number, player: number): number {
    return Math.floor(cell / this.strides[player]!) % this.sizes[player]!;
  }

  /** The cells where everyone plays one of these moves, row by row. */
  cells(moves: Remaining): number[] {
    let cells = [0];
    moves.forEach((own, player) => {
      const longer: number[] = [];
      for (const cell of cells) {
        for (const move of own) longer.push(cell + move * this.strides[player]!);
      }
      cells = longer;
    });
    return cells;
  }

  /** One cell for each choice of the others', with the player at move 0. */
  opposing(player: number, moves: Remaining = this.allMoves): number[] {
    return this.cells(moves.with(player, [0]));
  }

  /** A row for each of the player's moves, a column for each choice of the others'. */
  matrix(player: number, moves: Remaining = this.allMoves): Matrix {
    const [values, stride] = [this.of(player), this.strides[player]!];
    const opposing = this.opposing(player, moves);
    return moves[player]!.map((move) => opposing.map((cell) => values[cell + move * stride]!));
  }
}

const known = new WeakMap<Game, Gains>();

export function gainsOf(game: Game): Gains {
  if (!known.has(game)) known.set(game, new Gains(game));
  return known.get(game)!;
}

/** The game with only these moves. */
function ranksOf(values: readonly Rational[]): Float64Array {
  const ranks = new Float64Array(values.length);
  let [top, bottom] = [1, 1];
  values.forEach((value, index) => {
    const [numerator, denominator] = [Number(value.numerator), Number(value.denominator)];
    top = Math.max(top, Math.abs(numerator));
    bottom = Math.max(bottom, denominator);
    ranks[index] = numerator / denominator;
  });
  // Unequal fractions differ by at least 1/(top · bottom) of their size, which a double resolves.
  if (top * bottom < 2 ** 51) return ranks;
  const order = range(values.length).sort((a, b) => values[a]!.compare(values[b]!));
  order.forEach((index, place) => {
    const previous = order[place - 1];
    const tied = previous !== undefined && values[previous]!.equals(values[index]!);
    ranks[index] = tied ? ranks[previous]! : place;
  });
  return ranks;
}
