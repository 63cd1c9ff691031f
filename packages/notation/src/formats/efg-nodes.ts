import { excerpt, type Message } from '@payoffwiki/messages';
import { TREE_LIMITS } from '@payoffwiki/solver/tree';
import { Fault, type Faults } from '../faults.ts';
import type { Numbers } from '../tree/entries.ts';
import { pastLimit } from '../tree/tree-fault.ts';
import type { EfgParts, EfgSet } from './efg-parts.ts';
import type { NfgScanner } from './nfg-scanner.ts';

export interface EfgNode {
  /** The offset of its first letter. */
  readonly at: number;
  /** Undefined at a leaf. */
  readonly set: EfgSet | undefined;
  /** The sum of its outcome and those above it. Undefined if there is none. */
  readonly payoffs: Numbers | undefined;
}

const A_NODE: Message = { key: 'efg.wanted.node' };
const ITS_NAME: Message = { key: 'efg.wanted.nodeName' };
const A_PLAYER: Message = { key: 'efg.wanted.player' };

/** Reads one whole tree. The file lists each node before the branches of its moves. */
export function readNodes(
  efg: NfgScanner,
  parts: EfgParts,
  players: number,
  faults: Faults,
): EfgNode[] {
  const nodes: EfgNode[] = [];
  const open: { node: EfgNode; missing: number }[] = [];
  let namesReported = false;
  do {
    const { at } = efg;
    if (nodes.length >= TREE_LIMITS.nodes) throw pastLimit('too-large', efg.ahead);
    if (open.length > TREE_LIMITS.levels) throw pastLimit('too-deep', efg.ahead);
    const kind = efg.word(A_NODE);
    if (kind.text !== 'p' && kind.text !== 'c' && kind.text !== 't') {
      throw new Fault(kind, {
        key: 'nfg.unexpected',
        values: { found: excerpt(kind.text), wanted: A_NODE },
      });
    }
    const name = efg.label(ITS_NAME);
    const owner = kind.text === 'p' ? readPlayer(efg, players) : players;
    const set = kind.text === 't' ? undefined : parts.readSet(owner);
    if (!namesReported && (name || (owner === players && set?.name))) {
      faults.notice(efg.since(at), { key: 'efg.nodeNames' });
      namesReported = true;
    }
    const above = open.at(-1);
    const node = { at, set, payoffs: added(above?.node.payoffs, parts.readOutcome()) };
    nodes.push(node);
    if (above) above.missing--;
    if (set) open.push({ node, missing: set.moves.length });
    while (open.at(-1)?.missing === 0) open.pop();
  } while (open.length > 0);
  if (efg.next !== undefined) throw new Fault(efg.ahead, { key: 'efg.goesOn' });
  return nodes;
}

function readPlayer(efg: NfgScanner, count: number): number {
  const { at } = efg;
  const number = efg.whole(A_PLAYER);
  if (number >= 1 && number <= count) return number - 1;
  throw new Fault(efg.since(at), { key: 'efg.noPlayer', values: { number, count } });
}

function added(above: EfgNode['payoffs'], own: EfgNode['payoffs']): EfgNode['payoffs'] {
  if (!above || !own) return above ?? own;
  const values = own.values.map((value, player) => value.plus(above.values[player]!));
  return { values, spellings: undefined };
}
