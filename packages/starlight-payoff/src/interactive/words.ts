import { builtInLanguage, SITE_STRINGS } from '@payoffwiki/messages';
import type { Language } from '../reading/site.ts';

/** What the renderer needs to speak a language, with the interactive parts' strings added. */
export interface Words {
  readonly language: string;
  readonly messageLanguage: string;
  readonly strings: Readonly<Record<string, string>>;
  /** For a language that is not built in, whose sentences may have to be English. */
  readonly english?: Readonly<Record<string, string>> | undefined;
}

export function wordsOf(language: Language): Words {
  const { tag, messageLanguage, strings, inEnglish, gameStrings } = language;
  const own = interactive(strings).filter(([key]) => !inEnglish.includes(key));
  return {
    language: tag,
    messageLanguage,
    strings: { ...gameStrings, ...Object.fromEntries(own) },
    english: builtInLanguage(tag) ? undefined : Object.fromEntries(interactive(SITE_STRINGS.en)),
  };
}

function interactive(strings: Words['strings']): [key: string, template: string][] {
  return Object.entries(strings).filter(([key]) => /^(?:playground|practice)\./.test(key));
}
