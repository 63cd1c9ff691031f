import type { Tree } from '@payoffwiki/solver/tree';

/**
 * The textbook linear program of a zero-sum tree, in floating point, by rows. It shares no code with
 * the solver: maximise v₀ where E x = e, x >= 0, and Fᵀ v <= Aᵀ x with v free.
 */
export function sequenceProgram({ nodes, sets }: Tree) {
  const [sequences, setCounts] = [
    [1, 1],
    [1, 1],
  ];
  const firstSequence = sets.map(
    ({ player, moves }) => (sequences[player]! += moves.length) - moves.length,
  );
  const place = sets.map(({ player }) => setCounts[player]!++);
  const [weights, replies] = sequences as [number, number];
  // A row for each sequence of the second player, then one for each equation of the first.
  const rows = Array.from({ length: replies + setCounts[0]! }, () => new Map<number, number>());
  rows[0]!.set(weights, 1);
  rows[replies]!.set(0, 1);

  function visit(index: number, last: readonly number[], chance: number): void {
    const node = nodes[index]!;
    if (node.kind === 'leaf') {
      const row = rows[last[1]!]!;
      row.set(last[0]!, (row.get(last[0]!) ?? 0) - chance * node.payoffs[0]!.toNumber());
    } else if (node.kind === 'chance') {
      node.children.forEach((child, k) =>
        visit(child, last, chance * node.probabilities[k]!.toNumber()),
      );
    } else {
      const { player, set, children } = node;
      const link = (sequence: number, sign: number) =>
        player === 0
          ? rows[replies + place[set]!]!.set(sequence, sign)
          : rows[sequence]!.set(weights + place[set]!, sign);
      link(last[player]!, -1);
      children.forEach((child, k) => {
        link(firstSequence[set]! + k, 1);
        visit(child, last.with(player, firstSequence[set]! + k), chance);
      });
    }
  }
  visit(0, [0, 0], 1);

  const entries = rows.map((row) => [...row].filter(([, value]) => value !== 0));
  let filled = 0;
  return {
    weights,
    replies,
    numCols: weights + setCounts[1]!,
    starts: [0, ...entries.map(({ length }) => (filled += length))],
    indices: entries.flat().map(([column]) => column),
    values: entries.flat().map(([, value]) => value),
  };
}
