import type { Example } from '@payoffwiki/notation';
import { Rational, Surd, type Real } from '@payoffwiki/solver';
import { formula, type Inline } from '../document.ts';
import { decimalsOf, type Numerals } from './numerals.ts';

const HUNDRED = Rational.of(100);
const APPROXIMATE_DECIMALS = 4;

/** How an author wrote the table, which the numbers worked out from it then follow. */
interface Habit {
  readonly form: 'decimal' | 'percent';
  readonly fewest: number;
  readonly most: number;
}

interface Typed extends Pick<Example, 'spellings' | 'digits' | 'letters'> {
  readonly game: Pick<Example['game'], 'payoffs'>;
}

/** Chooses the form of each number in one example: as typed, exact, or rounded to `digits`. */
export class Amounts {
  readonly #example: Typed;
  readonly #numerals: Numerals;
  readonly #habit: Habit | undefined;

  constructor(example: Typed, numerals: Numerals) {
    this.#example = example;
    this.#numerals = numerals;
    this.#habit = habitOf(example);
  }

  get hasDecimals(): boolean {
    return (this.#habit?.most ?? 0) > 0;
  }

  typed(player: number, cell: number): Inline {
    const { game, spellings, letters } = this.#example;
    const text = letters?.payoffs[player]![cell]!.text;
    if (text !== undefined) return this.#numerals.expression(text);
    return this.#numerals.spelt(game.payoffs[player]![cell]!, spellings[player]?.[cell]);
  }

  /** A payoff in a calculation: always exact, and a decimal where the table has them. */
  working(value: Rational): Inline {
    return this.#habitual(value) ?? this.#numerals.exact(value);
  }

  payoff(value: Real): Inline {
    const { digits } = this.#example;
    const form = this.#habit?.form ?? 'decimal';
    if (digits !== undefined) return this.#answer(value, form, digits);
    return value instanceof Rational ? this.working(value) : this.#irrational(value);
  }

  /** A payoff that stands by itself, and so has room for its decimals too. */
  result(value: Real): Inline {
    const isExact = value instanceof Rational && this.#example.digits === undefined;
    return isExact ? this.concludedPayoff(value) : this.payoff(value);
  }

  probability(value: Real): Inline {
    const { digits } = this.#example;
    if (digits !== undefined) return this.#answer(value, 'percent', digits);
    return value instanceof Rational ? this.#numerals.exact(value) : this.#irrational(value);
  }

  /** The end of a calculation: exact, then in decimals if those say more, as in 20/7 ≈ 2.86. */
  concludedPayoff(value: Rational): Inline {
    const habitual = this.#habitual(value);
    if (habitual) return habitual;
    const { digits } = this.#example;
    if (digits === undefined && value.denominator <= 2n) return this.#numerals.exact(value);
    const form = this.#habit?.form ?? 'decimal';
    return this.#exactThenRounded(value, form, digits ?? decimalsToShow(value));
  }

  concludedProbability(value: Rational): Inline {
    const { digits } = this.#example;
    if (digits === undefined) return this.#numerals.exact(value);
    return this.#exactThenRounded(value, 'percent', digits);
  }

  /** A payoff that statistics gave, in floating point. */
  estimate(value: number): Inline {
    const decimals = this.#example.digits ?? 2;
    return this.#habit?.form === 'percent'
      ? this.#numerals.floatPercent(value, decimals)
      : this.#numerals.float(value, decimals);
  }

  #exactThenRounded(value: Rational, form: Habit['form'], digits: number): Inline {
    const exact = this.#numerals.exact(value);
    if (value.denominator === 1n) return exact;
    const decimals = exactDecimals(value, form, digits);
    const rounded = this.#numerals[form](value, decimals ?? digits);
    return formula(exact, decimals === undefined ? ' ≈ ' : ' = ', rounded);
  }

  #answer(value: Real, form: Habit['form'], digits: number): Inline {
    const decimals = value instanceof Rational ? exactDecimals(value, form, digits) : undefined;
    const close = value instanceof Rational ? value : value.toRational(digits + 2);
    const content = this.#numerals[form](close, decimals ?? digits);
    return decimals === undefined ? { kind: 'rounded', content } : content;
  }

  #irrational(value: Exclude<Real, Rational>): Inline {
    const close = `≈\u00a0${this.#numerals.decimal(value.toRational(), APPROXIMATE_DECIMALS)}`;
    return value instanceof Surd ? [this.#numerals.root(value), ' ', close] : close;
  }

  #habitual(value: Rational): string | undefined {
    if (!this.#habit) return undefined;
    const { form, fewest, most } = this.#habit;
    const decimals = exactDecimals(value, form, most + 2);
    if (decimals === undefined) return undefined;
    return this.#numerals[form](value, value.sign === 0 ? 0 : Math.max(decimals, fewest));
  }
}

function exactDecimals(value: Rational, form: Habit['form'], most: number): number | undefined {
  return decimalsOf(form === 'percent' ? value.times(HUNDRED) : value, most);
}

/** Two, or as many as it takes for a small number not to look like zero. */
function decimalsToShow({ numerator, denominator }: Rational): number {
  const size = String(numerator).replace('-', '').length;
  return Math.max(2, String(denominator).length - size + 1);
}

function habitOf({ spellings, game }: Typed): Habit | undefined {
  let [count, percents, fewest, most] = [0, 0, Infinity, 0];
  for (const [player, typed] of spellings.entries()) {
    for (const spelling of typed) {
      if (!spelling || spelling.form === 'fraction') continue;
      if (player === 0) count++;
      if (player === 0 && spelling.form === 'percent') percents++;
      [fewest, most] = [Math.min(fewest, spelling.decimals), Math.max(most, spelling.decimals)];
    }
  }
  if (fewest === Infinity) return undefined;
  const cells = game.payoffs[0]!.length;
  if (percents === cells) return { form: 'percent', fewest, most };
  return { form: 'decimal', fewest: count === cells && percents === 0 ? fewest : 0, most };
}
