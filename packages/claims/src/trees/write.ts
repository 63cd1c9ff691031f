import { writeName } from '@payoffwiki/notation/internal';
import type { Play, Stated } from '../answer.ts';
import type { Notation } from '../context.ts';
import { writeMix } from '../write-numeral.ts';

export function writeMoveAt(index: number, move: number, { example }: Notation): string {
  const node = example.tree!.nodes[index]!;
  return writeName(node.kind === 'leaf' ? '' : node.moves[move]!);
}

/** `Raise, (1/3, 2/3) | 2/3, 1/3`, and then any beliefs. */
export function writeBehaviour(
  { plays, beliefs = [] }: Stated<'profile'>,
  notation: Notation,
): string {
  const { players, sets } = notation.example.tree!;
  const strategies = players.map((_, player) => {
    const own = [...sets.keys()].filter((set) => sets[set]!.player === player);
    const write = (play: Play, set: number) => {
      if ('move' in play) return writeMoveAt(sets[set]!.nodes[0]!, play.move, notation);
      const mix = writeMix(play.mix, notation);
      return own.length > 1 ? `(${mix})` : mix;
    };
    return own.map((set) => write(plays[set]!, set)).join(', ') || '-';
  });
  const given = beliefs.map(
    ({ set, mix }) => `${writeName(sets[set]!.name ?? '')}: ${writeMix(mix, notation)}`,
  );
  return strategies.join(' | ') + (given.length > 0 ? ` given ${given.join(' and ')}` : '');
}

export function writePath({ leaf }: Stated<'path'>, notation: Notation): string {
  const { nodes } = notation.example.tree!;
  const moves: string[] = [];
  for (let node = nodes[leaf]!; node.parent >= 0; node = nodes[node.parent]!)
    moves.push(writeMoveAt(node.parent, node.move, notation));
  return moves.reverse().join(', ');
}
