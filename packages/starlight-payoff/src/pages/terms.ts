import { CARDS_IN_A_FILE } from '../glossary/addresses.ts';
import { entriesOf, siteWords, type Cards } from '../glossary/entries.ts';
import { store } from '../reading/current-store.ts';
import { languageOf } from '../reading/site.ts';

interface Path {
  params: { language: string; number: string };
}

export function getStaticPaths(): Path[] {
  const { languages, glossary } = store.site();
  const length = Math.ceil(glossary.length / CARDS_IN_A_FILE);
  return languages.flatMap(({ folder }) =>
    Array.from({ length }, (_, at) => ({ params: { language: folder, number: String(at) } })),
  );
}

/** Fetched when a reader points at a term, so that lessons need not carry the definitions. */
export function GET({ params }: Path): Response {
  const site = store.site();
  const language = languageOf(site, params.language);
  const start = Number(params.number) * CARDS_IN_A_FILE;
  const entries = entriesOf(site.glossary.slice(start, start + CARDS_IN_A_FILE), site, language);
  return Response.json({ open: siteWords(language, 'glossary.open'), entries } satisfies Cards);
}
