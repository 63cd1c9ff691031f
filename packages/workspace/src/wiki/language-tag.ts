const TAG = /^[a-z]{2,3}(?:-[A-Za-z\d]{2,8})*$/;
const BUILT_IN = new Set(['en', 'es', 'zh']);
let names: Intl.DisplayNames | undefined;

export function isLanguageTag(name: string): boolean {
  if (!TAG.test(name)) return false;
  if (BUILT_IN.has(name)) return true;
  names ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  try {
    return names.of(name) !== undefined;
  } catch {
    return false;
  }
}

/** `src`, `new` and `bin` are the tags of languages too, so most tags of three letters are doubtful. */
export function isCommonTag(tag: string): boolean {
  const language = tag.split('-', 1)[0]!;
  return language.length === 2 || Intl.DateTimeFormat.supportedLocalesOf(language)[0] === language;
}
