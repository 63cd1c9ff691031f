import type { Segment } from '../segment/types.ts';
import { asideParts } from './older-entries.ts';
import { trace, type Item } from './trace.ts';
import { essenceOf, fingerprintOfWording, wordingOf } from './wording.ts';
import { changedWords } from './words.ts';

interface Worded {
  readonly kind: string;
  readonly wording: string;
}

/** A segment's Markdown in one spelling, whatever its wrapping and markers. Sync records store `text`. */
export class SegmentWording {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  static of(segment: Segment): SegmentWording {
    return new SegmentWording(wordingOf(segment));
  }

  /** For each segment of a newer version of a file, the index that it had in the older one, if any. */
  static follow(before: readonly Worded[], after: readonly Worded[]): (number | undefined)[] {
    const itemOf = ({ kind, wording }: Worded): Item => ({ kind, key: essenceOf(wording) });
    return trace(before.map(itemOf), after.map(itemOf), true);
  }

  /** Cuts a text that holds the fences of an aside into its titles and paragraphs. */
  static readonly asideParts: typeof asideParts = asideParts;

  /** Equal for two wordings that differ only in emphasis, or in spaces that mean nothing. */
  get essence(): string {
    return essenceOf(this.text);
  }

  /** A short hash of the essence, which is how a record knows a translated segment. */
  get fingerprint(): string {
    return fingerprintOfWording(this.text);
  }

  /** In git's word-diff notation: `Red [-wins-]{+loses+} 30 points …`. */
  changesTo(newer: string): string {
    return changedWords(this.text, newer);
  }
}
