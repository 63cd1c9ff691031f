import { sentences, type Message } from '@payoffwiki/messages';
import type { TreeView } from '@payoffwiki/notation';
import type { TreeContext } from '../context.ts';
import { refusalMessage } from './refusal.ts';

/** Says what the view needs and the tree lacks, if anything. */
type Lack = (context: TreeContext) => Message | undefined;

const numbers: Lack = ({ example }) =>
  example.letters?.free.length ? { key: 'refused.letters' } : undefined;

const perfectInformation: Lack = ({ example }) => {
  const set = example.tree.sets.findIndex(({ nodes }) => nodes.length > 1);
  return set < 0 ? undefined : refusalMessage({ needs: 'perfect-information', set }, example);
};

const anOpponent: Lack = ({ example }) =>
  example.game.players.length < 2 ? { key: 'outline.formOfOne' } : undefined;

const NEEDS: Readonly<Record<TreeView, readonly Lack[]>> = {
  tree: [],
  'backward-induction': [perfectInformation, numbers],
  subgames: [],
  table: [anOpponent, numbers],
  solution: [numbers],
  exercise: [numbers],
};

function firstLack(view: TreeView, context: TreeContext): Message | undefined {
  return NEEDS[view].map((lack) => lack(context)).find(Boolean);
}

export function viewsThatFit(context: TreeContext): TreeView[] {
  return (Object.keys(NEEDS) as TreeView[]).filter((view) => !firstLack(view, context));
}

export function viewMisfit(view: TreeView, context: TreeContext): Message | undefined {
  const lack = firstLack(view, context);
  if (!lack) return undefined;
  const views = { join: 'commas', items: viewsThatFit(context) } as const;
  return sentences({ key: 'refused.view', values: { view } }, lack, {
    key: 'view.fitting',
    values: { views },
  });
}
