export interface Weigher {
  /** The two languages differ in script, which settles nearly everything. */
  readonly byScript: boolean;
  /** If not by script, the languages that it can weigh. Any other has no weight. */
  readonly known: readonly string[];
  /** Positive for the first language and negative for the second: about one for each word that shows it. */
  readonly weigh: (text: string) => number;
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const SPACED_WORD = /[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{2,}/gu;
/** Chinese quotes English freely, and English seldom quotes Chinese. */
const WORDS_FOR_A_CHARACTER = 2;

/** For Chinese, Japanese or Korean against a language that is none of them. */
export function scriptWeigher(isFirstWide: boolean): Weigher {
  const weigh = (text: string): number => {
    const wide = WORDS_FOR_A_CHARACTER * (text.match(WIDE)?.length ?? 0);
    // The half settles a tie in favour of the wide script.
    const spaced = (text.match(SPACED_WORD)?.length ?? 0) - (wide > 0 ? 0.5 : 0);
    return isFirstWide ? wide - spaced : spaced - wide;
  };
  return { byScript: true, known: [], weigh };
}

/**
 * A few words may hold no function word, so this needs a model of letters, which is slow to load.
 * It goes word by word, so that evidence adds up and a text can be cut anywhere.
 */
export async function modelWeigher(first: string, second: string): Promise<Weigher> {
  const { eld } = await import('eld/medium');
  const model = eld.newInstance();
  model.setLanguageSubset([first, second]);
  const weights = new Map<string, number>();
  const weightOf = (word: string): number => {
    if (!weights.has(word)) {
      const { [first]: one = 0, [second]: other = 0 } = model.detect(word).getScores();
      weights.set(word, (one - other) / (Math.max(one, other) || 1));
    }
    return weights.get(word)!;
  };
  const weigh = (text: string): number =>
    (text.toLowerCase().match(/\p{L}{2,40}/gu) ?? []).reduce(
      (sum, word) => sum + weightOf(word),
      0,
    );
  return { byScript: false, known: Object.values(model.info().Languages), weigh };
}
