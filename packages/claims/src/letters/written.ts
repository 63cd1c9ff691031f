import { given, isTrue, Quotient, ROOT, type Values } from '@payoffwiki/algebra';
import { Rational } from '@payoffwiki/solver';
import type { Numeral, Play, Statement } from '../answer.ts';
import type { Notation } from '../context.ts';
import { functionOf } from '../expressions.ts';
import { intervalOf, isRounded, numeralsIn } from '../numerals.ts';
import { denominatorOf, remembered } from './arithmetic.ts';
import { NeedsNumbers, type Span } from './decider.ts';
import type { Order } from './order.ts';
import type { Case, Mix, Table } from './table.ts';

/** Thrown where an expression in the answer divides by zero, which makes the claim false. */
export class DividesByZero extends Error {}

/** The numbers and expressions of a claim, each read once. */
export class Terms {
  readonly of: (numeral: Numeral) => Quotient | undefined;
  /** The ends of what a rounded number may stand for. */
  readonly ends: (numeral: Numeral) => Span = remembered((numeral: Numeral) => {
    const { low, high } = intervalOf(numeral);
    return [Quotient.of(low), Quotient.of(high)] as const;
  });

  constructor(notation: Notation, values: Values) {
    this.of = remembered((numeral: Numeral) => given(functionOf(numeral, notation), values));
  }
}

/** Compares what a claim says with what is true in one case. */
export class Written {
  readonly #at: Order;
  readonly #terms: Terms;

  constructor(at: Order, terms: Terms) {
    this.#at = at;
    this.#terms = terms;
  }

  value(numeral: Numeral): Quotient {
    const value = this.#terms.of(numeral);
    if (!value || this.#at.signs.of(denominatorOf(value)) === 0) throw new DividesByZero();
    return value;
  }

  /** For a test that has no form for rounded numbers. */
  exact(numerals: readonly Numeral[]): Mix {
    if (isRounded(numerals)) throw new NeedsNumbers();
    return numerals.map((numeral) => this.value(numeral));
  }

  /** The sign of `value` minus the numeral, which may hold a square root. */
  compare(value: Quotient, numeral: Numeral): number {
    if (!numeral.root) return this.#at.compare(value, this.value(numeral));
    const { whole, factor, radicand, denominator } = numeral.root;
    const part = (top: bigint) => Quotient.of(Rational.of(top, denominator));
    const difference = value.minus(part(whole)).minus(part(factor).times(Quotient.letter(ROOT)));
    const has = (sign: -1 | 1) =>
      isTrue(
        { difference, signs: [sign], radicand: Rational.of(radicand) },
        this.#at.signs,
        new Map(),
      );
    return has(1) ? 1 : has(-1) ? -1 : 0;
  }

  /** Whether the numeral stands for some number of the span. */
  meets(numeral: Numeral, [low, high]: Span): boolean {
    if (!numeral.unit) return this.compare(low, numeral) <= 0 && this.compare(high, numeral) >= 0;
    const [from, to] = this.#terms.ends(numeral);
    return this.#at.compare(low, to) <= 0 && this.#at.compare(high, from) >= 0;
  }

  isPlay(play: Play, mix: Mix): boolean {
    if ('move' in play)
      return mix.every((chance, move) => move === play.move || this.#at.signs.of(chance) === 0);
    return play.mix.every((numeral, move) => this.meets(numeral, [mix[move]!, mix[move]!]));
  }

  /** Whether an answer says the same as an exact one. Moves and cells may come in any order. */
  isSame(answer: Statement, exact: Statement): boolean {
    if (answer.kind !== exact.kind) return false;
    const [numerals, rights] = [numeralsIn(answer), numeralsIn(exact)];
    if (numerals.length === 0) return keyOf(answer) === keyOf(exact);
    if (numerals.length !== rights.length) return false;
    return numerals.every((numeral, at) => {
      const right = this.value(rights[at]!);
      return this.meets(numeral, [right, right]);
    });
  }
}

/** In a table, a move is a mix too. */
export class WrittenInTable extends Written {
  readonly #table: Table;

  constructor(at: Case, terms: Terms) {
    super(at, terms);
    this.#table = at.table;
  }

  mix(play: Play, player: number): Mix {
    return 'mix' in play ? this.exact(play.mix) : this.#table.pureMix(player, play.move);
  }
}

function keyOf(statement: Statement): string {
  if (statement.kind === 'moves') return [...new Set(statement.moves)].sort((a, b) => a - b).join();
  if (statement.kind === 'outcomes')
    return [...new Set(statement.outcomes.map(String))].sort().join('|');
  if (statement.kind === 'player') return String(statement.player);
  if (statement.kind === 'profile') return JSON.stringify(statement.plays);
  return 'name' in statement ? statement.name : '';
}

/** An answer that is a mix or one move, as a play. */
export function playIn(answer: Statement & { kind: 'numbers' | 'moves' }): Play {
  return answer.kind === 'numbers' ? { mix: answer.numbers } : { move: answer.moves[0]! };
}

export function isRoundedPlay(play: Play): boolean {
  return 'mix' in play && isRounded(play.mix);
}
