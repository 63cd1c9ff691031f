import { excerpt, type Message } from '@payoffwiki/messages';
import type { Block } from '../block/block.ts';
import { VIEWS, type View } from '../example.ts';
import { nameList } from '../faults.ts';
import { TREE_VIEWS, type TreeView } from './example.ts';
import { writePlayer } from './write-outline.ts';

const FOR_TREES = new Set([
  'id',
  'title',
  'players',
  'show',
  'from',
  'digits',
  'payoffs',
  'decimal',
  'thousands',
  'let',
  'at',
]);

export function refuseTableSettings({ draft, settings, faults }: Block, player: string): void {
  const others = Object.entries(draft.settings).filter(([name]) => !FOR_TREES.has(name));
  if (settings.implied?.kind === 'symmetric')
    others.push(['payoffs: symmetric', draft.settings.payoffs!]);
  for (const [name, span] of others) {
    const message: Message =
      name === 'rows' || name === 'columns'
        ? { key: 'outline.useMoves', values: { player: excerpt(writePlayer(player)) } }
        : { key: 'outline.tableSetting', values: { name } };
    faults.report(span, message);
  }
  for (const step of draft.steps)
    faults.report(step, { key: 'from.stepWithTable', values: { step: step.name } });
}

export function treeViewsOf(block: Block): TreeView[] | undefined {
  const views = nameList(TREE_VIEWS);
  return viewsAmong(TREE_VIEWS, block, (view) => ({
    key: 'outline.tableView',
    values: { view, views },
  }));
}

export function tableViewsOf(block: Block): View[] | undefined {
  return viewsAmong(VIEWS, block, (view) => ({ key: 'outline.treeView', values: { view } }));
}

/** A block of labels does not show which kind its game is, so `show` is read for both kinds at first. */
function viewsAmong<Own extends string>(
  own: readonly Own[],
  { draft, settings, faults }: Block,
  misfit: (view: string) => Message,
): Own[] | undefined {
  const views = (settings.show ?? []).flatMap((view) => {
    const found = own.find((each) => each === view);
    if (!found) faults.report(draft.settings.show!, misfit(view));
    return found ?? [];
  });
  return views.length > 0 ? views : undefined;
}
