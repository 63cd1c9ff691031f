import { builtInLanguage, directionOf } from '@payoffwiki/messages';
import { isSequence, type Inline } from '../document.ts';
import { Grammar, type Joint, type Values } from './grammar.ts';
import type { Locale } from './locale.ts';
import { holdsStandIn, inEnglish, isPhrase, leftToRight, standIn } from './phrases.ts';
import { plain } from './plain.ts';
import { stringsFor, type Strings } from './strings.ts';

export type { Values };

export interface LanguageOptions {
  /** A language tag such as `es` or `zh-CN`. The default is `en`. */
  readonly language?: string | undefined;
  /** Strings that replace or complete those of the language. */
  readonly strings?: Strings | undefined;
}

interface Options extends LanguageOptions {
  /** The English for the caller's own keys in `strings`. */
  readonly english?: Strings | undefined;
}

/**
 * Makes sentences in one language. A language that is not built in may lack a string. The whole
 * sentence that needs it is then English, so each phrase is also made in English, to be at hand.
 */
export class Wording {
  readonly locale: Locale;
  readonly #own: Grammar;
  readonly #english: Grammar | undefined;
  readonly #given: Strings;
  readonly #dir: 'rtl' | undefined;

  constructor({ language = 'en', strings, english }: Options, costs = false) {
    const all = stringsFor(language, strings);
    this.#own = new Grammar(language, english ? { ...english, ...all } : all, costs);
    this.#english = builtInLanguage(language)
      ? undefined
      : new Grammar('en', stringsFor('en', english), costs);
    this.#given = strings ?? {};
    this.#dir = directionOf(language) === 'rtl' ? 'rtl' : undefined;
    this.locale = this.#own.locale;
  }

  say(key: string, values: Values = {}): Inline {
    const content = this.#own.say(key, values, (value) => this.#inSentence(value));
    if (!this.#english?.variant(key, values)) return content;
    const english = this.#english.say(key, values, inEnglish);
    const variant = this.#own.variant(key, values)!;
    if (this.#lacks(variant) || holdsStandIn(content)) return standIn(english);
    const dir = hasWords(this.#own.strings[variant]!) ? this.#dir : undefined;
    return { kind: 'phrase', content, english, dir };
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#own.strings, key);
  }

  text(key: string, values?: Values): string {
    return plain(this.say(key, values));
  }

  /** Leaves out whatever is not said, so that a sentence can hang on a condition. */
  sentences(...sentences: (Inline | false | undefined)[]): Inline {
    const said = sentences.filter((sentence): sentence is Inline => Boolean(sentence));
    return this.#join(this.#english ? withEnglishJoined(said) : said, 'sentence');
  }

  /** For a sentence that may open with a phrase of ours. An author's label stays as typed. */
  capitalised(sentence: Inline): Inline {
    if (typeof sentence === 'string')
      return sentence.replace(/^./u, (first) => first.toUpperCase());
    if (isPhrase(sentence)) {
      const english = sentence.english && this.capitalised(sentence.english);
      return { ...sentence, content: this.capitalised(sentence.content), english };
    }
    if (!isSequence(sentence) || sentence.length === 0) return sentence;
    return sentence.with(0, this.capitalised(sentence[0]!));
  }

  list(items: readonly Inline[], type: 'conjunction' | 'disjunction' = 'conjunction'): Inline {
    return this.#join(items, type);
  }

  /** Chinese joins nouns with 和, but never clauses: a language may name a gap of its own for them. */
  clauseList(items: readonly Inline[]): Inline {
    return this.#join(items, 'action');
  }

  /** For clauses, which may hold lists of their own. */
  clauses(items: readonly Inline[]): Inline {
    return this.#join(items, 'clause');
  }

  /** Keeps a number or a formula in its order, whichever way the words around it run. */
  #inSentence(value: Inline): Inline {
    return this.#dir ? leftToRight(value) : value;
  }

  #join(items: readonly Inline[], joint: Joint): Inline {
    if (!this.#english || items.length < 2) return this.#own.join(items, joint);
    const english = this.#english.join(items.map(inEnglish), joint);
    if (joint !== 'sentence' && holdsStandIn(items)) return standIn(english);
    const own = items.map((item) => this.#inSentence(item));
    return { kind: 'phrase', content: this.#own.join(own, joint), english, dir: this.#dir };
  }

  /** A file of strings starts as a copy of the English, so a string that is given may be English too. */
  #lacks(variant: string): boolean {
    const template = this.#own.strings[variant]!;
    if (!Object.hasOwn(this.#given, variant)) return hasWords(template);
    return template === this.#english!.strings[variant] && isSurelyEnglish(template);
  }
}

function hasWords(template: string): boolean {
  return /\p{L}/u.test(template.replace(/\{\w+\}/g, ''));
}

/** A word alone ("diagonal") or an abbreviation ("col. {move}") may be the same in two languages. */
function isSurelyEnglish(template: string): boolean {
  return template.includes(' ') && hasWords(template.replace(/\w+\. /g, ''));
}

/** On a right-to-left page, two English sentences apart would stand in the wrong order. */
function withEnglishJoined(sentences: readonly Inline[]): Inline[] {
  const isEnglish = (sentence: Inline | undefined) =>
    sentence !== undefined && isPhrase(sentence) && sentence.lang !== undefined;
  const runs: Inline[] = [];
  for (const sentence of sentences) {
    const continues = isEnglish(sentence) && isEnglish(runs.at(-1));
    runs.push(continues ? standIn(inEnglish([runs.pop()!, ' ', sentence])) : sentence);
  }
  return runs;
}
