// One player's best reply to a behaviour profile, in one walk of the tree. It needs perfect recall.
import { sumOf, type Arithmetic } from './arithmetic.ts';
import type { Behaviour, Tree } from './tree.ts';
import type { BetterMove } from './types.ts';

export interface Play<N> {
  readonly tree: Tree<N>;
  readonly behaviour: Behaviour<N>;
  readonly numbers: Arithmetic<N>;
}

/** What a move is worth, weighted by how often chance and the others lead to its set. */
interface Worth<N> {
  /** If the player goes on as the profile says. */
  followed: N;
  /** If the player goes on in the best way. */
  best: N;
}

/** One of the player's sets, to which chance and the others lead with a positive probability. */
export interface Visit<N> {
  readonly set: number;
  /** By node. A node that is missing has weight 0. */
  readonly weights: Map<number, N>;
  /** The player's own moves lead here too. */
  readonly onPath: boolean;
  readonly moves: readonly Worth<N>[];
  /** The player's last move before this set. */
  readonly after: Worth<N>;
}

/**
 * Walks down from some weighted nodes until `ending` gives payoffs. Returns the player's sets on
 * the way, each after all those that follow it.
 */
export function visitSets<N>(
  { tree, behaviour, numbers }: Play<N>,
  player: number,
  starts: readonly (readonly [node: number, weight: N])[],
  ending: (node: number) => readonly N[] | undefined = () => undefined,
): Visit<N>[] {
  const { zero } = numbers;
  const nothing = (): Worth<N> => ({ followed: zero, best: zero });
  const possible = (probability: N) => numbers.compare(probability, zero) !== 0;
  const visits = new Map<number, Visit<N>>();
  const waiting = starts
    .filter(([, weight]) => possible(weight))
    .map(([index, weight]) => ({ index, weight, onPath: true, after: nothing() }));

  while (waiting.length > 0) {
    const { index, weight, onPath, after } = waiting.pop()!;
    const node = tree.nodes[index]!;
    const payoffs = node.kind === 'leaf' ? node.payoffs : ending(index);
    if (payoffs) {
      const share = numbers.times(weight, payoffs[player]!);
      after.followed = after.best = numbers.plus(after.best, share);
    } else if (node.kind === 'decision' && node.player === player) {
      const { set } = node;
      if (!visits.has(set)) {
        visits.set(set, { set, weights: new Map(), onPath, moves: node.moves.map(nothing), after });
      }
      const { weights, moves } = visits.get(set)!;
      weights.set(index, weight);
      node.children.forEach((child, move) => {
        const played = onPath && possible(behaviour[set]![move]!);
        waiting.push({ index: child, weight, onPath: played, after: moves[move]! });
      });
    } else if (node.kind !== 'leaf') {
      const mix = node.kind === 'chance' ? node.probabilities : behaviour[node.set]!;
      node.children.forEach((child, move) => {
        if (!possible(mix[move]!)) return;
        waiting.push({ index: child, weight: numbers.times(weight, mix[move]!), onPath, after });
      });
    }
  }

  const lastFirst = [...visits.values()].toReversed();
  for (const { set, moves, after } of lastFirst) {
    const shares = moves.map(({ followed }, move) =>
      numbers.times(behaviour[set]![move]!, followed),
    );
    after.followed = numbers.plus(after.followed, sumOf(shares, numbers));
    after.best = numbers.plus(after.best, moves[bestMove(tree, moves, numbers)]!.best);
  }
  return lastFirst;
}

export function beats<N>({ costs }: Tree<N>, a: N, b: N, numbers: Arithmetic<N>): boolean {
  return costs ? numbers.compare(a, b) < 0 : numbers.compare(a, b) > 0;
}

function bestMove<N>(tree: Tree<N>, moves: readonly Worth<N>[], numbers: Arithmetic<N>): number {
  let top = 0;
  for (let move = 1; move < moves.length; move++) {
    if (beats(tree, moves[move]!.best, moves[top]!.best, numbers)) top = move;
  }
  return top;
}

/** Undefined if every move that the profile makes at the set is worth as much as the best. */
export function betterMove<N>(
  { tree, behaviour, numbers }: Play<N>,
  { set, moves, weights }: Visit<N>,
  subgame: number,
): BetterMove<N> | undefined {
  const worth = (move: number) => moves[move]!.followed;
  const played = [...moves.keys()]
    .filter((move) => numbers.compare(behaviour[set]![move]!, numbers.zero) !== 0)
    .reduce((worst, move) => (beats(tree, worth(worst), worth(move), numbers) ? move : worst));
  const move = bestMove(tree, moves, numbers);
  const { best } = moves[move]!;
  if (!beats(tree, best, worth(played), numbers)) return undefined;
  const total = sumOf([...weights.values()], numbers);
  return {
    kind: 'better-move',
    subgame,
    player: tree.sets[set]!.player,
    set,
    played,
    from: numbers.dividedBy(worth(played), total),
    move,
    to: numbers.dividedBy(best, total),
    changesLater: numbers.compare(best, worth(move)) !== 0,
  };
}
