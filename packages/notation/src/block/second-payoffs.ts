import { excerpt } from '@payoffwiki/messages';
import type { Game, Rational } from '@payoffwiki/solver';
import type { Example, Implied } from '../example.ts';
import { Fault } from '../faults.ts';
import { impliedBy, rearranged } from '../letters/lettered-game.ts';
import { transpose } from '../table/read-related.ts';
import type { Block } from './block.ts';
import { spellsExactly } from './transform.ts';

/**
 * Gives the column player the payoffs that `payoffs: symmetric` or `sum` implies. A translation that
 * repeats a table of single numbers need not repeat the setting, and takes the `inherited` one.
 */
export function withSecondPayoffs(example: Example, block: Block, inherited?: Implied): Example {
  const { implied } = block.settings;
  if (!implied) {
    const fits =
      inherited && example.single && (inherited.kind === 'sum' || isSquare(example.game));
    return fits ? apply(example, inherited) : example;
  }
  const name = implied.kind === 'sum' ? 'sum' : 'payoffs';
  const span = block.draft.settings[name]!;
  if (!example.single) {
    // A block with `from` may repeat the setting of the block that it takes its game from.
    if (block.draft.settings.from && holds(implied, example)) return { ...example, implied };
    const setting = `${name}: ${excerpt(span.text)}`;
    throw new Fault(span, { key: 'implied.pairs', values: { setting } });
  }
  if (implied.kind === 'symmetric') {
    const [rows, columns] = example.game.moves as [string[], string[]];
    const values = { shape: `${rows.length}×${columns.length}` };
    if (!isSquare(example.game)) throw new Fault(span, { key: 'implied.notSquare', values });
    if (isReordered(rows, columns)) throw new Fault(span, { key: 'implied.otherOrder' });
  }
  return apply(example, implied);
}

/** Whether the game's second payoffs are the ones that the setting gives. */
export function holds(
  implied: Implied,
  { game, letters }: Pick<Example, 'game' | 'letters'>,
): boolean {
  if (game.players.length > 2 || (implied.kind === 'symmetric' && !isSquare(game))) return false;
  if (letters) {
    const [first, second] = letters.payoffs;
    return impliedBy(implied, first!, game).every(({ value }, cell) =>
      value.equals(second![cell]!.value),
    );
  }
  const second = secondOf(implied, game);
  return game.payoffs[1]!.every((payoff, cell) => payoff.equals(second[cell]!));
}

function apply(example: Example, implied: Implied): Example {
  if (implied.kind === 'sum' && implied.value.sign === 0) return example;
  const { game } = example;
  const [first, typed] = [game.payoffs[0]!, example.spellings[0]!];
  const second = secondOf(implied, game);
  const spellings =
    implied.kind === 'symmetric'
      ? transpose(typed, game.moves[0]!.length)
      : second.map((value, cell) =>
          [typed[cell], implied.spelling].find((spelling) => spellsExactly(spelling, value)),
        );
  return {
    ...example,
    game: { ...game, payoffs: [first, second] },
    spellings: [typed, spellings],
    ...rearranged(example.letters, ([own]) => [own!, impliedBy(implied, own!, game)]),
    single: false,
    implied,
  };
}

function secondOf(implied: Implied, { moves, payoffs }: Game): Rational[] {
  return implied.kind === 'symmetric'
    ? transpose(payoffs[0]!, moves[0]!.length)
    : payoffs[0]!.map((payoff) => implied.value.minus(payoff));
}

function isSquare({ moves }: Game): boolean {
  return moves[0]!.length === moves[1]!.length;
}

function isReordered(rows: readonly string[], columns: readonly string[]): boolean {
  const names = new Set(rows);
  return columns.every((name) => names.has(name)) && columns.some((name, at) => name !== rows[at]);
}
