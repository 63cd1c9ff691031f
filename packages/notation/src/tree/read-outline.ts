import { excerpt } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import { BadTree, createTree, type NodeInput } from '@payoffwiki/solver/tree';
import type { Block } from '../block/block.ts';
import type { Spelling } from '../example.ts';
import { Fault } from '../faults.ts';
import { readNumber, type TypedNumber } from '../numbers/read-number.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { treeExampleOf, type TreeExample } from './example.ts';
import type { Outline } from './gather.ts';
import { numberFault, numbersOf, readLeaves } from './leaves.ts';
import { splitChance } from './line.ts';
import { readMovers } from './movers.ts';
import { nest, type Nesting } from './nest.ts';
import { treeFault } from './tree-fault.ts';

/** The tree that a block gives by its own outline, before its settings are applied. */
export interface OwnTree {
  readonly example: TreeExample;
  readonly placeOf: (node: number) => Span;
}

interface OutlineOptions {
  readonly language: string | undefined;
  /** In a translation, the source's tree. */
  readonly source?: TreeExample | undefined;
}

const MOST_REMEMBERED = 50_000;

/** Gives nothing if any line is wrong. */
export function readOutline(
  outline: Outline,
  block: Block,
  { language, source }: OutlineOptions,
): OwnTree | undefined {
  const { faults } = block;
  if (outline.lines.length === 0) throw new Fault(outline.head, { key: 'outline.emptyTree' });
  const before = faults.count;
  const nesting = nest(outline, faults);
  if (!nesting) return undefined;
  const { players, byTarget: movers } = readMovers(nesting, block, source?.game.players);
  if (faults.count > before) return undefined;
  const { single, byTarget: leaves } = readLeaves(nesting, players, block, language);

  const spellings = new Map<number, readonly (Spelling | undefined)[]>();
  const decisions = new Map<string, NodeInput>();
  const inputs = nesting.children.map((below, node): NodeInput | undefined => {
    const target = nesting.targets[node]!;
    if (!below) {
      const leaf = leaves.get(target);
      if (leaf?.spellings) spellings.set(node, leaf.spellings);
      return leaf && { payoffs: leaf.values };
    }
    const { player, set } = movers.get(target)!;
    return faults.attempt(() => {
      if (player !== undefined) {
        // Large trees repeat their decisions, so equal ones are read once and share their moves.
        const key = [target, ...below.map((child) => nesting.moves[child])].join('\n');
        if (decisions.has(key)) return decisions.get(key);
        const input = { player: players.indexOf(player), set, moves: readMoves(node, nesting) };
        if (decisions.size < MOST_REMEMBERED) decisions.set(key, input);
        return input;
      }
      const chances = below.map((child) => readChance(nesting.lineOf(child).move, block));
      const numbers = numbersOf(chances.map(({ probability }) => probability));
      if (numbers.spellings) spellings.set(node, numbers.spellings);
      return { moves: chances.map(({ name }) => name), probabilities: numbers.values };
    });
  });
  if (faults.count > before) return undefined;

  const placeOf = (node: number, move?: number) =>
    move === undefined
      ? nesting.lineOf(node).target
      : nesting.lineOf(nesting.children[node]![move]!).move;
  try {
    const tree = createTree({ players, nodes: inputs as NodeInput[] });
    return { example: treeExampleOf(tree, { single, spellings }), placeOf };
  } catch (error) {
    if (!(error instanceof BadTree)) throw error;
    throw treeFault(error.fault, { players, inputAt: (node) => inputs[node]!, placeOf });
  }
}

function readMoves(node: number, { children, moves, lineOf }: Nesting): string[] {
  const typed = children[node]!.map((child) => moves[child]!);
  if (addUpToOne(typed)) {
    const { target } = lineOf(node);
    const values = { player: excerpt(target.text) };
    throw new Fault(target, { key: 'outline.meantChance', values });
  }
  const names = typed.map(readLabel);
  const unnamed = children[node]![names.indexOf('')];
  if (unnamed === undefined) return names;
  throw new Fault(lineOf(unnamed).target, { key: 'outline.noMove' });
}

/** Every move ends in a probability, as where an author writes "Nature" for chance. */
function addUpToOne(moves: readonly string[]): boolean {
  const numbers: Rational[] = [];
  for (const text of moves) {
    const probability = splitChance({ text, at: 0 })?.probability;
    const value = probability && readNumber(probability.text).value;
    if (!value || value.sign <= 0) return false;
    numbers.push(value);
  }
  return moves.length > 1 && Rational.sum(numbers).equals(Rational.ONE);
}

function readChance(move: Span, { settings }: Block): { name: string; probability: TypedNumber } {
  const parts = splitChance(move);
  const name = readLabel((parts?.name ?? move).text);
  if (name === '') throw new Fault(move, { key: 'outline.noMove' });
  const probability = parts && readNumber(parts.probability.text, settings.decimal);
  if (probability && !probability.fault) return { name, probability };
  if (probability && /\d/.test(parts.probability.text))
    throw numberFault(parts.probability, probability);
  throw new Fault(move, { key: 'outline.noChance', values: { move: excerpt(name) } });
}
