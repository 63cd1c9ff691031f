import { Quotient } from '@payoffwiki/algebra';
import { outcomeOf } from '@payoffwiki/solver/internal';
import { analyseTree, Refused, type StrategicForm, type Tree } from '@payoffwiki/solver/tree';
import type { Block } from '../block/block.ts';
import { exampleOf } from '../example-of.ts';
import type { Example } from '../example.ts';
import { Fault } from '../faults.ts';
import { defaultViews } from '../letters/lettered-game.ts';
import type { Letters } from '../letters/letters.ts';
import { formulaOf } from '../letters/read-formula.ts';
import { toAscii } from '../numbers/plain.ts';
import { within, type Span } from '../text/span.ts';
import { splitList } from '../text/split.ts';
import type { TreeExample } from './example.ts';
import { requireSmall } from './letters.ts';
import { withLabels } from './relabel-tree.ts';

type TreeForm = 'full' | 'reduced';

const FORMS = new Map<string, TreeForm>([
  ['strategic-form', 'full'],
  ['reduced-form', 'reduced'],
]);

/** The form that an item of `transform` names, if it names one. */
export function formNamed({ text }: Span): TreeForm | undefined {
  return FORMS.get(toAscii(text).toLowerCase().replace(/\s+/, '-'));
}

/** The table that a block's first step makes of a tree, and the block with the steps that remain. */
export function firstStepOn(
  tree: TreeExample,
  block: Block,
): { form: TreeForm; table: Example; rest: Block } {
  const [step, ...later] = block.draft.steps;
  const [first, next] = splitList(step!, block.settings.decimal);
  const form = step!.name === 'transform' ? formNamed(first!) : undefined;
  if (!form) throw new Fault(step!, { key: 'outline.formFirst' });
  if (tree.game.players.length < 2) throw new Fault(first!, { key: 'outline.formOfOne' });
  const steps = next ? [{ ...step!, ...within(step!, next.at - step!.at) }, ...later] : later;
  try {
    return {
      form,
      table: tableOf(tree, form, first),
      rest: { ...block, draft: { ...block.draft, steps } },
    };
  } catch (error) {
    if (!(error instanceof Refused && error.refusal.needs === 'smaller-table')) throw error;
    const values = { limit: { amount: error.refusal.limit } };
    throw new Fault(first!, { key: 'outline.formTooLarge', values }, 'too-large');
  }
}

/** Strategies that differ only where play does not go are all kept, as textbooks keep them. */
export function tableOf(example: TreeExample, form: TreeForm, step?: Span): Example {
  const { tree, single, sourceLabels } = example;
  const table = analyseTree(tree).strategicForm(form);
  const source =
    sourceLabels && analyseTree(withLabels(tree, sourceLabels)).strategicForm(form).game;
  if (example.letters && step) requireSmall(table.game.payoffs[0]!.length, step);
  const letters = example.letters && lettersOf(table, tree, example.letters);
  return exampleOf(
    { ...table.game, keepTies: true },
    {
      single,
      sourceLabels: source && { players: source.players, moves: source.moves },
      ...(letters && { letters, show: defaultViews(letters) }),
    },
  );
}

/** The labels that a block with `from` gets from a tree. They are translated once, with the tree. */
export function labelsLentBy(example: TreeExample, form: TreeForm | undefined): Set<string> {
  const { players, moves } = form
    ? analyseTree(example.tree).strategicForm(form).game
    : example.game;
  return new Set([...players, ...moves.flat()]);
}

/** The payoff of each cell as an expression. */
function lettersOf(
  { game, plans }: StrategicForm,
  { sets }: Tree,
  { nodes, ...allowed }: NonNullable<TreeExample['letters']>,
): Letters {
  const counts = game.players.map(() => 0);
  const placeInPlan = sets.map(({ player }) => counts[player]!++);
  const cells = game.payoffs[0]!.map((_, cell) => {
    const chosen = outcomeOf(game, cell).map((plan, player) => plans[player]![plan]!);
    let payoffs = game.players.map(() => Quotient.ZERO);
    const reached = new Map([[0, Quotient.ONE]]);
    for (const [index, chance] of reached) {
      const node = nodes[index]!;
      if (node.kind === 'leaf')
        payoffs = payoffs.map((sum, player) => sum.plus(chance.times(node.payoffs[player]!)));
      else if (node.kind === 'chance')
        node.children.forEach((child, move) =>
          reached.set(child, chance.times(node.probabilities[move]!)),
        );
      else reached.set(node.children[chosen[node.player]![placeInPlan[node.set]!]!]!, chance);
    }
    return payoffs;
  });
  return {
    ...allowed,
    payoffs: game.players.map((_, player) => cells.map((cell) => formulaOf(cell[player]!))),
  };
}
