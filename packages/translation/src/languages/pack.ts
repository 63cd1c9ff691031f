import type { Numeral } from '../numbers/numeral.ts';

/** All that the aligner and the rules know of one language. Each part that is left out turns a feature off. */
export interface LanguagePack {
  /** For Chinese, Japanese and Korean: the characters that show it, and how many Latin letters each is worth as evidence. */
  readonly script?: { readonly characters: RegExp; readonly worth: number };
  /** It is written without spaces between words. */
  readonly isUnspaced?: boolean;
  /** The small words that mark running text as this language's, and that names and terms lack. */
  readonly functionWords?: ReadonlySet<string>;
  /**
   * Common words of explanatory writing, which tie paragraphs that share no number, formula or name.
   * An entry is `meaning: word word`, and ends at a semicolon or a line's end. A word counts by its first
   * five letters or two Chinese characters, so one form stands for its inflections.
   */
  readonly commonWords?: string;
  /** The endings of foreign words that this language often spells alike, as Spanish does "general". */
  readonly sharedEndings?: RegExp;
  /** Letters that are also words, so that one of them in prose need not be a variable. */
  readonly letterWords?: string;
  /** Words that only a bibliography has, such as the word for a publisher. */
  readonly imprints?: RegExp;
  /** The other forms of a glossary term, always in the same order. A gap is a form that it lacks. */
  readonly inflect?: (phrase: string) => (string | undefined)[];
  readonly numbers?: NumberCustoms;
  readonly gameWords?: GameWords;
}

/** How prose speaks of a game and its answers. Patterns have no anchors, and match in any case. */
export interface GameWords {
  /** What stands before a game's value: "the value of the game is". */
  readonly valueIs?: RegExp;
  /** A short part of every match of `valueIs`, which is quick to search for. */
  readonly valueStem?: RegExp;
  /** The last word of a percentage that is spelt out. */
  readonly percent?: RegExp;
  /** A part of a document, whose number is no answer: "section". */
  readonly documentPart?: RegExp;
  /** The start of a name that a player of any game may have. */
  readonly genericPlayer?: RegExp;
  /** Words that show a paragraph to be about some game. */
  readonly gameTalk?: RegExp;
  /** Words that show which answer a whole number in the same sentence is. */
  readonly namesValue?: RegExp;
  readonly namesMaximin?: RegExp;
  readonly namesMinimax?: RegExp;
  /** In the summary of a fold that gives an exercise away. */
  readonly namesAnswer?: RegExp;
}

export interface NumberCustoms {
  /** The marks that may start the decimals of `1.400` or `1,400`. The default is both. */
  readonly decimalMarks?: string;
  /** The marks that may group their digits. The default is both. */
  readonly groupMarks?: string;
  /** Finds the numbers that a text spells out. */
  readonly readWords?: (text: string) => Numeral[];
  /** `readWords` misses some, so a small number that seems absent may be there. */
  readonly missesWords?: boolean;
  /** Words such as "million", and what each multiplies by. */
  readonly scales?: readonly (readonly [words: RegExp, factor: number])[];
  readonly patterns?: { readonly [Role in PatternRole]?: RegExp };
  /** In order, since one may build on another: "an hour and a half" is 90 minutes. */
  readonly idioms?: readonly Idiom[];
  /** The numeral as a decade, if the words around it make it one. */
  readonly readDecade?: (numeral: Numeral, before: string, after: string) => Numeral | undefined;
  /** Whether the dash that ends `before` joins two ends of a range, and is no minus sign. */
  readonly isRange?: (before: string, after: string) => boolean;
}

/** Words that stand around numbers. Patterns have no anchors, flags or capturing groups. */
export type PatternRole =
  | 'percentAfter'
  | 'percentBefore'
  /** It certainly makes the number negative. */
  | 'minusBefore'
  /** These may make it negative, or may be a subtraction. */
  | 'maybeMinusBefore'
  | 'maybeMinusAfter'
  /** It stands between digits and their scale: 130多万. */
  | 'beforeScale'
  /** A scale that more digits of the same number may follow: 3万5千. */
  | 'stackedScale'
  /** It joins a part to its whole: "9 out of 10". */
  | 'outOf'
  /** The start of a whole phrase that is a share: "one in ten". */
  | 'share'
  /** It joins two numbers that may have one scale: "2 to 3 million". */
  | 'rangeLink'
  /** The start of any spelt-out count that is worth comparing. */
  | 'count'
  /** The start of a word that can stand for a formula such as `$1$`, although it has other uses. */
  | 'plainNumber'
  /** A word for one that is also an article. */
  | 'article';

/** Words around a number that let another language write it as a different number. */
export interface Idiom {
  readonly before?: RegExp;
  readonly text?: RegExp;
  readonly after?: RegExp;
  readonly read: (value: string, before: string) => string;
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}
