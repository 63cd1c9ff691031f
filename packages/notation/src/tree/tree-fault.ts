import { excerpt, type Message } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import { TREE_LIMITS, type NodeInput, type TreeFault } from '@payoffwiki/solver/tree';
import { Fault, nameList, type Where } from '../faults.ts';

/** The nodes that `createTree` was given, as a text has them. */
export interface TypedNodes {
  readonly players: readonly string[];
  readonly inputAt: (node: number) => NodeInput;
  /** Where a node stands in the text, or one of its moves. */
  readonly placeOf: (node: number, move?: number) => Where;
}

/** What `createTree` refused, in words and at its place. */
export function treeFault(fault: TreeFault, nodes: TypedNodes): Fault {
  const where = nodes.placeOf(fault.node, 'move' in fault ? fault.move : undefined);
  if (fault.kind === 'too-deep' || fault.kind === 'too-large') return pastLimit(fault.kind, where);
  return new Fault(where, messageOf(fault, nodes));
}

export function pastLimit(kind: 'too-deep' | 'too-large', where: Where): Fault {
  const message: Message =
    kind === 'too-deep'
      ? { key: 'outline.tooDeep', values: { limit: { amount: TREE_LIMITS.levels } } }
      : { key: 'outline.tooLarge', values: { limit: { amount: TREE_LIMITS.nodes } } };
  return new Fault(where, message, 'too-large');
}

function messageOf(fault: TreeFault, { players, inputAt }: TypedNodes): Message {
  const node = inputAt(fault.node);
  const first = 'first' in fault && inputAt(fault.first);
  if (first && 'player' in first && 'player' in node) {
    const name = excerpt(node.set ?? '');
    if (fault.kind === 'set-moves') {
      const values = { name, here: nameList(node.moves), there: nameList(first.moves) };
      return { key: 'outline.setMoves', values };
    }
    const [here, there] = [excerpt(players[node.player]!), excerpt(players[first.player]!)];
    return { key: 'outline.setPlayers', values: { name, here, there } };
  }
  if ('move' in fault && 'moves' in node) {
    const key = fault.kind === 'repeated-move' ? 'outline.repeatedMove' : 'outline.negativeChance';
    return { key, values: { move: excerpt(node.moves[fault.move]!) } };
  }
  if (fault.kind === 'probability-sum' && 'probabilities' in node) {
    const total = excerpt(Rational.sum(node.probabilities).toString());
    return { key: 'outline.chanceTotal', values: { total } };
  }
  return { key: 'outline.shape' };
}
