import type { Edit } from '@payoffwiki/messages';
import type { Glossary } from '@payoffwiki/translation';
import { proseIssues, silence } from '@payoffwiki/translation/internal';
import type { Document } from '../document.ts';
import { segmentsOf } from '../segments.ts';

export function termFixes(
  document: Document,
  { glossary }: { source?: unknown; glossary?: Glossary | undefined },
): Edit[] {
  const page = { ...document, segments: segmentsOf(document) };
  const found = glossary ? proseIssues(page, { glossary }).filter(({ fix }) => fix) : [];
  return silence(found, page).flatMap(({ fix }) => fix ?? []);
}
