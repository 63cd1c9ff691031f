import { given, writeText } from '@payoffwiki/algebra';
import type { Message } from '@payoffwiki/messages';
import { outcomeOf } from '@payoffwiki/solver/internal';
import type { Example } from '../example.ts';
import { nameList } from '../faults.ts';
import { writeCell } from './write-table.ts';

export interface Difference {
  /** Absent when the shapes differ. */
  readonly cell?: number;
  readonly message: Message;
}

const MOST_DIFFERENCES = 20;

/** Where a translation's copy of a game differs from the source's. */
export function compareGames(copy: Example, source: Example): Difference[] {
  const shape = ({ game }: Example) => game.moves.map(({ length }) => length).join('×');
  if (shape(copy) !== shape(source)) {
    const values = { here: shape(copy), there: shape(source) };
    return [{ message: { key: 'translated.otherShape', values } }];
  }
  const { game } = copy;
  const differences: Difference[] = [];
  for (
    let cell = 0;
    cell < game.payoffs[0]!.length && differences.length < MOST_DIFFERENCES;
    cell++
  ) {
    if (game.players.every((_, player) => isSame(copy, source, player, cell))) continue;
    const moves = nameList(outcomeOf(game, cell).map((move, player) => game.moves[player]![move]!));
    const [here, there] = [
      writeCell(copy, cell, copy.decimal),
      writeCell(source, cell, copy.decimal),
    ];
    const values = { moves, here, there };
    differences.push({ cell, message: { key: 'translated.otherCell', values } });
  }
  return differences;
}

function isSame(copy: Example, source: Example, player: number, cell: number): boolean {
  const [own, other] = [copy, source].map(({ game, letters }) => {
    const formula = letters?.payoffs[player]![cell]!.value;
    const value = formula && given(formula, source.letters?.values ?? letters.values);
    return value ? (value.constant ?? writeText(value)) : game.payoffs[player]![cell]!;
  });
  return typeof own === 'string' || typeof other === 'string' ? own === other : own!.equals(other!);
}
