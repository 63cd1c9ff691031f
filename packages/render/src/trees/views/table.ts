import { analyse } from '@payoffwiki/solver';
import { heading, note, type Block } from '../../document.ts';
import { leftOut, MOST_CELLS } from '../../parts/left-out.ts';
import { payoffTables } from '../../parts/payoff-table.ts';
import { sceneOf } from '../../scene.ts';
import type { TreeScene } from '../scene.ts';

/** The strategic form, drawn as any other table is. */
export function tableView(scene: TreeScene): Block[] {
  const { example, tree, analysis, words, names, medium } = scene;
  const title = heading(words.say('tree.form'));
  const cells = tree.players.reduce(
    (total, _, player) => total * analysis.strategyCount(player),
    1n,
  );
  if (cells > MOST_CELLS) return [title, leftOut(scene, words.say('tree.largeForm'))];
  const { game } = analysis.strategicForm('full');
  const { kind: _kind, tree: _tree, typed: _typed, letters: _letters, ...shared } = example;
  const table = {
    ...shared,
    game,
    title: undefined,
    spellings: [],
    show: [],
    dominance: undefined,
    observed: undefined,
  };
  const tableScene = sceneOf(table, analyse(game), scene.options, medium);
  const orders = tree.players.flatMap((_, player) => {
    const sets = analysis.setsOf(player);
    if (sets.length < 2) return [];
    const places = words.clauses(sets.map((set) => names.whereSet(set)));
    return [words.say('tree.form.order', { player: names.player(player), places })];
  });
  return [
    title,
    ...payoffTables(tableScene),
    ...(orders.length > 0 ? [note(words.sentences(...orders))] : []),
  ];
}
