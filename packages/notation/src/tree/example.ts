import type { Quotient } from '@payoffwiki/algebra';
import type { Rational } from '@payoffwiki/solver';
import type { Tree, TreeNode } from '@payoffwiki/solver/tree';
import type { Example, Labels, Spelling } from '../example.ts';
import type { Allowed } from '../letters/letters.ts';

/** Every view of a tree. `@payoffwiki/claims` knows what each needs of one. */
export const TREE_VIEWS = [
  'tree',
  'backward-induction',
  'subgames',
  'table',
  'solution',
  'exercise',
] as const;

export type TreeView = (typeof TREE_VIEWS)[number];

const DEFAULT_VIEWS: readonly TreeView[] = ['tree', 'solution'];
const VIEWS_WITH_LETTERS: readonly TreeView[] = ['tree'];

/** The views of a block that names none. */
export function defaultTreeViews(letters: Allowed | undefined): readonly TreeView[] {
  return letters?.free.length ? VIEWS_WITH_LETTERS : DEFAULT_VIEWS;
}

/** What a block says in the same way about a table and about a tree. */
type Shared = Pick<
  Example,
  | 'id'
  | 'title'
  | 'sourceLabels'
  | 'borrowedLabels'
  | 'namedPlayers'
  | 'single'
  | 'showAt'
  | 'digits'
  | 'decimal'
  | 'expects'
  | 'asks'
>;

/** By node: one entry for each payoff of a leaf, or for each probability of a move of chance. */
type ByNumber<Entry> = ReadonlyMap<number, readonly (Entry | undefined)[]>;

/** A block that holds a game tree: all that claims and views need. */
export interface TreeExample extends Shared {
  readonly kind: 'tree';
  /** Labelled in the language of the page. */
  readonly tree: Tree;
  /**
   * The labels alone. Each player's moves are listed once, in order of first appearance, and those
   * of chance come after the last player's.
   */
  readonly game: Labels & { readonly costs: boolean };
  readonly show: readonly TreeView[];
  readonly spellings: ByNumber<Spelling>;
  /** The text of the numbers that hold letters. */
  readonly typed: ByNumber<string>;
  /** From `let`, with every letter still in its nodes. While one is free, `tree` has one of its allowed values. */
  readonly letters?: (Allowed & { readonly nodes: readonly TreeNode<Quotient>[] }) | undefined;
}

/** A game of either kind. `'tree' in example` tells which. */
export type AnyExample = Example | TreeExample;

/** A tree as the example of a block that says nothing more than `details`. */
export function treeExampleOf(tree: Tree, details: Partial<TreeExample> = {}): TreeExample {
  return {
    kind: 'tree',
    id: undefined,
    title: undefined,
    tree,
    game: labelsOf(tree),
    sourceLabels: undefined,
    namedPlayers: true,
    single: details.single ?? isZeroSum(tree),
    spellings: new Map(),
    typed: new Map(),
    show: defaultTreeViews(details.letters),
    showAt: undefined,
    digits: undefined,
    decimal: undefined,
    expects: [],
    asks: [],
    ...details,
  };
}

/** Whose list of labels holds the moves of a node. */
export function ownerOf(node: TreeNode<unknown>, { players }: Pick<Tree, 'players'>): number {
  return node.kind === 'decision' ? node.player : players.length;
}

const indices = new WeakMap<Tree['nodes'], ReadonlyMap<string, number>[]>();

/** The moves of a node as indices into its owner's labels, which are the same in every language. */
export function movesAt(tree: Tree, index: number): number[] {
  const node = tree.nodes[index]!;
  if (node.kind === 'leaf') return [];
  if (!indices.has(tree.nodes)) {
    const lists = labelsOf(tree).moves.map((own) => new Map(own.map((label, at) => [label, at])));
    indices.set(tree.nodes, lists);
  }
  const own = indices.get(tree.nodes)![ownerOf(node, tree)]!;
  return node.moves.map((label) => own.get(label)!);
}

function labelsOf(tree: Tree): TreeExample['game'] {
  const { players, costs } = tree;
  const moves = Array.from({ length: players.length + 1 }, () => new Set<string>());
  for (const node of tree.nodes) {
    if (node.kind !== 'leaf') for (const move of node.moves) moves[ownerOf(node, tree)]!.add(move);
  }
  return { players, moves: moves.map((own) => [...own]), costs };
}

function isZeroSum({ players, nodes }: Tree): boolean {
  const cancels = ([first, second]: readonly Rational[]) => first!.equals(second!.negated());
  return (
    players.length === 2 && nodes.every((node) => node.kind !== 'leaf' || cancels(node.payoffs))
  );
}
