import { builtInLanguage, reasonTemplates } from '@payoffwiki/messages';
import en from '../../strings/en.json' with { type: 'json' };
import es from '../../strings/es.json' with { type: 'json' };
import zh from '../../strings/zh.json' with { type: 'json' };

/**
 * Templates by key, with `{name}` for each value. A key may have variants: `_costs` for games of
 * costs, then a plural category such as `_one`.
 */
export type Strings = Readonly<Record<string, string>>;

/** Diagnostics give the same reasons as pages do, so those come from the catalogue of messages. */
const BUILT_IN = new Map<string, Strings>(
  Object.entries({ en, es, zh }).map(([tag, own]) => [tag, { ...own, ...reasonTemplates(tag) }]),
);

/** The strings of a language such as `es` or `zh-CN`. One that is not built in starts from English. */
export function stringsFor(language: string, overrides?: Strings): Strings {
  const builtIn = BUILT_IN.get(builtInLanguage(language) ?? 'en')!;
  if (!overrides || Object.keys(overrides).length === 0) return builtIn;
  // A variant must not outlive the string that it varies, or English would show through.
  const kept = Object.entries(builtIn).filter(
    ([key]) => !Object.hasOwn(overrides, key.split('_', 1)[0]!),
  );
  return { ...Object.fromEntries(kept), ...overrides };
}
