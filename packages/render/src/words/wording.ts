import { needsSpace } from '@payoffwiki/messages';
import { isSequence, joined, type Inline } from '../document.ts';
import { localeFor, type Locale } from './locale.ts';
import { plain } from './plain.ts';
import { stringsFor, type Strings } from './strings.ts';

export interface LanguageOptions {
  /** A language tag such as `es` or `zh-CN`. The default is `en`. */
  readonly language?: string | undefined;
  /** Strings that replace or complete those of the language. */
  readonly strings?: Strings | undefined;
}

/** The value named `count` also chooses the plural form. */
export type Values = Readonly<Record<string, Inline | number>>;

/** Makes sentences in one language. */
export class Wording {
  readonly locale: Locale;
  readonly #strings: Strings;
  readonly #costs: boolean;
  readonly #spacesScripts: boolean;

  constructor({ language = 'en', strings }: LanguageOptions, costs = false) {
    this.locale = localeFor(language);
    this.#strings = stringsFor(language, strings);
    this.#costs = costs;
    this.#spacesScripts = /^zh\b/i.test(language);
  }

  say(key: string, values: Values = {}): Inline {
    const parts = this.#template(key, values.count)
      .split(/\{(\w+)\}/)
      .map((part, index) => {
        if (index % 2 === 0) return part;
        const value = Object.hasOwn(values, part) ? values[part]! : `{${part}}`;
        return typeof value === 'number' ? String(value) : value;
      });
    return this.#run(parts);
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#strings, key);
  }

  text(key: string, values?: Values): string {
    return plain(this.say(key, values));
  }

  /** Leaves out whatever is not said, so that a sentence can hang on a condition. */
  sentences(...sentences: (Inline | false | undefined)[]): Inline {
    const said = sentences.filter((sentence): sentence is Inline => Boolean(sentence));
    return joined(said, this.#strings['gap.sentence']!);
  }

  /** For a sentence that may open with a phrase of ours. An author's label stays as typed. */
  capitalised(sentence: Inline): Inline {
    if (typeof sentence === 'string')
      return sentence.replace(/^./u, (first) => first.toUpperCase());
    if (!isSequence(sentence) || sentence.length === 0) return sentence;
    return sentence.with(0, this.capitalised(sentence[0]!));
  }

  list(items: readonly Inline[], type: 'conjunction' | 'disjunction' = 'conjunction'): Inline {
    const gaps = this.locale.listGaps(
      items.map((item) => plain(item)),
      type,
    );
    return this.#run([...items.flatMap((item, index) => [gaps[index]!, item]), gaps.at(-1)!]);
  }

  /** Chinese joins nouns with 和, but never clauses: a language may name a gap of its own for them. */
  clauseList(items: readonly Inline[]): Inline {
    const gap = this.#strings['gap.action'];
    return gap ? joined(items, gap) : this.list(items);
  }

  /** For clauses, which may hold lists of their own. */
  clauses(items: readonly Inline[]): Inline {
    return joined(items, this.#strings['gap.clause']!);
  }

  #template(key: string, count: unknown): string {
    const plural = typeof count === 'number' ? `_${this.locale.plural(count)}` : '';
    const strings = this.#strings;
    const forCosts = this.#costs
      ? (strings[`${key}_costs${plural}`] ?? strings[`${key}_costs`])
      : undefined;
    const template = forCosts ?? strings[key + plural] ?? strings[key];
    if (template === undefined) throw new Error(`There is no string "${key}"`);
    return template;
  }

  /** Chinese sets a space between its own characters and a Latin name or a number. */
  #run(parts: readonly Inline[]): Inline {
    const filled = parts.filter((part) => part !== '');
    if (!this.#spacesScripts) return filled;
    const texts = filled.map((part) => plain(part));
    return filled.map((part, index) =>
      needsSpace(texts[index - 1] ?? '', texts[index]!) ? [' ', part] : part,
    );
  }
}
