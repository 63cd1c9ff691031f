import { pageAddress } from '../reading/addresses.ts';
import {
  languageOf,
  versionFor,
  type GlossaryTerm,
  type Language,
  type Lesson,
  type Site,
} from '../reading/site.ts';
import { markOf, type SiteKey } from '../reading/strings.ts';

/** Text, with the attributes of the element that shows it. */
export interface Words {
  readonly text: string;
  readonly lang: string;
  readonly dir: string;
}

/** A term as a reader of one language sees it, in the glossary and on its card. */
export interface Entry {
  readonly id: string;
  readonly name: Words;
  readonly definition: Words | undefined;
  /** Its names in the other languages. */
  readonly others: readonly Words[];
  readonly lesson:
    { readonly lead: Words; readonly title: Words; readonly href: string } | undefined;
}

/** One file of cards. */
export interface Cards {
  /** The text of the link to the glossary. */
  readonly open: Words;
  readonly entries: readonly Entry[];
}

export function siteWords(language: Language, key: SiteKey): Words {
  return { ...wordsIn(language, language.strings[key]), ...markOf(language, key) };
}

function wordsIn({ tag, dir }: Language, text: string): Words {
  return { text, lang: tag, dir };
}

/** What the reader's language lacks comes from the first language that has it. */
export function entriesOf(terms: readonly GlossaryTerm[], site: Site, reader: Language): Entry[] {
  const readerFirst = [reader, ...site.languages.filter((each) => each !== reader)];
  const articles = new Map(site.articles.map((article) => [article.slug, article]));

  const linkTo = ({ slug, anchors, defines }: Lesson) => {
    const { title, folder } = versionFor(articles.get(slug)!, reader.folder);
    const anchor = folder in anchors ? anchors[folder] : Object.values(anchors)[0];
    const fragment = anchor ? `#${encodeURIComponent(anchor)}` : '';
    return {
      lead: siteWords(reader, defines ? 'glossary.definedIn' : 'glossary.usedIn'),
      title: wordsIn(languageOf(site, folder), title),
      href: pageAddress(site.base, reader.folder, slug) + fragment,
    };
  };

  return terms.flatMap(({ id, wordings, lesson }) => {
    const all = (field: 'preferred' | 'definition'): Words[] =>
      readerFirst.flatMap((language) => {
        const text = wordings[language.folder]?.[field];
        return text ? wordsIn(language, text) : [];
      });
    const [name, ...others] = all('preferred');
    if (!name) return [];
    return { id, name, others, definition: all('definition')[0], lesson: lesson && linkTo(lesson) };
  });
}
