import type { Outcome } from '@payoffwiki/solver';
import type { Block } from '../document.ts';
import { payoffsIn, payoffTables } from '../parts/payoff-table.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: matrixView, opensWithTable: true };

/** The game's tables in brackets, without their labels. */
function matrixView(scene: Scene): Block[] {
  const content = (outcome: Outcome) =>
    scene.example.single ? payoffsIn(scene, outcome) : ['(', payoffsIn(scene, outcome), ')'];
  const bare = (block: Block): Block => {
    if (block.kind === 'group') return { ...block, blocks: block.blocks.map(bare) };
    if (block.kind !== 'table') return block;
    return { ...block, style: 'matrix', head: [], body: block.body.map((row) => row.slice(1)) };
  };
  return payoffTables(scene, { content }).map(bare);
}
