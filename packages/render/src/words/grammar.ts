import { needsSpace } from '@payoffwiki/messages';
import { joined, type Inline } from '../document.ts';
import { localeFor, type Locale } from './locale.ts';
import { plain } from './plain.ts';
import type { Strings } from './strings.ts';

/** The value named `count` also chooses the plural form. */
export type Values = Readonly<Record<string, Inline | number>>;

export type Joint = 'conjunction' | 'disjunction' | 'action' | 'clause' | 'sentence';

/** Fills the templates of one language, and joins words as that language does. */
export class Grammar {
  readonly locale: Locale;
  readonly strings: Strings;
  readonly #costs: boolean;
  readonly #spacesScripts: boolean;

  constructor(language: string, strings: Strings, costs: boolean) {
    this.locale = localeFor(language);
    this.strings = strings;
    this.#costs = costs;
    this.#spacesScripts = /^zh\b/i.test(language);
  }

  /** The key of the variant that fits the game and the count, if there is such a string. */
  variant(key: string, { count }: Values): string | undefined {
    const plural = typeof count === 'number' ? `_${this.locale.plural(count)}` : '';
    const forCosts = this.#costs ? [`${key}_costs${plural}`, `${key}_costs`] : [];
    return [...forCosts, key + plural, key].find((each) => this.strings[each] !== undefined);
  }

  /** Each value goes through `set` on its way into the template. */
  say(key: string, values: Values, set: (value: Inline) => Inline): Inline {
    const variant = this.variant(key, values);
    if (variant === undefined) throw new Error(`There is no string "${key}"`);
    const parts = this.strings[variant]!.split(/\{(\w+)\}/).map((part, index) => {
      if (index % 2 === 0) return part;
      const value = Object.hasOwn(values, part) ? values[part]! : `{${part}}`;
      return set(typeof value === 'number' ? String(value) : value);
    });
    return this.#run(parts);
  }

  join(items: readonly Inline[], joint: Joint): Inline {
    if (joint === 'conjunction' || joint === 'disjunction') {
      const gaps = this.locale.listGaps(
        items.map((item) => plain(item)),
        joint,
      );
      return this.#run([...items.flatMap((item, index) => [gaps[index]!, item]), gaps.at(-1)!]);
    }
    const gap = this.strings[`gap.${joint}`]!;
    return joint === 'action' && !gap ? this.join(items, 'conjunction') : joined(items, gap);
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
