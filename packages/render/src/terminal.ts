import type { Example } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';
import { viewBlocks } from './draw-views.ts';
import { sceneOf, type ViewOptions } from './scene.ts';
import { blocksToLines } from './text/blocks.ts';

export interface TextOptions extends ViewOptions {
  /** The column at which prose wraps. Unset, it does not. */
  readonly width?: number | undefined;
}

/** The example's views as plain text, ending in a line break. */
export function renderText(
  example: Example,
  analysis: Analysis,
  options: TextOptions = {},
): string {
  const blocks = viewBlocks(sceneOf(example, analysis, options, 'terminal'));
  return blocksToLines(blocks, options.width ?? Infinity)
    .map((line) => `${line.trimEnd().replace(/[\u00a0\u202f]/g, ' ')}\n`)
    .join('');
}
