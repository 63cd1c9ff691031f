import { given, Quotient, writeText, type Comparison } from '@payoffwiki/algebra';
import { excerpt, type Message } from '@payoffwiki/messages';
import type { Rational } from '@payoffwiki/solver';
import type { TreeNode } from '@payoffwiki/solver/tree';
import type { Block } from '../block/block.ts';
import { Fault, nameList } from '../faults.ts';
import { findValues, writeValues } from '../letters/allowed.ts';
import type { Allowed } from '../letters/letters.ts';
import { formulaOf } from '../letters/read-formula.ts';
import { readAt, readLet, requireValue, withinBudget } from '../letters/read-let.ts';
import type { Span } from '../text/span.ts';
import { defaultTreeViews, type TreeExample } from './example.ts';

const MOST_WITH_LETTERS = 2000;

/** `count` is that of a tree's nodes, or of its table's cells. */
export function requireSmall(count: number, span: Span): void {
  if (count <= MOST_WITH_LETTERS) return;
  const values = { limit: { amount: MOST_WITH_LETTERS } };
  throw new Fault(span, { key: 'outline.tooManyWithLetters', values }, 'too-large');
}

/** The same node with other numbers. */
export function mapNumbers<From, To>(
  node: TreeNode<From>,
  change: (number: From, at: number) => To,
): TreeNode<To> {
  if (node.kind === 'leaf') return { ...node, payoffs: node.payoffs.map(change) };
  return node.kind === 'chance' ? { ...node, probabilities: node.probabilities.map(change) } : node;
}

/** Throws a `Fault` unless these are probabilities at every allowed value. */
export function requireChances(chances: readonly Quotient[], allowed: Allowed, span: Span): void {
  const find = (difference: Quotient, signs: Comparison['signs']) =>
    withinBudget(span, () => findValues(allowed, [{ difference, signs }]));
  const total = chances.reduce((sum, chance) => sum.plus(chance), Quotient.ZERO);
  if (find(total.minus(Quotient.ONE), [-1, 1]) !== 'none') {
    const values = { total: excerpt(writeText(given(total, allowed.values) ?? total)) };
    throw new Fault(span, { key: 'outline.chanceTotal', values });
  }
  for (const chance of chances) {
    const found = find(chance, [-1]);
    if (found === 'none') continue;
    const text = excerpt(writeText(chance));
    const message: Message =
      found === 'unfound'
        ? { key: 'outline.mayBeNegative', values: { text } }
        : { key: 'outline.negativeAt', values: { text, at: nameList(writeValues(found)) } };
    throw new Fault(span, message);
  }
}

/** In a block with `from`, `let` gives the letters of the other block a new range. */
export function withLet(example: TreeExample, { draft, settings }: Block): TreeExample {
  const span = draft.settings.let;
  if (!span) return example;
  if (!example.letters) throw new Fault(span, { key: 'at.noLetters' });
  const allowed = readLet(span, settings.decimal);
  for (const number of example.letters.nodes.flatMap(numbersOf)) {
    const name = number.letters.find((letter) => !allowed.names.includes(letter));
    if (name) throw new Fault(span, { key: 'let.leftOut', values: { name } });
  }
  return within(example, allowed, span, new Map());
}

/** The tree after the block's `at` line, if it has one. It then shows numbers in place of those letters. */
export function withAt(example: TreeExample, { draft, settings }: Block): TreeExample {
  const span = draft.settings.at;
  if (!span) return example;
  if (!example.letters) throw new Fault(span, { key: 'at.noLetters' });
  const allowed = readAt(span, example.letters, settings.decimal);
  return within(example, allowed, span, allowed.values);
}

function within(
  example: TreeExample,
  allowed: Allowed,
  span: Span,
  shown: Allowed['values'],
): TreeExample {
  const { nodes, values: before } = example.letters!;
  const typed = new Map(example.typed);
  for (const [index, node] of nodes.entries()) {
    const numbers = numbersOf(node);
    for (const number of numbers.filter(({ denominator }) => !denominator.constant))
      requireValue([number.denominator], allowed, span, writeText(number));
    if (node.kind === 'chance') requireChances(numbers, allowed, span);
    const texts = numbers.map((number, at) => {
      const now = given(number, shown)!;
      return now === number && before.size === 0 ? typed.get(index)?.[at] : formulaOf(now).text;
    });
    if (texts.some(Boolean)) typed.set(index, texts);
    else typed.delete(index);
  }
  const atSample = (number: Quotient): Rational => number.evaluate(allowed.sample)!;
  const letters = { ...allowed, nodes };
  const isDefault = example.show === defaultTreeViews(example.letters);
  return {
    ...example,
    tree: {
      ...example.tree,
      nodes: nodes.map((node, index) => ({
        ...mapNumbers(node, atSample),
        ...labelsOf(example.tree.nodes[index]!),
      })),
    },
    typed,
    letters,
    show: isDefault ? defaultTreeViews(letters) : example.show,
  };
}

/** The nodes with letters keep the labels that they were read with, which a translation has changed. */
function labelsOf(node: TreeNode): { moves?: readonly string[] } {
  return node.kind === 'leaf' ? {} : { moves: node.moves };
}

export function numbersOf<Amount>(node: TreeNode<Amount>): readonly Amount[] {
  return node.kind === 'leaf' ? node.payoffs : node.kind === 'chance' ? node.probabilities : [];
}
