import type { AnyExample } from '@payoffwiki/notation';
import { viewBlocks } from './draw-views.ts';
import { eitherScene, type AnyAnalysis } from './either-scene.ts';
import type { ViewOptions } from './scene.ts';
import { blocksToLines } from './text/blocks.ts';

export interface TextOptions extends ViewOptions {
  /** The column at which prose wraps. Unset, it does not. */
  readonly width?: number | undefined;
}

/** The example's views as plain text, ending in a line break. */
export function renderText(
  example: AnyExample,
  analysis: AnyAnalysis,
  options: TextOptions = {},
): string {
  const blocks = viewBlocks(eitherScene(example, analysis, options, 'terminal'));
  return blocksToLines(blocks, options.width ?? Infinity)
    .map((line) => `${line.trimEnd().replace(/[\u00a0\u202f]/g, ' ')}\n`)
    .join('');
}
