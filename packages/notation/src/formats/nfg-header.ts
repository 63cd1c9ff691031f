import { excerpt } from '@payoffwiki/messages';
import { checkSize, Fault, tooManyCells, tooManyPlayers, type Faults } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { countingLabels, defaultPlayers, distinctLabels, tidyLabel } from '../text/label.ts';
import { keepsNames, restoreNames, type Names } from './nfg-labels.ts';
import type { NfgScanner } from './nfg-scanner.ts';

/** Reads all that comes before the payoffs. */
export function readNames(nfg: NfgScanner, faults: Faults): Names {
  checkVersion(nfg);
  const title = tidyLabel(nfg.label({ key: 'nfg.wanted.title' }));
  const players = readPlayers(nfg, 'table');
  const names = { title, players, moves: readMoves(nfg, players.length) };
  if (nfg.next !== '"') return names;
  const { at } = nfg;
  const comment = nfg.label({ key: 'nfg.wanted.comment' });
  if (!keepsNames(comment)) return names;
  const restored = restoreNames(names, comment);
  if (!restored) faults.notice(nfg.since(at), { key: 'nfg.staleLabels' });
  return restored ?? names;
}

function checkVersion(nfg: NfgScanner): void {
  const { at } = nfg;
  const header = Array.from({ length: 3 }, () => nfg.word({ key: 'nfg.wanted.header' }).text).join(
    ' ',
  );
  if (/^NFG 1 [RD]$/.test(header)) return;
  throw new Fault(nfg.since(at), { key: 'nfg.badHeader', values: { text: excerpt(header) } });
}

export function readPlayers(nfg: NfgScanner, kind: 'table' | 'tree'): string[] {
  const { at } = nfg;
  const players = nfg.list({ key: 'nfg.wanted.players' }, (index) => {
    if (index >= LIMITS.players) throw tooManyPlayers(nfg.ahead);
    return nfg.label({ key: 'nfg.wanted.player' });
  });
  if (kind === 'tree') {
    if (players.length === 0) throw new Fault(nfg.since(at), { key: 'efg.noPlayers' });
    return distinctLabels(
      players,
      countingLabels(players.length).map((name) => `Player ${name}`),
    );
  }
  if (players.length >= 2) return distinctLabels(players, defaultPlayers(players.length));
  throw new Fault(nfg.since(at), { key: 'nfg.fewPlayers', values: { count: players.length } });
}

function readMoves(nfg: NfgScanner, players: number): string[][] {
  const { at } = nfg;
  const counts: number[] = [];
  const moves = nfg.list({ key: 'nfg.wanted.moves' }, () => {
    const start = nfg.at;
    const labels = nfg.next === '{' ? readLabels(nfg) : undefined;
    const count = labels?.length ?? nfg.whole({ key: 'nfg.wanted.moveCount' });
    if (count === 0) throw new Fault(nfg.since(start), { key: 'nfg.noMoves' });
    counts.push(count);
    checkSize(counts, nfg.since(start));
    return labels ? distinctLabels(labels, countingLabels(count)) : countingLabels(count);
  });
  if (moves.length === players) return moves;
  const values = { count: moves.length, players };
  throw new Fault(nfg.since(at), { key: 'nfg.moveLists', values });
}

function readLabels(nfg: NfgScanner): string[] {
  return nfg.list({ key: 'nfg.wanted.moves' }, (index) => {
    if (index >= LIMITS.cells) throw tooManyCells(nfg.ahead);
    return nfg.label({ key: 'nfg.wanted.move' });
  });
}
