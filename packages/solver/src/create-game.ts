import type { Game, Mix } from './game.ts';
import { range } from './lists.ts';
import { Rational } from './rational.ts';
import { checkMix } from './validate.ts';

/** A string is an integer, a decimal or a fraction. A number means its digits: 0.1 is one tenth. */
export type Numeric = number | bigint | string | Rational;

/** Nested once for each player, the first player's move outermost. */
export type PayoffTable = readonly (Numeric | PayoffTable)[];

export interface GameInput {
  /** A table for each player, or one matrix for a zero-sum game. */
  readonly payoffs: readonly PayoffTable[];
  /** By default Row and Column, or Player 1, Player 2, Player 3… */
  readonly players?: readonly string[] | undefined;
  /** By default 1, 2, 3… */
  readonly moves?: readonly (readonly string[])[] | undefined;
  /** Smaller is better. */
  readonly costs?: boolean | undefined;
  /** Identical moves do not dominate each other. */
  readonly keepTies?: boolean | undefined;
}

export function createGame(input: GameInput): Game {
  const { payoffs: tables, players, moves, costs = false, keepTies } = input;
  const sizes: number[] = [];
  for (let part: unknown = tables?.[0]; Array.isArray(part); part = part[0])
    sizes.push(part.length);
  if (sizes.length < 2 || sizes.includes(0) || sizes.length !== Math.max(tables.length, 2)) {
    throw new RangeError(
      'Expected payoffs: [A] for a zero-sum matrix, or a table for each player, nested once for each player and not empty',
    );
  }
  const payoffs = tables.map((table, player) => flatten(table, sizes, `payoffs[${player}]`, []));
  if (payoffs.length === 1) payoffs.push(payoffs[0]!.map((payoff) => payoff.negated()));
  if (players && players.length !== sizes.length) {
    throw new RangeError(`Expected ${sizes.length} players' names, found ${players.length}`);
  }
  if (moves && moves.map(({ length }) => length).join() !== sizes.join()) {
    throw new RangeError(`Expected names for ${sizes.join('×')} moves`);
  }
  return {
    players:
      players ?? (sizes.length === 2 ? ['Row', 'Column'] : sizes.map((_, i) => `Player ${i + 1}`)),
    moves: moves ?? sizes.map((size) => range(size).map((move) => `${move + 1}`)),
    payoffs,
    costs,
    ...(keepTies && { keepTies }),
  };
}

/** Probabilities that sum to exactly 1, so a third is `'1/3'`. */
export function createMix(probabilities: readonly Numeric[]): Mix {
  const mix = Array.from(probabilities, (entry, index) =>
    toRational(entry, `probabilities[${index}]`),
  );
  checkMix(mix, mix.length);
  return mix;
}

function flatten(
  part: unknown,
  sizes: readonly number[],
  path: string,
  into: Rational[],
): Rational[] {
  if (!Array.isArray(part) || part.length !== sizes[0]) {
    throw new RangeError(`Expected ${path} to be a list of ${sizes[0]}, like the first`);
  }
  for (const [index, entry] of part.entries()) {
    if (sizes.length > 1) flatten(entry, sizes.slice(1), `${path}[${index}]`, into);
    else into.push(toRational(entry, `${path}[${index}]`));
  }
  return into;
}

function toRational(entry: unknown, path: string): Rational {
  if (entry instanceof Rational) return entry;
  if (typeof entry === 'bigint' || Number.isSafeInteger(entry)) return Rational.of(entry as number);
  const text = typeof entry === 'object' ? '' : `${entry as string}`;
  const [, digits, exponent = '0'] =
    /^([+-]?\d+(?:\.\d+|\/0*[1-9]\d*)?)(?:e([+-]?\d{1,3}))?$/i.exec(text) ?? [];
  if (!digits) {
    throw new RangeError(
      `Expected ${path} to be a number such as 3, 0.5 or '20/7', found "${String(entry)}"`,
    );
  }
  const power = Rational.of(10n ** BigInt(Math.abs(Number(exponent))));
  return Rational.parse(digits)[Number(exponent) < 0 ? 'dividedBy' : 'times'](power);
}
