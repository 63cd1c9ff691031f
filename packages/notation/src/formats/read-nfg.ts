import type { Message } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import { exampleOf } from '../example-of.ts';
import type { Example } from '../example.ts';
import { Fault, tooManyCells, type Faults } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import type { Payoffs } from '../table/payoffs.ts';
import { readNames } from './nfg-header.ts';
import { gambitPlaces } from './nfg-order.ts';
import { NfgScanner } from './nfg-scanner.ts';
import { addPayoff, payoffReader } from './payoff-list.ts';

const A_PAYOFF: Message = { key: 'nfg.wanted.payoff' };

export function readNfg(faults: Faults): Example {
  const nfg = new NfgScanner(faults.text);
  const { title, players, moves } = readNames(nfg, faults);
  const places = gambitPlaces(moves.map(({ length }) => length));
  const lists = players.map((): Payoffs => ({ values: [], spellings: [] }));
  const sources =
    nfg.next === '{' ? readOutcomes(nfg, lists, places, faults) : readPayoffs(nfg, lists, places);
  if (nfg.next !== undefined) {
    throw new Fault(nfg.ahead, { key: 'nfg.goesOn', values: { count: places.length } });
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

/** Both readers fill `lists`, and give for each cell the index of its payoffs there. */
function readPayoffs(nfg: NfgScanner, lists: readonly Payoffs[], places: number[]): number[] {
  const read = payoffReader();
  const total = places.length * lists.length;
  for (let found = 0; found < total; found++) {
    if (nfg.next === undefined) {
      throw new Fault(nfg.at, { key: 'nfg.fewPayoffs', values: { found, total } });
    }
    addPayoff(lists[found % lists.length]!, read(nfg.word(A_PAYOFF)));
  }
  return places;
}

function readOutcomes(
  nfg: NfgScanner,
  lists: readonly Payoffs[],
  places: number[],
  faults: Faults,
): number[] {
  const read = payoffReader();
  for (const { values } of lists) values.push(Rational.ZERO);
  const outcomes = nfg.list({ key: 'nfg.wanted.outcomes' }, (index) => {
    const { at } = nfg;
    if (index >= LIMITS.cells) throw tooManyCells(nfg.ahead);
    const { length } = nfg.list({ key: 'nfg.wanted.outcome' }, (item) => {
      if (item > lists.length) throw nfg.unexpected({ key: 'nfg.wanted.outcomeEnd' });
      if (item === 0) nfg.label({ key: 'nfg.wanted.outcomeName' });
      else addPayoff(lists[item - 1]!, read(nfg.word(A_PAYOFF)));
    });
    if (length > lists.length) return nfg.since(at);
    throw new Fault(nfg.since(at), { key: 'nfg.shortOutcome', values: { count: lists.length } });
  });
  const numbers = places.map(() => {
    const { at } = nfg;
    const number = nfg.whole({ key: 'nfg.wanted.outcomeNumber' });
    if (number <= outcomes.length) return number;
    const values = { number, count: outcomes.length };
    throw new Fault(nfg.since(at), { key: 'nfg.noOutcome', values });
  });
  const used = new Set(numbers);
  for (const [index, outcome] of outcomes.entries()) {
    const number = index + 1;
    if (!used.has(number)) faults.notice(outcome, { key: 'nfg.unusedOutcome', values: { number } });
  }
  return places.map((place) => numbers[place]!);
}
