import { diskFiles } from '@payoffwiki/check/internal/node';
import { Workspace } from '@payoffwiki/workspace';
import { engineRequest, translate } from '../translate/translate.ts';
import type { TranslateOptions, TranslateResult } from '../translate/translate.ts';
import { askEngine } from './ask-engine.ts';
import type { Engine } from './run-engine.ts';
import { writeChange } from './write-change.ts';

export interface EngineOptions extends Omit<TranslateOptions, 'machine'> {
  readonly engine?: Engine | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Runs the engine first, since it can take minutes. The change is then made from fresh files. */
export async function translateOnDisk(
  path: string,
  { engine, onProgress, ...options }: EngineOptions,
): Promise<TranslateResult> {
  if (!engine) return writeChange((workspace) => translate(workspace, path, options));
  const request = engineRequest(new Workspace(diskFiles), path, options.language);
  const machine = { request, replies: await askEngine(engine, request.texts, onProgress) };
  return writeChange((workspace) => translate(workspace, path, { ...options, machine }));
}
