import { Rational, type Analysis, type Game, type SpecialClass } from '@payoffwiki/solver';
import { cellOf, outcomeOf } from '@payoffwiki/solver/internal';
import type { Outline } from './kind.ts';
import type { Random } from './random.ts';

/** For each player, a small whole number for each cell. More is better. */
export type Draft = readonly (readonly number[])[];

type Pattern = (entry: (row: number, column: number) => number, size: number) => typeof entry;

/** The classes that show in a table's pattern, which chance would never repeat. */
const PATTERNS: Partial<Record<SpecialClass['name'], Pattern>> = {
  diagonal: (entry) => (row, column) => (row === column ? entry(row, row) : 0),
  'skew-symmetric': (entry) => (row, column) =>
    Math.sign(column - row) * entry(Math.min(row, column), Math.max(row, column)),
  'latin-square': (entry, size) => (row, column) => entry(0, (row + column) % size),
};

/** Makes games with the model's labels and shape, and payoffs of its signs. */
export class Candidates {
  readonly #model: Game;
  readonly #total: Rational | undefined;
  readonly #pattern: Pattern | undefined;
  readonly #isMirrored: boolean;
  readonly #random: Random;
  readonly #span: number;
  readonly #lowest: number;

  constructor(model: Analysis, random: Random, keepsSymmetry: boolean) {
    const { moves, payoffs } = (this.#model = model.game);
    this.#total = model.constantSum();
    const classes = model.specialClasses().map(({ name }) => PATTERNS[name]);
    this.#pattern = classes.find(Boolean);
    this.#isMirrored = keepsSymmetry && !model.typeMismatch('symmetric');
    this.#random = random;
    this.#span = Math.max(10, 3 * Math.max(...moves.map(({ length }) => length)));
    const drawn = this.#total ? payoffs[0]! : payoffs.flat();
    this.#lowest = drawn.some(({ sign }) => sign < 0) ? -Math.floor(this.#span / 2) + 1 : 0;
  }

  /** Chance rarely gives a larger game a saddle point or a dominated move, so they are planted. */
  first({ pure, dominated }: Outline): Draft {
    const draft = this.#model.payoffs.map((own) => own.map(() => this.#random(this.#span)));
    if (dominated > 0) this.#plantDominated(draft);
    if (pure > 0) this.#plantEquilibrium(draft);
    return draft;
  }

  /** The draft with one payoff drawn again. */
  near(draft: Draft): Draft {
    const player = this.#total || this.#isMirrored ? 0 : this.#random(draft.length);
    const own = draft[player]!;
    return draft.with(player, own.with(this.#random(own.length), this.#random(this.#span)));
  }

  gameOf(draft: Draft): Game {
    const total = this.#total;
    const payoffs = draft.map((own) =>
      own.map((gain) => this.#lowest + (this.#model.costs ? this.#span - 1 - gain : gain)),
    );
    if (this.#isMirrored) {
      const mirror = (cell: number) =>
        cellOf(this.#model, outcomeOf(this.#model, cell).toReversed());
      payoffs[1] = payoffs[0]!.map((_, cell, own) => own[mirror(cell)]!);
    }
    if (!total) return { ...this.#model, payoffs: payoffs.map((own) => own.map(toRational)) };
    const first = this.#patterned(payoffs[0]!);
    return { ...this.#model, payoffs: [first, first.map((payoff) => total.minus(payoff))] };
  }

  #patterned(entries: readonly number[]): Rational[] {
    const size = this.#model.moves[1]!.length;
    const plain = (row: number, column: number) => entries[row * size + column]!;
    const entry = this.#pattern?.(plain, size) ?? plain;
    const isSkew = this.#pattern === PATTERNS['skew-symmetric'];
    const centre = isSkew ? this.#total!.dividedBy(Rational.of(2)) : Rational.ZERO;
    return entries.map((_, cell) =>
      toRational(entry(Math.floor(cell / size), cell % size)).plus(centre),
    );
  }

  #plantDominated(draft: number[][]): void {
    const { moves } = this.#model;
    const choosers = [...moves.keys()].filter((player) => moves[player]!.length > 1);
    const player = choosers[this.#random(choosers.length)]!;
    const count = moves[player]!.length;
    const worse = this.#random(count);
    const better = (worse + 1 + this.#random(count - 1)) % count;
    for (const cell of draft[0]!.keys()) {
      const outcome = outcomeOf(this.#model, cell);
      if (outcome[player] !== worse) continue;
      const gain = 1 + this.#random(this.#span - 1);
      this.#setGain(draft, player, cellOf(this.#model, outcome.with(player, better)), gain);
      this.#setGain(draft, player, cell, this.#random(gain));
    }
  }

  #plantEquilibrium(draft: number[][]): void {
    const outcome = outcomeOf(this.#model, this.#random(draft[0]!.length));
    const middle = Math.floor(this.#span / 2) - this.#random(2);
    for (const [player, moves] of this.#model.moves.entries()) {
      const best = this.#total && player === 1 ? this.#span - 1 - middle : middle;
      for (const move of moves.keys()) {
        const gain = move === outcome[player] ? best : this.#random(best);
        this.#setGain(draft, player, cellOf(this.#model, outcome.with(player, move)), gain);
      }
    }
  }

  /** In a constant-sum game only the row player's numbers are read. */
  #setGain(draft: number[][], player: number, cell: number, gain: number): void {
    if (this.#total && player === 1) draft[0]![cell] = this.#span - 1 - gain;
    else draft[player]![cell] = gain;
  }
}

function toRational(whole: number): Rational {
  return Rational.of(whole);
}
