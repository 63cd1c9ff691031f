import type { Example } from '@payoffwiki/notation';
import { Rational, type Analysis, type Game, type SpecialClass } from '@payoffwiki/solver';
import { cellOf, outcomeOf } from '@payoffwiki/solver/internal';
import type { Outline } from './kind.ts';
import type { Random } from './random.ts';
import { Scale } from './scale.ts';

/** For each player, the rank of each cell's payoff on its scale. More is better. */
export type Draft = readonly (readonly number[])[];

type Entry = (row: number, column: number) => Rational;
type Pattern = (entry: Entry, size: number, total: Rational) => Entry;

/** The classes that show in a table's pattern, which chance would never repeat. */
const PATTERNS: Partial<Record<SpecialClass['name'], Pattern>> = {
  diagonal: (entry) => (row, column) => (row === column ? entry(row, row) : Rational.ZERO),
  'skew-symmetric': (entry, _size, total) => (row, column) => {
    if (row === column) return total.dividedBy(Rational.of(2));
    return row < column ? entry(row, column) : total.minus(entry(column, row));
  },
  'latin-square': (entry, size) => (row, column) => entry(0, (row + column) % size),
};

/** Makes games with the model's labels and shape, and payoffs on its scale. */
export class Candidates {
  readonly #model: Game;
  readonly #total: Rational | undefined;
  readonly #pattern: Pattern | undefined;
  readonly #isMirrored: boolean;
  readonly #random: Random;
  readonly #span: number;
  readonly #scales: readonly Scale[];

  constructor(
    model: Analysis,
    spellings: Example['spellings'],
    random: Random,
    keepsSymmetry: boolean,
  ) {
    const { moves, payoffs } = (this.#model = model.game);
    this.#total = model.constantSum();
    const classes = model.specialClasses().map(({ name }) => PATTERNS[name]);
    this.#pattern = classes.find(Boolean);
    this.#isMirrored = keepsSymmetry && !model.typeMismatch('symmetric');
    this.#random = random;
    this.#span = Math.max(10, 3 * Math.max(...moves.map(({ length }) => length)));
    this.#scales = payoffs.map(
      (own, player) =>
        new Scale({ payoffs: own, spellings: spellings[player] ?? [] }, this.#span, this.#total),
    );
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
    const payoffs = draft.map((own, player) =>
      own.map((gain) => this.#scales[player]!.at(this.#model.costs ? this.#span - 1 - gain : gain)),
    );
    if (this.#isMirrored) {
      const mirror = (cell: number) =>
        cellOf(this.#model, outcomeOf(this.#model, cell).toReversed());
      payoffs[1] = payoffs[0]!.map((_, cell, own) => own[mirror(cell)]!);
    }
    if (!total) return { ...this.#model, payoffs };
    const first = this.#patterned(payoffs[0]!, total);
    return { ...this.#model, payoffs: [first, first.map((payoff) => total.minus(payoff))] };
  }

  spellingsOf({ payoffs }: Game): Example['spellings'] {
    return payoffs.map((own, player) => {
      const scale = this.#scales[this.#total || this.#isMirrored ? 0 : player]!;
      return own.map((payoff) => scale.spellingOf(payoff));
    });
  }

  #patterned(entries: readonly Rational[], total: Rational): Rational[] {
    const size = this.#model.moves[1]!.length;
    const plain: Entry = (row, column) => entries[row * size + column]!;
    const entry = this.#pattern?.(plain, size, total) ?? plain;
    return entries.map((_, cell) => entry(Math.floor(cell / size), cell % size));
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
