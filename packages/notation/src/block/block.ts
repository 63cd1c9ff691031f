import type { Faults } from '../faults.ts';
import type { Dialect, Draft } from './draft.ts';
import { parseBlock } from './parse-block.ts';
import { readSettings, type Settings } from './settings.ts';

/** One block, read as far as it can be without the others. */
export interface Block {
  readonly draft: Draft;
  readonly settings: Settings;
  readonly faults: Faults;
}

export function openBlock(faults: Faults, dialect: Dialect): Block | undefined {
  const draft = faults.attempt(() => parseBlock(faults, dialect));
  const settings = draft && faults.attempt(() => readSettings(draft, faults));
  return settings && { draft, settings, faults };
}
