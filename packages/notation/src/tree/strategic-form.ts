import { analyseTree, Refused } from '@payoffwiki/solver/tree';
import type { Block } from '../block/block.ts';
import { exampleOf } from '../example-of.ts';
import type { Example } from '../example.ts';
import { Fault } from '../faults.ts';
import { toAscii } from '../numbers/plain.ts';
import { within, type Span } from '../text/span.ts';
import { splitList } from '../text/split.ts';
import type { TreeExample } from './example.ts';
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
      table: tableOf(tree, form),
      rest: { ...block, draft: { ...block.draft, steps } },
    };
  } catch (error) {
    if (!(error instanceof Refused && error.refusal.needs === 'smaller-table')) throw error;
    const values = { limit: { amount: error.refusal.limit } };
    throw new Fault(first!, { key: 'outline.formTooLarge', values }, 'too-large');
  }
}

/** Strategies that differ only where play does not go are all kept, as textbooks keep them. */
export function tableOf({ tree, single, sourceLabels }: TreeExample, form: TreeForm): Example {
  const { game } = analyseTree(tree).strategicForm(form);
  const source =
    sourceLabels && analyseTree(withLabels(tree, sourceLabels)).strategicForm(form).game;
  return exampleOf(
    { ...game, keepTies: true },
    { single, sourceLabels: source && { players: source.players, moves: source.moves } },
  );
}
