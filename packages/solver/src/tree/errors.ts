export const TREE_LIMITS = { nodes: 1_000_000, levels: 1_000 } as const;

/** `node` is an index into the nodes given. `first` is the first node of the same set. */
export type TreeFault =
  | { readonly kind: 'set-players' | 'set-moves'; readonly node: number; readonly first: number }
  | {
      readonly kind: 'repeated-move' | 'negative-probability';
      readonly node: number;
      readonly move: number;
    }
  | {
      readonly kind: 'probability-sum' | 'too-deep' | 'too-large' | 'shape';
      readonly node: number;
    };

const FAULTS: Record<TreeFault['kind'], string> = {
  'set-players': 'shares its information set with a node of another player',
  'set-moves': 'shares its information set with a node that has other moves',
  'repeated-move': 'has two moves of one name',
  'negative-probability': 'has a negative probability',
  'probability-sum': 'has probabilities that do not add up to 1',
  'too-deep': `is more than ${TREE_LIMITS.levels} levels deep`,
  'too-large': `is past the limit of ${TREE_LIMITS.nodes} nodes`,
  shape:
    'does not fit: each move needs one node, each chance move a probability, each decision a known player, and each leaf one payoff a player',
};

/** Thrown by `createTree`. */
export class BadTree extends RangeError {
  override readonly name = 'BadTree';
  readonly fault: TreeFault;

  constructor(fault: TreeFault) {
    super(`Node ${fault.node} ${FAULTS[fault.kind]}`);
    this.fault = fault;
  }
}

/** What a question needs and the tree lacks. `set` is an information set that shows it. */
export type Refusal =
  | { readonly needs: 'perfect-recall' | 'perfect-information'; readonly set: number }
  | { readonly needs: 'two-players' | 'constant-sum' }
  | { readonly needs: 'smaller-table'; readonly cells: bigint; readonly limit: number };

const NEEDS: Record<Refusal['needs'], string> = {
  'perfect-recall': 'a tree with perfect recall',
  'perfect-information': 'a tree with perfect information',
  'two-players': 'a tree of two players',
  'constant-sum': 'a constant-sum tree of two players',
  'smaller-table': 'a tree with a smaller strategic form',
};

/** Thrown for a question that does not fit the tree. */
export class Refused extends RangeError {
  override readonly name = 'Refused';
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(`Expected ${NEEDS[refusal.needs]}`);
    this.refusal = refusal;
  }
}
