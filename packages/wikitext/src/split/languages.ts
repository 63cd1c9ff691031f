import { word, type Message } from '@payoffwiki/messages';
/** Tells the two languages of a page apart. */
export interface Detector {
  readonly source: string;
  readonly translation: string;
  /** They differ in script, which settles nearly everything. */
  readonly byScript: boolean;
  /** Positive for the source's language and negative for the other: about one for each telling word. */
  readonly weigh: (text: string) => number;
}

/** A language that cannot be told from the other. */
export class UnknownLanguage extends Error {
  override readonly name = 'UnknownLanguage';
  /** The message as data, which can be worded in any language. */
  readonly reason: Message;

  constructor(reason: Message) {
    super(word(reason));
    this.reason = reason;
  }
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const SPACED_WORD = /[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{2,}/gu;
/** Chinese quotes English freely, and English seldom quotes Chinese. */
const WORDS_FOR_A_CHARACTER = 2;

export async function detectorFor(source: string, translation: string): Promise<Detector> {
  const [first, second] = [source, translation].map((tag) => tag.toLowerCase().split('-')[0]!) as [
    string,
    string,
  ];
  const [wideFirst, wideSecond] = [first, second].map((code) => /^(?:zh|ja|ko)$/.test(code));
  if (wideFirst !== wideSecond) {
    const weigh = (text: string) => {
      const wide = WORDS_FOR_A_CHARACTER * (text.match(WIDE)?.length ?? 0);
      const spaced = (text.match(SPACED_WORD)?.length ?? 0) - (wide > 0 ? 0.5 : 0);
      return wideFirst ? wide - spaced : spaced - wide;
    };
    return { source, translation, byScript: true, weigh };
  }
  return { source, translation, byScript: false, weigh: await wordWeigher(first, second) };
}

/** Word by word, so that evidence adds up and a cut can be tried anywhere. */
async function wordWeigher(first: string, second: string): Promise<(text: string) => number> {
  const { eld } = await import('eld/medium');
  const detector = eld.newInstance();
  const known = Object.values(detector.info().Languages);
  const unknown = [first, second].find((code) => !known.includes(code));
  if (unknown || first === second) {
    throw new UnknownLanguage(
      unknown
        ? {
            key: 'split.unknownLanguage',
            values: { language: unknown, known: { join: 'commas', items: known } },
          }
        : { key: 'split.sameLanguage', values: { language: first } },
    );
  }
  detector.setLanguageSubset([first, second]);
  const weights = new Map<string, number>();
  const weightOf = (word: string) => {
    if (!weights.has(word)) {
      const { [first]: one = 0, [second]: other = 0 } = detector.detect(word).getScores();
      weights.set(word, (one - other) / (Math.max(one, other) || 1));
    }
    return weights.get(word)!;
  };
  return (text) =>
    (text.toLowerCase().match(/\p{L}{2,40}/gu) ?? []).reduce(
      (sum, word) => sum + weightOf(word),
      0,
    );
}
