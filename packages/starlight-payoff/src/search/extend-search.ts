// Runs in the browser, on every page.
import { SIDE_BY_SIDE } from '../reading/addresses.ts';
import type { Language } from '../reading/site.ts';

export interface Searchable {
  readonly base: string;
  readonly languages: readonly Pick<Language, 'folder' | 'tag' | 'dir' | 'label'>[];
}

/** Starlight's search knows one language a page, and leads to the top of the glossary. */
export function extendSearch(site: Searchable): void {
  const dialog = document.querySelector('site-search dialog');
  dialog?.addEventListener('click', leadToTerm, { capture: true });
  landOnTerm();
  const others = otherLanguages(site);
  if (others.length === 0) return;
  const start = async ({ target }: Event): Promise<void> => {
    const { searchOthers } = await import('./other-languages.ts');
    searchOthers(target as HTMLInputElement, { ...site, languages: others });
  };
  dialog?.addEventListener('input', (event) => void start(event), { once: true });
}

function otherLanguages({ base, languages }: Searchable): Searchable['languages'] {
  const others = languages.filter(({ tag }) => tag !== document.documentElement.lang);
  // The page for a wrong address may stand at any address.
  if (document.querySelector('.payoff-not-found')) return others;
  const [, , kind, beside] = location.pathname.slice(base.length).split('/');
  return others.filter(({ folder }) => kind === SIDE_BY_SIDE && folder === beside);
}

/** The result "Glossary" lists three entries at most, so the page itself looks for the typed name. */
function leadToTerm({ target, currentTarget }: Event): void {
  if (!(target instanceof HTMLAnchorElement) || !target.pathname.endsWith('/glossary/')) return;
  if (!target.matches('.pagefind-ui__result-inner > p > a')) return;
  const term = (currentTarget as Element).querySelector('input')!.value.trim();
  const listed = target
    .closest('li')!
    .querySelector<HTMLAnchorElement>('.pagefind-ui__result-nested a');
  target.search = String(new URLSearchParams({ term }));
  target.hash = listed?.hash ?? '';
}

function landOnTerm(): void {
  const typed = new URLSearchParams(location.search).get('term');
  if (typed === null || !document.querySelector('.payoff-glossary')) return;
  history.replaceState(history.state, '', location.pathname + location.hash);
  const { compare } = new Intl.Collator(document.documentElement.lang, { sensitivity: 'base' });
  const names = [...document.querySelectorAll<HTMLAnchorElement>('.payoff-glossary h2 a')];
  const entry = names.find(({ text }) => compare(text.trim(), typed) === 0);
  if (entry) location.replace(entry.href);
}
