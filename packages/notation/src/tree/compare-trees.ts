import { given, Quotient } from '@payoffwiki/algebra';
import { excerpt, type Message } from '@payoffwiki/messages';
import type { TreeNode } from '@payoffwiki/solver/tree';
import type { Labels } from '../example.ts';
import { Fault, type Faults } from '../faults.ts';
import { movesAt, ownerOf, type TreeExample } from './example.ts';
import { numbersOf } from './letters.ts';
import type { OwnTree } from './read-outline.ts';
import { writeNumbers } from './write-outline.ts';

const MOST_DIFFERENCES = 20;

/** The labels of a translation's copy of a tree, in the source's order. It reports what else differs. */
export function labelsOfCopy(
  { example: copy, placeOf }: OwnTree,
  source: TreeExample,
  faults: Faults,
): Labels | undefined {
  const before = faults.count;
  const refuse = (node: number, message: Message) =>
    new Fault(placeOf(node), message, 'game-mismatch');
  if (copy.game.players.length !== source.game.players.length)
    throw refuse(0, { key: 'outline.otherShape' });
  const labels = source.game.moves.map((): string[] => []);
  const originals = source.game.moves.map(() => new Map<string, string>());
  for (const [index, node] of copy.tree.nodes.entries()) {
    const original = source.tree.nodes[index];
    if (!original || shapeOf(node) !== shapeOf(original))
      throw refuse(index, { key: 'outline.otherShape' });
    if (!haveSameNumbers(copy, source, index) && faults.count < before + MOST_DIFFERENCES) {
      const [here, there] = [copy, source].map((each) =>
        excerpt(writeNumbers(each, index, undefined).join(', ')),
      );
      const values = { here: here!, there: there! };
      faults.report(placeOf(index), { key: 'outline.otherNumbers', values }, 'game-mismatch');
    }
    if (node.kind === 'leaf') continue;
    const owner = ownerOf(node, copy.tree);
    for (const [at, move] of movesAt(source.tree, index).entries()) {
      const [key, label] = [source.game.moves[owner]![move]!, node.moves[at]!];
      const [known, rival] = [
        (labels[owner]![move] ??= label),
        originals[owner]!.get(label) ?? key,
      ];
      originals[owner]!.set(label, key);
      if (known !== label) {
        const values = { name: excerpt(key), first: excerpt(known), second: excerpt(label) };
        throw refuse(node.children[at]!, { key: 'outline.twoLabels', values });
      }
      if (rival !== key) {
        const values = { name: excerpt(label), first: excerpt(rival), second: excerpt(key) };
        throw refuse(node.children[at]!, { key: 'outline.oneLabel', values });
      }
    }
  }
  return faults.count > before ? undefined : { players: copy.game.players, moves: labels };
}

function shapeOf(node: TreeNode): string {
  const mover = node.kind === 'decision' ? [node.player, node.set] : node.kind;
  return String([mover, node.move, node.children.length]);
}

function haveSameNumbers(copy: TreeExample, source: TreeExample, node: number): boolean {
  const [here, there] = [copy, source].map(({ tree, letters }) =>
    letters
      ? numbersOf(letters.nodes[node]!).map((each) =>
          given(each, (source.letters ?? letters).values),
        )
      : numbersOf(tree.nodes[node]!).map((each) => Quotient.of(each)),
  );
  return here!.every((number, at) => number && there![at]?.equals(number));
}
