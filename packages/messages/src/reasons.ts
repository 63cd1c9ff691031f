import { catalogueFor } from './catalogues/index.ts';
import type { Catalogue } from './template.ts';

const known = new Map<Catalogue, Readonly<Record<string, string>>>();

/** The `reason.*` templates of a language. The renderer fills them with typeset values. */
export function reasonTemplates(language: string): Readonly<Record<string, string>> {
  const catalogue = catalogueFor(language);
  if (!known.has(catalogue)) {
    const entries = catalogue.areas.flatMap((area) => Object.entries(area));
    const reasons = entries.filter(([key]) => key.startsWith('reason.'));
    known.set(catalogue, Object.fromEntries(reasons) as Record<string, string>);
  }
  return known.get(catalogue)!;
}
