import type { AnyExample } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';
import type { TreeAnalysis } from '@payoffwiki/solver/tree';
import { sceneOf, type Scene, type ViewOptions } from './scene.ts';
import { treeSceneOf, type TreeScene } from './trees/scene.ts';

/** Of the same kind as the example that comes with it. */
export type AnyAnalysis = Analysis | TreeAnalysis;

export function eitherScene(
  example: AnyExample,
  analysis: AnyAnalysis,
  options?: ViewOptions,
  medium?: Scene['medium'],
): Scene | TreeScene {
  return 'tree' in example
    ? treeSceneOf(example, analysis as TreeAnalysis, options, medium)
    : sceneOf(example, analysis as Analysis, options, medium);
}
