import type { AnyExample } from '@payoffwiki/notation';
import type { BlockContent } from 'mdast';
import { viewBlocks } from '../draw-views.ts';
import { eitherScene, type AnyAnalysis } from '../either-scene.ts';
import type { LanguageOptions } from '../words/wording.ts';
import { blocksToMdast } from './blocks.ts';
import { gfmFlavour, type GfmOptions } from './gfm.ts';
import { textFlavour } from './text.ts';

type Options = LanguageOptions &
  ({ readonly flavour: 'text' } | ({ readonly flavour: 'gfm' } & GfmOptions));

/** The example's views as Markdown nodes: in words alone, or with formulas and figures. */
export function viewsToMdast(
  example: AnyExample,
  analysis: AnyAnalysis,
  options: Options,
): BlockContent[] {
  const isText = options.flavour === 'text';
  const scene = eitherScene(example, analysis, options, isText ? 'terminal' : 'page');
  return blocksToMdast(
    viewBlocks(scene),
    isText ? textFlavour : gfmFlavour(example.game.players.length, options),
  );
}
