import type { TreeExample } from '@payoffwiki/notation';
import type { Rational } from '@payoffwiki/solver';
import { joined, type Inline } from '../document.ts';
import { Amounts } from '../words/amounts.ts';
import type { Numerals } from '../words/numerals.ts';

/** The numbers of a tree. What is worked out follows the way the leaves were typed, as in a table. */
export class TreeAmounts extends Amounts {
  readonly #example: TreeExample;
  readonly #numerals: Numerals;

  constructor(example: TreeExample, numerals: Numerals) {
    const { tree, spellings, digits } = example;
    const leaves = tree.nodes.flatMap((node, index) => (node.kind === 'leaf' ? index : []));
    const byPlayer = <T>(of: (leaf: number, player: number) => T) =>
      tree.players.map((_, player) => leaves.map((leaf) => of(leaf, player)));
    const payoffs = byPlayer((leaf, player) => numbersAt(example, leaf)[player]!);
    const typed = byPlayer((leaf, player) => spellings.get(leaf)?.[player]);
    super({ game: { payoffs }, spellings: typed, digits }, numerals);
    this.#example = example;
    this.#numerals = numerals;
  }

  /** A leaf's payoff to a player, or the probability of a move of chance, as typed. */
  at(node: number, index: number): Inline {
    const { typed, spellings } = this.#example;
    const withLetters = typed.get(node)?.[index];
    if (withLetters !== undefined) return this.#numerals.expression(withLetters);
    return this.#numerals.spelt(
      numbersAt(this.#example, node)[index]!,
      spellings.get(node)?.[index],
    );
  }

  /** What a leaf shows, each payoff in its player's colour. */
  leaf(node: number, set: (payoff: Inline) => Inline = (payoff) => payoff): Inline[] {
    const { single, tree } = this.#example;
    return tree.players
      .slice(0, single ? 1 : undefined)
      .map((_, player) => ({ kind: 'player', player, content: set(this.at(node, player)) }));
  }

  series(payoffs: readonly Inline[]): Inline {
    return joined(payoffs, this.hasDecimals && this.#numerals.usesComma ? '; ' : ', ');
  }

  /** Worked-out payoffs, in the form that the leaves have. */
  outcome(payoffs: readonly Rational[]): Inline {
    if (this.#example.single) return this.payoff(payoffs[0]!);
    return this.#numerals.tuple(payoffs.map((payoff) => this.payoff(payoff)));
  }
}

function numbersAt({ tree }: TreeExample, index: number): readonly Rational[] {
  const node = tree.nodes[index]!;
  return node.kind === 'leaf' ? node.payoffs : node.kind === 'chance' ? node.probabilities : [];
}
