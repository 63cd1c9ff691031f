import type { Key } from '@payoffwiki/messages';
import type { BadBelief, BetterMove, Tree } from '@payoffwiki/solver/tree';
import type { Exact } from '../exact.ts';

/** Why a profile is no equilibrium, as the solver gives it. */
export type Failure<Amount> = BetterMove<Amount> | BadBelief<Amount>;

/** Why a claim about a tree is wrong, as data. */
export interface TreeReason {
  readonly kind: 'in-tree';
  readonly cause:
    | Failure<Exact>
    /** No pure subgame-perfect equilibrium makes this move at this node. */
    | { readonly kind: 'off-path'; readonly node: number; readonly move: number }
    | { readonly kind: 'no-pure-spe' };
}

export function reasonOf(cause: TreeReason['cause']): TreeReason {
  return { kind: 'in-tree', cause };
}

/** Shows the facts of a tree in one medium: as plain text in a diagnostic, or typeset on a page. */
export interface TreeSpeaker<Shown> {
  say(key: Key & `reason.${string}`, values: Readonly<Record<string, Shown>>): Shown;
  sentences(sentences: readonly Shown[]): Shown;
  /** An author's own text. */
  name(text: string): Shown;
  player(player: number): Shown;
  move(node: number, move: number): Shown;
  payoff(payoff: Exact): Shown;
  probabilities(probabilities: readonly Exact[]): Shown;
}

const MOST_MOVES_TOLD = 6;

/** "once Entrant plays In", "at the start", or "at the information set @raised". */
function sayPlace<Shown>(nodes: readonly number[], tree: Tree, speaker: TreeSpeaker<Shown>): Shown {
  const first = tree.nodes[nodes[0]!]!;
  const name = nodes.length > 1 && first.kind === 'decision' && tree.sets[first.set]!.name;
  if (name) return speaker.say('reason.tree.atSet', { name: speaker.name(name) });
  if (first.parent < 0) return speaker.say('reason.tree.atStart', {});
  const steps: Shown[] = [];
  for (let node = first; node.parent >= 0 && steps.length < MOST_MOVES_TOLD;) {
    const move = speaker.move(node.parent, node.move);
    node = tree.nodes[node.parent]!;
    steps.unshift(
      node.kind === 'decision'
        ? speaker.say('reason.tree.plays', { player: speaker.player(node.player), move })
        : speaker.say('reason.tree.picks', { move }),
    );
  }
  const history = steps.reduce((earlier, second, at) =>
    speaker.say(`reason.tree.${at === steps.length - 1 ? 'both' : 'series'}`, {
      first: earlier,
      second,
    }),
  );
  return first.depth > steps.length
    ? speaker.say('reason.tree.onceDeep', { depth: speaker.name(String(first.depth)), history })
    : speaker.say('reason.tree.once', { history });
}

/** The sentences of a reason that is about places in the tree. */
export function sayTreeReason<Shown>(
  { cause }: TreeReason,
  tree: Tree,
  speaker: TreeSpeaker<Shown>,
): Shown {
  if (cause.kind === 'no-pure-spe') return speaker.say('reason.tree.no-pure-spe', {});
  if (cause.kind === 'off-path') {
    const place = sayPlace([cause.node], tree, speaker);
    return speaker.say('reason.tree.off-path', {
      place,
      move: speaker.move(cause.node, cause.move),
    });
  }
  const { nodes, name = '', player: mover } = tree.sets[cause.set]!;
  const [place, player] = [sayPlace(nodes, tree, speaker), speaker.player(mover)];
  if (cause.kind === 'no-belief')
    return speaker.say('reason.tree.no-belief', { player, name: speaker.name(name) });
  if (cause.kind === 'beaten') {
    const [played, move] = [cause.played, cause.move].map((each) => speaker.move(nodes[0]!, each));
    return speaker.say('reason.tree.beaten', { player, place, played: played!, move: move! });
  }
  if (cause.kind === 'not-bayes')
    return speaker.say('reason.tree.not-bayes', {
      place,
      belief: speaker.probabilities(cause.bayes),
    });
  const values = {
    player,
    place,
    played: speaker.move(nodes[0]!, cause.played),
    from: speaker.payoff(cause.from),
    move: speaker.move(nodes[0]!, cause.move),
    to: speaker.payoff(cause.to),
  };
  const better = speaker.say('reason.tree.better-move', values);
  if (!cause.changesLater) return better;
  return speaker.sentences([better, speaker.say('reason.tree.later', { player })]);
}
