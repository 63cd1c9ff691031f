import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import type { Tree } from '@payoffwiki/solver/tree';
import type { Labels } from '../../example.ts';
import { nameList } from '../../faults.ts';
import { movesAt, ownerOf } from '../../tree/example.ts';
import type { Belief, Play, Stated } from '../statement.ts';
import { writeName } from '../write-name.ts';
import { faultAt, misspelt } from './fault.ts';
import { lookUp } from './labels.ts';
import { namesMove, readMove } from './names.ts';
import { readProbabilities } from './numbers.ts';
import { partsFor, readPlay } from './plays.ts';
import type { Reader, Token } from './reader.ts';
import { insideQuotes, slice, split, unwrap, type Span } from './span.ts';

const COMMA = /[,;]/g;
const GIVEN = /(?<![\p{sc=Latin}_])given(?![\p{sc=Latin}_])/giu;
const AND = /(?<![\p{sc=Latin}_])and(?![\p{sc=Latin}_])/giu;
const NO_CHOICE = /^[-–—−]$/;

function treeOf({ example }: Reader): Tree {
  return example.tree!;
}

/** `Raise, (1/3, 2/3) | Call`, as one play for each set of the tree. */
export function readBehaviour(span: Span, reader: Reader): Play[] {
  const { players, sets } = treeOf(reader);
  const plays: Play[] = [];
  for (const [player, part] of partsFor(span, reader, [...players.keys()]).entries()) {
    const own = [...sets.keys()].filter((set) => sets[set]!.player === player);
    for (const [at, item] of itemsOf(part, own, player, reader).entries()) {
      const read = (here: Reader) => readPlay(item, here, player);
      plays[own[at]!] = atNode(sets[own[at]!]!.nodes[0]!, item, reader, read);
    }
  }
  return plays;
}

/** One for each of a player's sets. `In/Left` is how the strategic form names a strategy. */
function itemsOf(part: Span, own: readonly number[], player: number, reader: Reader): Span[] {
  const name = excerpt(reader.example.game.players[player]!);
  if (own.length === 1) return [part];
  if (own.length === 0) {
    if (NO_CHOICE.test(part.text)) return [];
    throw faultAt(part, { key: 'strategy.noSets', values: { player: name } });
  }
  const { items } = split(unwrap(part), COMMA);
  if (items.length === own.length) return items;
  const slashed = split(part, /\//g).items;
  if (items.length === 1 && slashed.length === own.length) return slashed;
  const tree = treeOf(reader);
  const firstMoves = own.slice(0, 20).map((set) => {
    const [move] = movesAt(tree, tree.sets[set]!.nodes[0]!);
    return writeName(reader.example.game.moves[player]![move!]!);
  });
  const [text, example] = [excerpt(part.text), excerpt(firstMoves.join(', '))];
  const values = { player: name, sets: own.length, text, found: items.length, example };
  throw faultAt(part, { key: 'strategy.itemCount', values });
}

/** Reads `span` as if the mover had only the moves of this node, in its order. */
function atNode<Result>(
  node: number,
  span: Span,
  reader: Reader,
  read: (reader: Reader) => Result,
): Result {
  const { example } = reader;
  const tree = treeOf(reader);
  const [owner, moves] = [ownerOf(tree.nodes[node]!, tree), movesAt(tree, node)];
  const narrowed = (labels: Labels): Labels => ({
    players: [...labels.players, 'chance'],
    moves: tree.players
      .concat('chance')
      .map((_, each) => (each === owner ? moves.map((move) => labels.moves[owner]![move]!) : [])),
  });
  const [game, sourceLabels] = [
    narrowed(example.game),
    example.sourceLabels && narrowed(example.sourceLabels),
  ];
  const tokens: Token[] = [];
  const here = { ...reader, example: { ...example, game, sourceLabels }, tokens };
  if (!namesMove(span, here, owner) && namesMove(span, reader, owner)) {
    const values = { name: excerpt(span.text), moves: nameList(game.moves[owner]!) };
    throw faultAt(span, { key: 'strategy.notHere', values });
  }
  const result = read(here);
  for (const token of tokens)
    reader.tokens.push(token.type === 'name' ? { ...token, move: moves[token.move!]! } : token);
  return result;
}

/** An information set, by the name that follows its `@`. */
export function readSet(span: Span, reader: Reader): number {
  const names = treeOf(reader).sets.map(({ name = '' }) => name);
  const typed = insideQuotes(span) ?? span.text.replace(/^[@＠]\s*/, '');
  const [set] = typed === '' ? [] : lookUp([typed], [names]);
  if (set !== undefined) return set;
  const known = names.filter(Boolean);
  const fault: Message = { key: 'strategy.notSet', values: { name: excerpt(typed) } };
  const close = nearest(typed, known);
  if (close) throw misspelt(span, fault, excerpt(close), writeName(close));
  const advice: Message =
    known.length > 0
      ? { key: 'claim.writeOneOf', values: { names: nameList(known) } }
      : { key: 'strategy.nameSet' };
  throw faultAt(span, sentences(fault, advice));
}

/** One probability for each node of the set. */
export function readBelief(span: Span, reader: Reader, set: number): Belief['mix'] {
  const { name = '', nodes } = treeOf(reader).sets[set]!;
  return readProbabilities(span, reader, { count: nodes.length, set: name });
}

/** `Out | Fight given in: 1/2, 1/2 and later: 1, 0`. */
export function readAssessment(span: Span, reader: Reader): Stated<'profile'> {
  const { items, separators } = split(span, GIVEN);
  const plays = readBehaviour(items[0]!, reader);
  const [word] = separators;
  if (!word) return { kind: 'profile', plays };
  const beliefs = new Map<number, Belief>();
  for (const item of split(slice(span, word.start + word.text.length - span.start), AND).items) {
    const colon = item.outline.indexOf(':');
    if (colon < 0) throw faultAt(item.text ? item : word, { key: 'strategy.beliefForm' });
    const name = slice(item, 0, colon);
    const set = readSet(name, reader);
    if (beliefs.has(set))
      throw faultAt(name, { key: 'claim.repeated', values: { text: excerpt(name.text) } });
    beliefs.set(set, { set, mix: readBelief(slice(item, colon + 1), reader, set) });
  }
  return { kind: 'profile', plays, beliefs: [...beliefs.values()].sort((a, b) => a.set - b.set) };
}

/** The moves from the start to a leaf, those of chance too. */
export function readPath(span: Span, reader: Reader): Stated<'path'> {
  const tree = treeOf(reader);
  const { items } = split(unwrap(span), /[,;→]|->|\\(?:to|rightarrow)(?![a-z])/g);
  let leaf = 0;
  for (const item of items) {
    const node = tree.nodes[leaf]!;
    if (node.kind === 'leaf')
      throw faultAt(item, { key: 'strategy.pastEnd', values: { text: excerpt(item.text) } });
    const read = (here: Reader) => readMove(item, here, ownerOf(node, tree));
    leaf = node.children[atNode(leaf, item, reader, read)]!;
  }
  const last = tree.nodes[leaf]!;
  if (last.kind === 'leaf') return { kind: 'path', leaf };
  const labels = reader.example.game.moves[ownerOf(last, tree)]!;
  const moves = nameList(movesAt(tree, leaf).map((move) => labels[move]!));
  throw faultAt(span, { key: 'strategy.unfinished', values: { text: excerpt(span.text), moves } });
}
