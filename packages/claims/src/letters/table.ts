import { given, type Quotient, type Signs, type Values } from '@payoffwiki/algebra';
import type { Example } from '@payoffwiki/notation';
import type { Game, Outcome } from '@payoffwiki/solver';
import { cellOf, outcomeOf } from '@payoffwiki/solver/internal';
import { dot, negate, ONE, range, times, ZERO, type Matrix } from './arithmetic.ts';
import { Order } from './order.ts';

export type Letters = NonNullable<Example['letters']>;
export type Mix = readonly Quotient[];

/** A game whose payoffs are expressions in its free letters. Nothing here depends on their values. */
export class Table {
  /** Its payoffs are only those at one sample, so only its labels and rules are of use. */
  readonly game: Omit<Game, 'payoffs'>;
  readonly players: readonly number[];
  /** `moves[player]` counts from 0. */
  readonly moves: readonly (readonly number[])[];
  readonly outcomes: readonly Outcome[];
  readonly #gains: Matrix;
  readonly #known = new Map<string, unknown>();

  constructor(game: Game, { payoffs }: Letters, values: Values) {
    this.game = game;
    this.players = range(game.players.length);
    this.moves = game.moves.map(({ length }) => range(length));
    this.outcomes = payoffs[0]!.map((_, cell) => outcomeOf(game, cell));
    this.#gains = payoffs.map((own) => own.map(({ value }) => this.inUnits(given(value, values)!)));
  }

  /** More is better, also in a game of costs. */
  gain(player: number, outcome: Outcome): Quotient {
    return this.#gains[player]![cellOf(this.game, outcome)]!;
  }

  /** A gain as the table would show it. */
  inUnits(gain: Quotient): Quotient {
    return this.game.costs ? negate(gain) : gain;
  }

  /** One outcome for each choice of the other players, among the moves that remain. */
  against(player: number, remaining: Table['moves'] = this.moves): Outcome[] {
    return this.outcomes.filter((outcome) =>
      outcome.every((move, who) => (who === player ? move === 0 : remaining[who]!.includes(move))),
    );
  }

  /** The gains of `owner`, with a row for each move of `player`. */
  matrix(player: number, owner: number = player): Matrix {
    return this.once(`matrix ${player} ${owner}`, () =>
      this.moves[player]!.map((move) =>
        this.against(player).map((outcome) => this.gain(owner, outcome.with(player, move))),
      ),
    );
  }

  pureMix(player: number, move: number): Mix {
    return this.moves[player]!.map((each) => (each === move ? ONE : ZERO));
  }

  /** What each of the player's moves gains. The player's own mix is not read. */
  moveGains(player: number, profile: readonly Mix[]): Quotient[] {
    const chances = this.against(player).map((outcome) =>
      outcome.reduce(
        (all, move, who) => (who === player ? all : times(all, profile[who]![move]!)),
        ONE,
      ),
    );
    return this.matrix(player).map((row) => dot(chances, row));
  }

  once<Result>(key: string, work: () => Result): Result {
    if (!this.#known.has(key)) this.#known.set(key, work());
    return this.#known.get(key) as Result;
  }
}

/** A table within one case of its letters, where expressions can be compared. */
export class Case extends Order {
  readonly table: Table;

  constructor(table: Table, signs: Signs) {
    super(signs);
    this.table = table;
  }

  /** Whether the mix uses only moves that gain most. */
  isBestReply(player: number, mix: Mix, profile: readonly Mix[]): boolean {
    const gains = this.table.moveGains(player, profile);
    const isWasted = (chance: Quotient, move: number) =>
      !chance.isZero && !this.isLargest(gains[move]!, gains) && this.signs.of(chance) !== 0;
    return !mix.some(isWasted);
  }

  isEquilibrium(profile: readonly Mix[]): boolean {
    return profile.every((mix, player) => this.isBestReply(player, mix, profile));
  }

  pureEquilibria(): Outcome[] {
    const { table } = this;
    return table.outcomes.filter((outcome) =>
      table.players.every((player) =>
        this.isLargest(
          table.gain(player, outcome),
          table.moves[player]!.map((move) => table.gain(player, outcome.with(player, move))),
        ),
      ),
    );
  }
}
