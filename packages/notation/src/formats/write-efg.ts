import type { Message } from '@payoffwiki/messages';
import type { Rational } from '@payoffwiki/solver';
import type { Tree } from '@payoffwiki/solver/tree';
import { writeNumber } from '../numbers/write-number.ts';
import type { Written } from '../reading.ts';
import { ownerOf, type TreeExample } from '../tree/example.ts';
import { namesOf, rename, type SetLabels } from './efg-labels.ts';
import { asciiNames, commentWith, sameNames } from './nfg-labels.ts';
import { quote } from './write-nfg.ts';

interface NumberedSet extends SetLabels {
  /** Counted from 1 for each owner. */
  readonly number: number;
}

export function writeEfg({ title = '', tree, spellings }: TreeExample): Written {
  const order = inOrderOfMoves(tree);
  const setAt = numberSets(tree, order);
  const sets = [...new Set(setAt.values())];
  const names = namesOf(title, tree.players, sets);
  const ascii = asciiNames(names);
  const changed = !sameNames(ascii, names);
  if (changed) rename(sets, ascii);

  const written = (index: number, numbers: readonly Rational[]) =>
    numbers.map((number, at) => {
      const spelling = spellings.get(index)?.[at];
      return writeNumber(number, spelling?.form === 'decimal' ? spelling : undefined);
    });
  let outcomes = 0;
  const lines = order.map((index) => {
    const node = tree.nodes[index]!;
    if (node.kind === 'leaf') {
      const gains = tree.costs ? node.payoffs.map((cost) => cost.negated()) : node.payoffs;
      return `t "" ${++outcomes} "" { ${written(index, gains).join(', ')} }`;
    }
    const { owner, number, name, moves } = setAt.get(index)!;
    if (node.kind === 'decision') {
      return `p "" ${owner + 1} ${number} ${quote(name)} { ${moves.map(quote).join(' ')} } 0`;
    }
    const chances = written(index, node.probabilities);
    return `c "" ${number} "" { ${moves.map((move, at) => `${quote(move)} ${chances[at]}`).join(' ')} } 0`;
  });

  const header = `EFG 2 R ${quote(ascii.title)} { ${ascii.players.map(quote).join(' ')} }`;
  const reasons: Message[] = [];
  if (tree.costs) reasons.push({ key: 'write.costsNegated' });
  if (changed) reasons.push({ key: 'write.asciiLabels' });
  const comment = quote(changed ? commentWith(names) : '');
  return { text: `${header}\n${comment}\n\n${lines.join('\n')}\n`, reasons };
}

/** An outline may list the moves of a set's nodes in different orders. Gambit's file may not. */
function inOrderOfMoves({ nodes }: Tree): number[] {
  const order: number[] = [];
  for (const waiting = [0]; waiting.length > 0;) {
    order.push(waiting.pop()!);
    for (const child of nodes[order.at(-1)!]!.children.toReversed()) waiting.push(child);
  }
  return order;
}

/** The set of each node that is not a leaf. Each node of chance gets its own. */
function numberSets(tree: Tree, order: readonly number[]): Map<number, NumberedSet> {
  const counts = Array.from({ length: tree.players.length + 1 }, () => 0);
  const setAt = new Map<number, NumberedSet>();
  const decisions: NumberedSet[] = [];
  for (const index of order) {
    const node = tree.nodes[index]!;
    if (node.kind === 'leaf') continue;
    const owner = ownerOf(node, tree);
    const fresh = (name = '') => ({ owner, name, moves: node.moves, number: ++counts[owner]! });
    if (node.kind === 'chance') setAt.set(index, fresh());
    else setAt.set(index, (decisions[node.set] ??= fresh(tree.sets[node.set]!.name)));
  }
  return setAt;
}
