import type { Numeral, Statement } from '@payoffwiki/claims';
import type { Tree } from '@payoffwiki/solver/tree';
import { joined, label, type Inline } from '../document.ts';
import type { Numerals } from '../words/numerals.ts';
import type { Wording } from '../words/wording.ts';

type Profile = Extract<Statement, { kind: 'profile' }>;

export function wordMove(tree: Tree, index: number, move: number): Inline {
  const node = tree.nodes[index]!;
  const content = label(node.kind === 'leaf' ? '' : node.moves[move]!);
  return node.kind === 'decision' ? { kind: 'move', player: node.player, content } : content;
}

/** "In → Share" */
export function wordPath(tree: Tree, leaf: number): Inline {
  const moves: Inline[] = [];
  for (let node = tree.nodes[leaf]!; node.parent >= 0; node = tree.nodes[node.parent]!)
    moves.push(wordMove(tree, node.parent, node.move));
  return joined(moves.reverse(), '\u00a0→ ');
}

/** "(Raise/Check, Call)": a strategy's moves are joined as the strategic form joins them. */
export function wordBehaviour(
  { plays, beliefs = [] }: Profile,
  tree: Tree,
  {
    words,
    numerals,
    number,
  }: { words: Wording; numerals: Numerals; number: (numeral: Numeral) => Inline },
): Inline {
  const strategies = tree.players.map((_, player) => {
    const items = tree.sets.flatMap(({ player: owner, nodes }, set) => {
      const play = plays[set];
      if (owner !== player || !play) return [];
      return [
        'move' in play
          ? wordMove(tree, nodes[0]!, play.move)
          : numerals.tuple(play.mix.map(number)),
      ];
    });
    return items.length > 0 ? joined(items, '/') : '–';
  });
  const profile: Inline = ['(', joined(strategies, numerals.separatorFor(strategies)), ')'];
  if (beliefs.length === 0) return profile;
  const each = beliefs.map(({ set, mix }) =>
    words.say('answer.belief', {
      belief: numerals.tuple(mix.map(number)),
      name: label(tree.sets[set]!.name ?? ''),
    }),
  );
  return words.say('answer.given', { profile, beliefs: words.list(each) });
}
