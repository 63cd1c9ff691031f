import type { Range } from '@payoffwiki/messages';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Document } from '@payoffwiki/workspace';
import { spanOf } from '../edit/edits.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { looseTextsOf, type LooseText } from './loose-text.ts';
import { stateOf, type RowState } from './rows.ts';
import { pairsBySource } from './write-in.ts';

export interface Found {
  readonly state: RowState | 'removed';
  /** Where it stands in the new text. */
  readonly range: Range | undefined;
}

/** Finds the rows again once they are written. Ask in their order, since look-alikes go by that. */
export class RowFinder {
  readonly #document: Document;
  readonly #bySource: ReturnType<typeof pairsBySource>;
  readonly #extras: TrackedPair[];
  readonly #loose: LooseText[];

  constructor(after: Translation) {
    this.#document = after.document;
    this.#bySource = pairsBySource(after);
    this.#extras = pairsOf(after).filter(({ state }) => state === 'extra');
    this.#loose = looseTextsOf(after.document);
  }

  pair({ source }: TrackedPair): Found {
    const now = this.#bySource.get(source[0]) ?? this.#extras.shift();
    return {
      state: now ? stateOf(now, this.#document) : 'extra',
      range: now?.translation.length ? spanOf(now) : undefined,
    };
  }

  loose(text: string): Found {
    const at = this.#loose.findIndex((each) => each.text.trim() === text);
    const [now] = at < 0 ? [] : this.#loose.splice(at, 1);
    return { state: 'current', range: now && { start: now.start, end: now.end } };
  }
}
