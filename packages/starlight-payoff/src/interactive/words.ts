import type { Language } from '../reading/site.ts';

/** What the renderer needs to speak a language, with the interactive parts' strings added. */
export interface Words {
  readonly language: string;
  readonly messageLanguage: string;
  readonly strings: Readonly<Record<string, string>>;
}

export function wordsOf({ tag, messageLanguage, strings, gameStrings }: Language): Words {
  const own = Object.entries(strings).filter(([key]) => /^(?:playground|practice)\./.test(key));
  return {
    language: tag,
    messageLanguage,
    strings: { ...gameStrings, ...Object.fromEntries(own) },
  };
}
