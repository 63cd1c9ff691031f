/** How a language with spaces spells numbers. Each entry of a list is `value word word…`. */
export interface Vocabulary {
  readonly cardinals: string;
  /** They also name fractions: "two thirds". */
  readonly ordinals: string;
  /** Words that may stand for a number, such as "both" or "May". */
  readonly hints: string;
  /** The word that joins two parts of a number: "a hundred and one". */
  readonly and: string;
  /** Ordinals that are seldom anything but a rank, so that a translation may not change them. */
  readonly ranks: RegExp;
  /** What comes just before a negative number, and just after a percentage. */
  readonly minus: RegExp;
  readonly percent: RegExp;
  /** Cardinals that count nothing when they stand alone. */
  readonly notCounts?: RegExp;
}

export interface NumberWord {
  readonly value: number;
  readonly kind: 'cardinals' | 'ordinals' | 'hints';
}

export function wordsOf(lists: Vocabulary): Map<string, NumberWord> {
  const words = new Map<string, NumberWord>();
  for (const kind of ['hints', 'ordinals', 'cardinals'] as const) {
    for (const entry of lists[kind].split(/[;\n]\s*/)) {
      const [value, ...forms] = entry.split(' ');
      for (const form of forms) {
        words.set(form, { value: Number(value), kind });
        if (kind === 'ordinals') words.set(`${form}s`, { value: Number(value), kind });
        words.set(form.normalize('NFD').replace(/\u0301/g, ''), { value: Number(value), kind });
      }
    }
  }
  return words;
}
