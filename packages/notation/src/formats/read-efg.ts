import { excerpt } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import { BadTree, createTree, type NodeInput } from '@payoffwiki/solver/tree';
import type { Spelling } from '../example.ts';
import { Fault, type Faults } from '../faults.ts';
import { tidyLabel } from '../text/label.ts';
import { treeExampleOf, type TreeExample } from '../tree/example.ts';
import { treeFault } from '../tree/tree-fault.ts';
import { namesOf, rename, setNames } from './efg-labels.ts';
import { readNodes, type EfgNode } from './efg-nodes.ts';
import { EfgParts, type EfgSet } from './efg-parts.ts';
import { readPlayers } from './nfg-header.ts';
import { keepsNames, restoreNames } from './nfg-labels.ts';
import { NfgScanner } from './nfg-scanner.ts';

export function readEfg(faults: Faults): TreeExample {
  const efg = new NfgScanner(faults.text);
  checkVersion(efg);
  let title = tidyLabel(efg.label({ key: 'nfg.wanted.title' }));
  let players: readonly string[] = readPlayers(efg, 'tree');
  const { at } = efg;
  const comment = efg.next === '"' ? efg.label({ key: 'nfg.wanted.comment' }) : '';
  const commentSpan = efg.since(at);
  const parts = new EfgParts(efg, players.length, faults);
  const nodes = readNodes(efg, parts, players.length, faults);
  if (nodes.length === 1) throw new Fault(efg.since(nodes[0]!.at), { key: 'efg.onlyLeaf' });

  if (keepsNames(comment)) {
    const restored = restoreNames(namesOf(title, players, parts.sets), comment);
    if (restored) {
      rename(parts.sets, restored);
      ({ title, players } = restored);
    } else faults.notice(commentSpan, { key: 'nfg.staleLabels' });
  }

  const inputs = inputsOf(nodes, parts.sets, players.length);
  try {
    const tree = createTree({ players, nodes: inputs });
    return treeExampleOf(tree, { title: title || undefined, spellings: spellingsOf(nodes) });
  } catch (error) {
    if (!(error instanceof BadTree)) throw error;
    const placeOf = (node: number) => {
      const start = nodes[node]!.at;
      return { at: start, text: /^.*/.exec(faults.text.slice(start, start + 200))![0] };
    };
    throw treeFault(error.fault, { players, inputAt: (node) => inputs[node]!, placeOf });
  }
}

function checkVersion(efg: NfgScanner): void {
  const { at } = efg;
  const header = Array.from({ length: 3 }, () => efg.word({ key: 'efg.wanted.header' }).text).join(
    ' ',
  );
  if (/^EFG 2 [RD]$/.test(header)) return;
  throw new Fault(efg.since(at), { key: 'efg.badHeader', values: { text: excerpt(header) } });
}

function inputsOf(
  nodes: readonly EfgNode[],
  sets: readonly EfgSet[],
  players: number,
): NodeInput[] {
  const decisions = sets.filter(({ owner }) => owner < players);
  const names = setNames(decisions);
  const named = new Map<EfgSet, string>();
  names.forEach((name, index) => name === undefined || named.set(decisions[index]!, name));
  const nothing = Array.from({ length: players }, () => Rational.ZERO);
  return nodes.map(({ set, payoffs }) => {
    if (!set) return { payoffs: payoffs?.values ?? nothing };
    const { owner, moves, chances } = set;
    return chances
      ? { moves, probabilities: chances.values }
      : { player: owner, moves, set: named.get(set) };
  });
}

function spellingsOf(nodes: readonly EfgNode[]): TreeExample['spellings'] {
  const spellings = new Map<number, readonly (Spelling | undefined)[]>();
  nodes.forEach(({ set, payoffs }, index) => {
    const numbers = set ? set.chances : payoffs;
    if (numbers?.spellings) spellings.set(index, numbers.spellings);
  });
  return spellings;
}
