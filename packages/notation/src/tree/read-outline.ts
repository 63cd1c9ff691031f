import { Quotient } from '@payoffwiki/algebra';
import { excerpt } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import { BadTree, createTree, type NodeInput, type Tree } from '@payoffwiki/solver/tree';
import type { Block } from '../block/block.ts';
import { Fault } from '../faults.ts';
import type { Allowed } from '../letters/letters.ts';
import { readLet } from '../letters/read-let.ts';
import { readNumber } from '../numbers/read-number.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { numbersIn, readEntry, type Entry, type Numbers } from './entries.ts';
import { treeExampleOf, type TreeExample } from './example.ts';
import type { Outline } from './gather.ts';
import { numberFault, readLeaves } from './leaves.ts';
import { mapNumbers, requireChances, requireSmall, withAt } from './letters.ts';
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
/** A letter that stands alone, as in `p` or `1 - q`. */
const LETTERS = /(?<!\p{L})[\p{sc=Latin}\p{sc=Greek}](?!\p{L})/u;

/** Gives nothing if any line is wrong. */
export function readOutline(
  outline: Outline,
  block: Block,
  { language, source }: OutlineOptions,
): OwnTree | undefined {
  const { faults } = block;
  if (outline.lines.length === 0) throw new Fault(outline.head, { key: 'outline.emptyTree' });
  const declared = block.draft.settings.let;
  const allowed = declared ? readLet(declared, block.settings.decimal) : source?.letters;
  if (allowed) requireSmall(outline.lines.length + 1, outline.head);
  const before = faults.count;
  const nesting = nest(outline, faults);
  if (!nesting) return undefined;
  const { players, byTarget: movers } = readMovers(nesting, block, source?.game.players);
  if (faults.count > before) return undefined;
  const read = readLeaves(nesting, players, block, { language, allowed });
  if (!read) return undefined;
  const { single, byTarget: leaves } = read;

  /** The nodes whose numbers were typed in a way that their values do not show. */
  const special = new Map<number, Numbers>();
  const decisions = new Map<string, NodeInput>();
  const inputs = nesting.children.map((below, node): NodeInput | undefined => {
    const target = nesting.targets[node]!;
    if (!below) {
      const leaf = leaves.get(target);
      if (leaf?.spellings ?? leaf?.formulas) special.set(node, leaf);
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
      const chances = below.map((child) => readChance(nesting.lineOf(child).move, block, allowed));
      const numbers = numbersIn(chances.map(({ probability }) => probability));
      if (numbers.spellings ?? numbers.formulas) special.set(node, numbers);
      const functions = numbers.formulas?.map(
        (each, at) => each?.value ?? Quotient.of(numbers.values[at]!),
      );
      if (functions) requireChances(functions, allowed!, nesting.lineOf(node).target);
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
    return { example: withAt(exampleOf(tree, single, special, allowed), block), placeOf };
  } catch (error) {
    if (!(error instanceof BadTree)) throw error;
    throw treeFault(error.fault, { players, inputAt: (node) => inputs[node]!, placeOf });
  }
}

function exampleOf(
  tree: Tree,
  single: boolean,
  special: ReadonlyMap<number, Numbers>,
  allowed: Allowed | undefined,
): TreeExample {
  const byNode = <Item>(pick: (numbers: Numbers) => Item | undefined) =>
    new Map(
      [...special].flatMap(([node, numbers]) => {
        const item = pick(numbers);
        return item ? [[node, item] as const] : [];
      }),
    );
  const letters = allowed && {
    ...allowed,
    nodes: tree.nodes.map((node, index) =>
      mapNumbers(
        node,
        (number, at) => special.get(index)?.formulas?.[at]?.value ?? Quotient.of(number),
      ),
    ),
  };
  return treeExampleOf(tree, {
    single,
    spellings: byNode(({ spellings }) => spellings),
    typed: byNode(({ formulas }) => formulas?.map((each) => each?.text)),
    ...(letters && { letters }),
  });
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

function readChance(
  move: Span,
  { settings }: Block,
  allowed: Allowed | undefined,
): { name: string; probability: Entry } {
  const parts = splitChance(move);
  const name = readLabel((parts?.name ?? move).text);
  if (name === '') throw new Fault(move, { key: 'outline.noMove' });
  if (parts && allowed)
    return { name, probability: readEntry(parts.probability, allowed, settings.decimal) };
  const probability = parts && readNumber(parts.probability.text, settings.decimal);
  if (probability && !probability.fault) return { name, probability };
  if (parts && LETTERS.test(parts.probability.text)) {
    const values = { text: excerpt(parts.probability.text) };
    throw new Fault(parts.probability, { key: 'outline.notChance', values });
  }
  if (probability && /\d/.test(parts.probability.text))
    throw numberFault(parts.probability, probability);
  throw new Fault(move, { key: 'outline.noChance', values: { move: excerpt(name) } });
}
