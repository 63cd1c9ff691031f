import type { Outcome } from '@payoffwiki/solver';
import { cellOf } from '@payoffwiki/solver/internal';
import { heading, paragraph, type Block } from '../document.ts';
import { lettersLine } from '../parts/letters.ts';
import { payoffsIn, payoffTables, takeTitle } from '../parts/payoff-table.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: matrixView, opensWithTable: true };

/** The game's tables in brackets, without their labels. */
function matrixView(scene: Scene): Block[] {
  const { example, game } = scene;
  if (!example.single && game.players.length === 2) return sideBySide(scene);
  const content = (outcome: Outcome) =>
    example.single ? payoffsIn(scene, outcome) : ['(', payoffsIn(scene, outcome), ')'];
  return payoffTables(scene, { content }).map(bare);
}

/** One matrix for each player. What is said of cells that were left out is said once. */
function sideBySide(scene: Scene): Block[] {
  const { game, words, names, amounts } = scene;
  const title = takeTitle(scene);
  const letters = lettersLine(scene);
  const [first, second] = game.players.map((_, player) =>
    payoffTables(scene, {
      caption: words.say('table.single', { player: names.player(player) }),
      content: (outcome) => amounts.typed(player, cellOf(game, outcome)),
    }),
  );
  const matrices = [...first!, ...second!].filter(({ kind }) => kind === 'table').map(bare);
  const pair: Block[] =
    matrices.length > 0 ? [{ kind: 'group', name: 'tables', isRow: true, blocks: matrices }] : [];
  return [
    ...(title ? [heading(title)] : []),
    ...pair,
    ...(letters ? [paragraph(letters)] : []),
    ...second!.filter(({ kind }) => kind !== 'table'),
  ];
}

function bare(block: Block): Block {
  if (block.kind === 'group') return { ...block, blocks: block.blocks.map(bare) };
  if (block.kind !== 'table') return block;
  return { ...block, style: 'matrix', head: [], body: block.body.map((row) => row.slice(1)) };
}
