import { exampleOf } from '../example-of.ts';
import type { Example } from '../example.ts';
import { checkSize, counted, Fault, tooManyCells, tooManyPlayers, type Faults } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { nearest } from '@payoffwiki/messages';
import { excerpt } from '@payoffwiki/messages';
import type { Payoffs } from '../table/payoffs.ts';
import { numbersOf } from '../table/table.ts';
import { countingLabels, defaultPlayers, distinctLabels, tidyLabel } from '../text/label.ts';
import { JsonScanner } from './json-scanner.ts';
import { addPayoff, payoffReader } from './payoff-list.ts';

interface Fields {
  title?: string;
  costs?: boolean;
  players?: Labels;
  moves?: Labels[];
  payoffs?: Tables;
}

interface Labels {
  readonly names: string[];
  readonly at: number;
}

interface Tables {
  readonly lists: Payoffs[];
  /** How many moves each player has. */
  readonly shape: number[];
  readonly at: number;
}

const KEYS = ['payoffs', 'players', 'moves', 'costs', 'title'];

export function readJson(faults: Faults): Example {
  const { title, costs = false, players, moves, payoffs } = readFields(faults);
  if (!payoffs)
    throw new Fault(
      0,
      'The JSON has no "payoffs". Write {"payoffs": [A, B]}, with a matrix for each player.',
    );
  const { lists, shape, at } = payoffs;
  checkSize(shape, at);
  if (shape.length < 2 || (lists.length !== shape.length && lists.length + shape.length !== 3)) {
    const found = `"payoffs" holds ${counted(lists.length, 'array')} of ${counted(shape.length, 'level')}.`;
    throw new Fault(
      at,
      `${found} Give one for each player, with a level for each player: [A, B], or [A] for a zero-sum game.`,
    );
  }
  if (moves && moves.length !== shape.length) {
    throw new Fault(
      moves[0]?.at ?? at,
      `"moves" has ${counted(moves.length, 'list')} for ${shape.length} players. Give one for each.`,
    );
  }
  const numbers = numbersOf(lists);
  const game = {
    players: checked(players, defaultPlayers(shape.length), 'player'),
    moves: shape.map((count, player) => checked(moves?.[player], countingLabels(count), 'move')),
    payoffs: numbers.payoffs,
    costs,
  };
  return exampleOf(game, { title: title || undefined, spellings: numbers.spellings });
}

function checked(labels: Labels | undefined, defaults: string[], noun: string): string[] {
  if (!labels) return defaults;
  if (labels.names.length === defaults.length) return distinctLabels(labels.names, defaults);
  throw new Fault(
    labels.at,
    `This names ${counted(labels.names.length, noun)}, but the payoffs have ${defaults.length}. Name each once.`,
  );
}

function readFields(faults: Faults): Fields {
  const json = new JsonScanner(faults.text);
  const fields: Fields = {};
  json.object(({ text: key, at }) => {
    if (Object.hasOwn(fields, key)) throw new Fault(at, `"${key}" is given twice. Keep one.`);
    if (key === 'payoffs') fields.payoffs = readTables(json);
    else if (key === 'players') fields.players = readLabels(json);
    else if (key === 'moves') fields.moves = readMoves(json);
    else if (key === 'title') fields.title = tidyLabel(json.scalar().text);
    else if (key === 'costs') fields.costs = readBoolean(json);
    else {
      // Other keys are the answers of `solve --json`, or a program's own.
      const meant = nearest(key, KEYS);
      if (meant)
        faults.report(at, `"${excerpt(key)}" is not a key of a game. Did you mean "${meant}"?`);
      json.skip();
    }
  });
  if (json.next !== undefined) throw json.unexpected('nothing more');
  return fields;
}

function readBoolean(json: JsonScanner): boolean {
  const { text, at } = json.scalar();
  if (text === 'true' || text === 'false') return text === 'true';
  throw new Fault(at, `"costs" is ${excerpt(text)}. Write true or false.`);
}

function readLabels(json: JsonScanner): Labels {
  const labels: Labels = { names: [], at: json.at };
  json.array(() => {
    if (labels.names.push(json.scalar().text) > LIMITS.cells) throw tooManyCells(labels.at);
  });
  return labels;
}

function readMoves(json: JsonScanner): Labels[] {
  const moves: Labels[] = [];
  json.array(() => {
    moves.push(readLabels(json));
    checkSize(
      moves.map(({ names }) => names.length || 1),
      json.at,
    );
  });
  return moves;
}

function readTables(json: JsonScanner): Tables {
  const tables: Tables = { lists: [], shape: [], at: json.at };
  const readPayoff = payoffReader();
  let levels: number | undefined;
  const readLevel = (list: Payoffs, level: number): void => {
    const { at } = json;
    if (json.next !== '[') levels ??= level;
    if (level === levels) {
      addPayoff(list, readPayoff(json.scalar()));
      if (list.values.length > LIMITS.cells) throw tooManyCells(at);
      return;
    }
    let length = 0;
    json.array(() => {
      length++;
      readLevel(list, level + 1);
    });
    if (length === 0)
      throw new Fault(at, 'This array is empty. Give each player at least one move.');
    const usual = (tables.shape[level] ??= length);
    if (length !== usual)
      throw new Fault(
        at,
        `This array has ${counted(length, 'item')}, where the first like it has ${usual}. Make them equal.`,
      );
  };
  json.array((player) => {
    if (player >= LIMITS.players) throw tooManyPlayers(json.at);
    tables.lists.push({ values: [], spellings: [] });
    readLevel(tables.lists[player]!, 0);
  });
  return tables;
}
