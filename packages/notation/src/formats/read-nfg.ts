import { Rational } from '@payoffwiki/solver';
import { exampleOf } from '../example-of.ts';
import type { Example } from '../example.ts';
import { checkSize, counted, Fault, tooManyCells, tooManyPlayers, type Faults } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { excerpt } from '@payoffwiki/messages';
import type { Payoffs } from '../table/payoffs.ts';
import { countingLabels, defaultPlayers, distinctLabels, tidyLabel } from '../text/label.ts';
import { restoreNames, type Names } from './nfg-labels.ts';
import { gambitPlaces } from './nfg-order.ts';
import { NfgScanner } from './nfg-scanner.ts';
import { addPayoff, payoffReader } from './payoff-list.ts';

export function readNfg({ text }: Faults): Example {
  const nfg = new NfgScanner(text);
  const { title, players, moves } = readNames(nfg);
  const places = gambitPlaces(moves.map(({ length }) => length));
  const lists = players.map((): Payoffs => ({ values: [], spellings: [] }));
  const sources =
    nfg.next === '{' ? readOutcomes(nfg, lists, places) : readPayoffs(nfg, lists, places);
  if (nfg.next !== undefined) {
    throw new Fault(
      nfg.at,
      `The file goes on after the last of its ${counted(places.length, 'cell')}. Remove the rest, or correct the moves.`,
    );
  }
  const payoffs = lists.map(({ values }) => sources.map((source) => values[source]!));
  const spellings = lists.map(({ spellings }) =>
    spellings.length > 0 ? sources.map((source) => spellings[source]) : [],
  );
  return exampleOf(
    { players, moves, payoffs, costs: false },
    { title: title || undefined, spellings },
  );
}

function readNames(nfg: NfgScanner): Names {
  const { at } = nfg;
  const header = ['NFG', '1', 'R'].map((word) => nfg.word(word).text).join(' ');
  if (!/^NFG 1 [RD]$/.test(header)) {
    const fix = header.startsWith('EFG')
      ? 'This is a game tree: have Gambit save its strategic form as .nfg.'
      : 'Start the file with NFG 1 R.';
    throw new Fault(at, `"${excerpt(header)}" is not the header of a strategic game. ${fix}`);
  }
  const title = tidyLabel(nfg.label('the title'));
  const players = nfg.list('the players', (index) => {
    if (index >= LIMITS.players) throw tooManyPlayers(nfg.at);
    return nfg.label("a player's name");
  });
  if (players.length < 2)
    throw new Fault(
      at,
      `This game has ${counted(players.length, 'player')}. A game needs at least two.`,
    );
  const names = {
    title,
    players: distinctLabels(players, defaultPlayers(players.length)),
    moves: readMoves(nfg, players.length),
  };
  return nfg.next === '"' ? restoreNames(names, nfg.label('a comment')) : names;
}

function readMoves(nfg: NfgScanner, players: number): string[][] {
  const { at } = nfg;
  const counts: number[] = [];
  const moves = nfg.list('the moves', () => {
    const start = nfg.at;
    const labels = nfg.next === '{' ? readLabels(nfg) : undefined;
    const count = labels?.length ?? readWhole(nfg, 'a number of moves');
    if (count === 0) throw new Fault(start, 'This player has no moves. Give at least one.');
    counts.push(count);
    checkSize(counts, start);
    return labels ? distinctLabels(labels, countingLabels(count)) : countingLabels(count);
  });
  if (moves.length === players) return moves;
  throw new Fault(
    at,
    `This gives the moves of ${counted(moves.length, 'player')}, but the game has ${players}.`,
  );
}

function readLabels(nfg: NfgScanner): string[] {
  return nfg.list('the moves', (index) => {
    if (index >= LIMITS.cells) throw tooManyCells(nfg.at);
    return nfg.label("a move's label");
  });
}

function readWhole(nfg: NfgScanner, wanted: string): number {
  const { text, at } = nfg.word(wanted);
  if (/^\d+$/.test(text)) return Number(text);
  throw new Fault(at, `"${excerpt(text)}" is not ${wanted}. Write a whole number.`);
}

/** Both readers fill `lists`, and give for each cell the index of its payoffs there. */
function readPayoffs(nfg: NfgScanner, lists: readonly Payoffs[], places: number[]): number[] {
  const read = payoffReader();
  const total = places.length * lists.length;
  for (let index = 0; index < total; index++) {
    if (nfg.next === undefined)
      throw new Fault(
        nfg.at,
        `The file ends after ${index} of its ${total} payoffs. Add the rest.`,
      );
    addPayoff(lists[index % lists.length]!, read(nfg.word('a payoff')));
  }
  return places;
}

function readOutcomes(nfg: NfgScanner, lists: readonly Payoffs[], places: number[]): number[] {
  const read = payoffReader();
  for (const { values } of lists) values.push(Rational.ZERO);
  const { length: outcomes } = nfg.list('the outcomes', (index) => {
    const { at } = nfg;
    if (index >= LIMITS.cells) throw tooManyCells(at);
    const { length } = nfg.list('an outcome', (item) => {
      if (item > lists.length) throw nfg.unexpected(`the } after ${lists.length} payoffs`);
      if (item === 0) nfg.label("the outcome's name");
      else addPayoff(lists[item - 1]!, read(nfg.word('a payoff')));
    });
    if (length <= lists.length)
      throw new Fault(at, `This outcome needs ${lists.length} payoffs, one for each player.`);
  });
  const indices = places.map(() => {
    const { at } = nfg;
    const outcome = readWhole(nfg, 'the number of an outcome');
    if (outcome <= outcomes) return outcome;
    throw new Fault(at, `There is no outcome ${outcome}: the file lists ${outcomes}.`);
  });
  return places.map((place) => indices[place]!);
}
