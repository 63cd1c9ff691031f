import { builtInLanguage } from '../language.ts';
import type { Catalogue } from '../template.ts';
import { en } from './en/index.ts';
import { es } from './es/index.ts';
import { zh } from './zh/index.ts';

export const CATALOGUES: ReadonlyMap<string, Catalogue> = new Map([
  ['en', en],
  ['es', es],
  ['zh', zh],
]);

/** The catalogue for a tag such as `es` or `zh_CN`. A language that has none gets English. */
export function catalogueFor(language: string): Catalogue {
  return CATALOGUES.get(builtInLanguage(language) ?? 'en')!;
}
