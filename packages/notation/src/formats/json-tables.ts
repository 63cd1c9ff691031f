import { Fault, tooManyCells, tooManyPlayers } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import type { Payoffs } from '../table/payoffs.ts';
import type { Span } from '../text/span.ts';
import type { JsonScanner } from './json-scanner.ts';
import { addPayoff, payoffReader } from './payoff-list.ts';

export interface Tables {
  readonly lists: Payoffs[];
  /** How many moves each player has. */
  readonly shape: number[];
  readonly span: Span;
}

/** Reads the value of `payoffs`: nested arrays that all have one shape. */
export function readTables(json: JsonScanner): Tables {
  const start = json.at;
  const lists: Payoffs[] = [];
  const shape: number[] = [];
  const readPayoff = payoffReader();
  let levels: number | undefined;
  const readLevel = (list: Payoffs, level: number): void => {
    const { at } = json;
    if (json.next !== '[') levels ??= level;
    if (level === levels) {
      addPayoff(list, readPayoff(json.scalar()));
      if (list.values.length > LIMITS.cells) throw tooManyCells(json.since(at));
      return;
    }
    let count = 0;
    json.array(() => {
      count++;
      readLevel(list, level + 1);
    });
    if (count === 0) throw new Fault(json.since(at), { key: 'json.emptyArray' });
    const usual = (shape[level] ??= count);
    if (count !== usual) {
      throw new Fault(json.since(at), { key: 'json.ragged', values: { count, usual } });
    }
  };
  json.array((player) => {
    if (player >= LIMITS.players) throw tooManyPlayers(json.ahead);
    lists.push({ values: [], spellings: [] });
    readLevel(lists[player]!, 0);
  });
  return { lists, shape, span: json.since(start) };
}
