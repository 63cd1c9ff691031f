import { TREE_LIMITS } from '@payoffwiki/solver/tree';
import type { Faults } from '../faults.ts';
import type { Outline } from './gather.ts';
import { contentOf, indentOf, splitLine, type OutlineLine } from './line.ts';
import { pastLimit } from './tree-fault.ts';

/**
 * An outline's nodes, in its order. Node 0 is the root, and node `n` is the one that line `n` leads to.
 * Places are found again when needed, since storing a million of them costs too much.
 */
export interface Nesting {
  /** For each node, those under it. A leaf has none. */
  readonly children: readonly (readonly number[] | undefined)[];
  readonly moves: readonly string[];
  readonly targets: readonly string[];
  readonly lineOf: (node: number) => OutlineLine;
}

/** Gives nothing if any line is wrong. */
export function nest({ root, head, lines }: Outline, faults: Faults): Nesting | undefined {
  const before = faults.count;
  const children: (number[] | undefined)[] = [undefined];
  const [moves, targets] = [[''], [root.text]];
  /** The nodes from the root to the last one read. */
  const path = [{ node: 0, indent: -1 }];
  for (const line of lines) {
    const [node, indent] = [children.length, indentOf(line.text)];
    const parts = faults.attempt(() => splitLine(line));
    let closed: number | undefined;
    while (path.at(-1)!.indent >= indent) closed = path.pop()!.indent;
    if (closed !== undefined && closed !== indent)
      faults.report(contentOf(line), { key: 'outline.uneven' });
    if (path.length > TREE_LIMITS.levels) throw pastLimit('too-deep', contentOf(line));
    const parent = path.at(-1)!.node;
    const siblings = children[parent] ?? [];
    // `push` would leave room for sixteen more at every node, which a large tree cannot afford.
    if (siblings.length < 8) children[parent] = siblings.concat(node);
    else siblings.push(node);
    // After an uneven line, the next move of the same node is compared with the earlier ones.
    path.push({ node, indent: closed ?? indent });
    children.push(undefined);
    moves.push(parts?.move.text ?? '');
    targets.push(parts?.target.text ?? '');
  }
  const lineOf = (node: number) =>
    node === 0 ? { move: head, target: root } : splitLine(lines[node - 1]!);
  return faults.count > before ? undefined : { children, moves, targets, lineOf };
}
