import { excerpt, nearest, type Message } from '@payoffwiki/messages';
import { exampleOf } from '../example-of.ts';
import type { Example } from '../example.ts';
import { checkSize, Fault, nameList, replacing, tooManyCells, type Faults } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { numbersOf } from '../table/table.ts';
import { firstLineOf } from '../text/first-line.ts';
import { countingLabels, defaultPlayers, distinctLabels, tidyLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { JsonScanner } from './json-scanner.ts';
import { readTables, type Tables } from './json-tables.ts';

interface Fields {
  title?: string;
  costs?: boolean;
  players?: Labels;
  moves?: Labels[];
  payoffs?: Tables;
}

interface Labels {
  readonly names: string[];
  readonly span: Span;
}

const KEYS = ['payoffs', 'players', 'moves', 'costs', 'title'];
/** What `solve --json` adds to a game. It is worked out again, so nothing is lost with it. */
const ANSWERS = new Set([
  'value',
  'saddles',
  'complete',
  'incomplete',
  'infinite',
  'equilibria',
  'convexSets',
  'components',
]);

export function readJson(faults: Faults): Example {
  const { title, costs = false, players, moves, payoffs } = readFields(faults);
  if (!payoffs) {
    const values = { example: '{"payoffs": [A, B]}' };
    throw new Fault(firstLineOf(faults.text), { key: 'json.noPayoffs', values });
  }
  const { lists, shape, span } = payoffs;
  checkSize(shape, span);
  const isZeroSum = lists.length === 1 && shape.length === 2;
  if (shape.length < 2 || (lists.length !== shape.length && !isZeroSum)) {
    const values = { count: lists.length, levels: shape.length };
    throw new Fault(span, { key: 'json.shape', values });
  }
  if (moves && moves.length !== shape.length) {
    const values = { count: moves.length, players: shape.length };
    throw new Fault(moves[0]?.span ?? span, { key: 'json.moveLists', values });
  }
  const numbers = numbersOf(lists);
  const game = {
    players: checked(players, defaultPlayers(shape.length), 'labels.players'),
    moves: shape.map((count, player) =>
      checked(moves?.[player], countingLabels(count), 'labels.moves'),
    ),
    payoffs: numbers.payoffs,
    costs,
  };
  return exampleOf(game, { title: title || undefined, spellings: numbers.spellings });
}

function checked(
  labels: Labels | undefined,
  defaults: string[],
  key: 'labels.players' | 'labels.moves',
): string[] {
  if (!labels) return defaults;
  if (labels.names.length === defaults.length) return distinctLabels(labels.names, defaults);
  const named: Message = { key, values: { count: labels.names.length } };
  throw new Fault(labels.span, {
    key: 'json.labelCount',
    values: { named, count: defaults.length },
  });
}

function readFields(faults: Faults): Fields {
  const json = new JsonScanner(faults.text);
  const fields: Fields = {};
  json.object((name, key) => {
    if (Object.hasOwn(fields, name))
      throw new Fault(key, { key: 'json.keyTwice', values: { name } });
    if (name === 'payoffs') fields.payoffs = readTables(json);
    else if (name === 'players') fields.players = readLabels(json);
    else if (name === 'moves') fields.moves = readMoves(json);
    else if (name === 'title') fields.title = tidyLabel(json.label());
    else if (name === 'costs') fields.costs = readBoolean(json);
    else {
      if (!ANSWERS.has(name)) reportUnknownKey(excerpt(name), key, faults);
      json.skip();
    }
  });
  if (json.next !== undefined) throw new Fault(json.ahead, { key: 'json.goesOn' });
  return fields;
}

/** A key that is like none of ours may be another program's, so it only gets a notice. */
function reportUnknownKey(name: string, key: Span, faults: Faults): void {
  const meant = nearest(name, KEYS);
  if (meant) {
    const fix = replacing(key, `"${meant}"`);
    faults.report(key, { key: 'json.misspeltKey', values: { name, meant } }, 'bad-block', fix);
  } else {
    faults.notice(key, { key: 'json.unreadKey', values: { name, names: nameList(KEYS) } });
  }
}

function readBoolean(json: JsonScanner): boolean {
  const { text, at } = json.scalar();
  if (text === 'true' || text === 'false') return text === 'true';
  throw new Fault(json.since(at), { key: 'json.badCosts', values: { text: excerpt(text) } });
}

function readLabels(json: JsonScanner): Labels {
  const { at } = json;
  const names: string[] = [];
  json.array(() => {
    if (names.push(json.label()) > LIMITS.cells) throw tooManyCells(json.since(at));
  });
  return { names, span: json.since(at) };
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
