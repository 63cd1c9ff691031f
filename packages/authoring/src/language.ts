import { CallError } from '@payoffwiki/messages';
import { isLanguageTag } from '@payoffwiki/workspace';

export function requireLanguage(language: string): void {
  if (isLanguageTag(language)) return;
  throw new CallError({ key: 'authoring.notLanguage', values: { language } });
}
