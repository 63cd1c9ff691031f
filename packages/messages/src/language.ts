const RIGHT_TO_LEFT = /-(?:Adlm|Arab|Aran|Hebr|Mand|Mend|Nkoo|Rohg|Samr|Syrc|Thaa|Yezi)$/;

/** Starts with the languages that are built in, so that they do not need Intl's data. */
const writings = new Map([
  ['en', 'en-Latn'],
  ['es', 'es-Latn'],
  ['zh', 'zh-Hans'],
]);
const BUILT_IN = new Map(Array.from(writings, ([tag, writing]) => [writing, tag]));

/**
 * A tag's language and script: `zh-Hant` for `zh-TW` and `zh-HK`, and `zh-Hans` for `zh-SG`. Words
 * for one script are wrong in the other: 行 is a row in Beijing and a column in Taipei.
 */
export function writingOf(tag: string): string {
  if (!writings.has(tag)) writings.set(tag, likelyWriting(tag));
  return writings.get(tag)!;
}

/** The built-in language whose words serve a tag such as `es-MX`, or a locale such as `zh_CN.UTF-8`. */
export function builtInLanguage(tag: string): string | undefined {
  return BUILT_IN.get(writingOf(tag));
}

export function directionOf(tag: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(writingOf(tag)) ? 'rtl' : 'ltr';
}

function likelyWriting(tag: string): string {
  try {
    const locale = new Intl.Locale(tag.replace(/[.@].*/, '').replaceAll('_', '-')).maximize();
    return `${locale.language}-${locale.script}`;
  } catch {
    // What is not a tag matches only itself.
    return tag;
  }
}
