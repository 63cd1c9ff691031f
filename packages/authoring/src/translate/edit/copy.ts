import { lastAtMost, type Edit, type Range } from '@payoffwiki/messages';
import { blockOf, type Document } from '@payoffwiki/workspace';
import { rewriteClaim } from '@payoffwiki/claims';
import { writeLabelsBlock } from '@payoffwiki/notation/internal';
import type { Segment } from '@payoffwiki/translation';
import { countWords } from '@payoffwiki/translation/internal';
import type { Mark } from '../entries.ts';
import type { Block } from '../translation.ts';
import { applyEdits, itemsWithin } from './edits.ts';
import { indent, indentAt } from './indent.ts';
import { fenced, textOf } from './segment-text.ts';
import { sharedFileEdits, type CopyPlace } from './shared-files.ts';

/** The source's text as a translation starts from it: games as labels, claims in its notation. */
export class Copier {
  readonly #source: Document;
  readonly #twins = new Map<Block | undefined, Block>();
  readonly #links: readonly Edit[];

  /** Without the `place` of the copy, links stay as they are. */
  constructor(source: Document, translation: Document | undefined, place?: CopyPlace) {
    this.#source = source;
    this.#links = place ? sharedFileEdits(source, place) : [];
    for (const block of translation?.examination.blocks ?? []) {
      const original = source.examination.blocks[block.reading.translates?.block ?? -1];
      if (original) this.#twins.set(original, block);
    }
  }

  /** Like `textOf`. */
  text(segment: Segment): string {
    const example = blockOf(this.#source, [segment])?.solved?.example;
    if (example) return writeLabelsBlock(example).trimEnd();
    const edits = [...this.#claimEdits(segment), ...itemsWithin(this.#links, segment)];
    return textOf(segment, this.#source, edits);
  }

  /** A stretch of the file, with its wrapping and everything between its segments. */
  stretch(range: Range, further: readonly Edit[] = []): string {
    const { text } = this.#source;
    const edits = itemsWithin(this.#source.segments, range).flatMap((segment): Edit[] => {
      const { start, end } = segment;
      const block = blockOf(this.#source, [segment]);
      if (!block?.solved?.example) return [];
      const labels = fenced(block.node, this.text(segment));
      return [{ start, end, text: indent(labels, indentAt(text, start)) }];
    });
    const others = [...this.#claimEdits(range), ...itemsWithin(this.#links, range), ...further];
    return applyEdits(text, [...edits, ...others], range);
  }

  /** A copy awaits its translator, unless it is code or a game whose labels are not words. */
  markOf(segment: Segment): Mark | undefined {
    if (segment.kind !== 'code') return 'copied';
    const example = blockOf(this.#source, [segment])?.solved?.example;
    if (!example) return undefined;
    const { title = '', namedPlayers, game } = example;
    const labels = [title, ...(namedPlayers ? game.players : []), ...game.moves.flat()];
    const own = labels.filter((label) => !example.borrowedLabels?.has(label));
    return countWords({ prose: own.join(' ') }) > 0 ? 'copied' : undefined;
  }

  #claimEdits(range: Range): Edit[] {
    const { segments, examination } = this.#source;
    return itemsWithin(examination.claims, range).flatMap((claim): Edit[] => {
      const example = claim.block?.solved?.example;
      if (!example) return [];
      const decimal = this.#twins.get(claim.block)?.solved?.example?.decimal;
      if ((decimal ?? 'point') === (example.decimal ?? 'point')) return [];
      const text = rewriteClaim(
        claim.text,
        { example, decimal: example.decimal },
        { example, decimal },
      );
      const segment = segments[lastAtMost(segments, claim.start, ({ start }) => start)]!;
      return [claimEdit(claim, segment, text)];
    });
  }
}

export function claimEdit({ start, end }: Range, segment: Segment, claim: string): Edit {
  return { start, end, text: segment.kind === 'row' ? claim.replace(/\\?\|/g, '\\|') : claim };
}
