import { pagefindUserConfig } from 'virtual:starlight/pagefind-config';
import { create, replaceContent, type Child } from '../interactive/dom.ts';
import type { Searchable } from './extend-search.ts';

const RESULTS_IN_A_LANGUAGE = 5;
const WORDS_IN_AN_EXCERPT = 12;

interface Section {
  readonly url: string;
  readonly title: string;
  /** HTML, in which Pagefind has escaped the page's text. */
  readonly excerpt: string;
  readonly weighted_locations: readonly { balanced_score: number }[];
}

interface Result {
  readonly url: string;
  readonly excerpt: string;
  readonly meta: { title: string };
  readonly sub_results: readonly Section[];
}

interface Index {
  options(options: object): Promise<void>;
  init(): Promise<void>;
  /** Gives null if a later call has replaced this one. */
  debouncedSearch(words: string): Promise<{ results: { data(): Promise<Result> }[] } | null>;
}

/** Lists the results in other languages below those of Starlight's search. */
export function searchOthers(field: HTMLInputElement, { base, languages }: Searchable): void {
  for (const { folder, tag, dir, label } of languages) {
    const index = openIndex(base, tag);
    const list = create('section', { class: 'payoff-found', lang: tag, dir });
    field.closest('.search-container')!.append(list);
    const update = async (): Promise<void> => {
      const words = field.value;
      const found = words.trim() ? await (await index).debouncedSearch(words) : { results: [] };
      if (!found) return;
      const first = found.results.slice(0, RESULTS_IN_A_LANGUAGE);
      const results = await Promise.all(first.map((result) => result.data()));
      // For a language that has no index, Pagefind takes another's.
      const own = results.filter(({ url }) => url.startsWith(`${base}/${folder}/`));
      if (words !== field.value) return;
      replaceContent(
        list,
        own.length > 0 && [create('h2', {}, label), create('ol', {}, own.map(item))],
      );
    };
    field.addEventListener('input', () => void update());
    void update();
  }
}

/**
 * Pagefind has one stemmer for each copy of its module, even with `mergeIndex` or `createInstance`.
 * The query in the address gives each language a copy of its own.
 */
async function openIndex(base: string, tag: string): Promise<Index> {
  const index = (await import(/* @vite-ignore */ `${base}/pagefind/pagefind.js?${tag}`)) as Index;
  const { ranking } = pagefindUserConfig;
  await index.options({ ranking, baseUrl: `${base}/`, excerptLength: WORDS_IN_AN_EXCERPT });
  // It reads its language from the page as it starts, and has no option for it.
  const root = document.documentElement;
  const { lang } = root;
  root.lang = tag;
  void index.init();
  root.lang = lang;
  return index;
}

/** Leads to the section that matches best, which in the glossary is a term. */
function item({ url, excerpt, meta, sub_results: sections }: Result): Child {
  const score = ({ weighted_locations: words }: Section): number =>
    Math.max(...words.map((word) => word.balanced_score));
  const best = sections.toSorted((a, b) => score(b) - score(a))[0];
  const title = [...new Set([meta.title, best?.title ?? meta.title])].join(' › ');
  const text = Object.assign(create('p'), { innerHTML: best?.excerpt ?? excerpt });
  return create('li', {}, create('a', { href: best?.url ?? url }, title), text);
}
