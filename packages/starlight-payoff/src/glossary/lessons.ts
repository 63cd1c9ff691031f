import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Glossary } from '@payoffwiki/translation';
import { findTerms } from '@payoffwiki/translation/internal';
import type { Nodes, Parents, Root } from 'mdast';
import { setProperties } from '../article/nodes.ts';
import type { Lesson } from '../reading/site.ts';

/** The signs that an article defines a term. Each outweighs all those after it together. */
const SIGNS = { box: 32, bold: 16, title: 8, heading: 4, italic: 2, use: 1 };
/** The most that Pagefind allows. */
const SEARCH_WEIGHT = 10;

export interface Evidence {
  /** The sum of the signs that were found. */
  readonly signs: number;
  /** The heading above the strongest sign, by the folder of its language. */
  readonly anchors: Readonly<Record<string, string | undefined>>;
}

/** By the id of each term that an article uses. */
export type Uses = ReadonlyMap<string, Evidence>;

interface Version {
  readonly tree: Root;
  readonly language: string;
  readonly title: string;
}

/** Finds how one file treats each term, and tells the search of the words that it defines. */
export function findUses(version: Version, glossary: Glossary): Uses {
  const uses = new Map<string, Evidence>();
  let anchor: string | undefined;
  const add = (id: string, sign: number): void => {
    const { signs = 0, anchors = {} } = uses.get(id) ?? {};
    const here = { [version.language]: anchor };
    uses.set(id, { signs: signs | sign, anchors: sign > signs ? here : anchors });
  };
  const termIn = (words: string): string | undefined => {
    const [first] = findTerms(words, glossary, version.language);
    return first?.start === 0 && first.end === words.length ? first.term.id : undefined;
  };
  const titled = termIn(version.title);
  if (titled) add(titled, SIGNS.title);
  walk(version.tree, (node, parent) => {
    if (node.type === 'heading') anchor = node.data?.listed?.slug;
    if (node.type === 'text')
      for (const { term } of findTerms(node.value, glossary, version.language))
        add(term.id, SIGNS.use);
    const sign = signOf(node, parent);
    const id = sign && termIn(nameIn(node));
    if (!id) return;
    add(id, sign);
    if (sign >= SIGNS.bold) setProperties(node, { dataPagefindWeight: SEARCH_WEIGHT });
  });
  return uses;
}

function signOf(node: Nodes, parent: Parents | undefined): number | undefined {
  const isTitleOfBox = node.data !== undefined && 'directiveLabel' in node.data;
  if (isTitleOfBox)
    return 'name' in parent! && parent.name === 'definition' ? SIGNS.box : undefined;
  if (node.type === 'strong') return SIGNS.bold;
  if (node.type === 'heading') return SIGNS.heading;
  return node.type === 'emphasis' ? SIGNS.italic : undefined;
}

/** "Saddle point" in "Definition 2 (Saddle point)" or in "Saddle point:". */
function nameIn(node: Nodes): string {
  let words = '';
  walk(node, (each) => {
    if (each.type === 'text') words += each.value;
  });
  const name = node.type === 'paragraph' ? (/[(（](.*)[)）]/.exec(words)?.[1] ?? words) : words;
  return name.replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, '');
}

/** An article's versions pool their signs, so that every language leads to the same lesson. */
export function pooled(versions: readonly Uses[]): Uses {
  const best = new Map<string, Evidence>();
  for (const [id, { signs, anchors }] of versions.flatMap((uses) => [...uses])) {
    const known = best.get(id) ?? { signs, anchors };
    // A version that only uses the term does not know where it is defined.
    const [isUse, wasUse] = [signs, known.signs].map((each) => each === SIGNS.use);
    const kept =
      isUse === wasUse ? { ...known.anchors, ...anchors } : isUse ? known.anchors : anchors;
    best.set(id, { signs: signs | known.signs, anchors: kept });
  }
  return best;
}

/** The articles come in reading order, and the earlier of two equals wins. */
export function lessonsOf(articles: readonly { slug: string; uses: Uses }[]): Map<string, Lesson> {
  const best = new Map<string, Evidence & { slug: string }>();
  // The home page names every topic, and teaches none.
  const homeLast = articles.toSorted((a, b) => Number(a.slug === '') - Number(b.slug === ''));
  for (const { slug, uses } of homeLast) {
    for (const [id, evidence] of uses)
      if (evidence.signs > (best.get(id)?.signs ?? 0)) best.set(id, { ...evidence, slug });
  }
  return new Map(
    Array.from(best, ([id, { slug, anchors, signs }]) => {
      return [id, { slug, anchors, defines: signs > SIGNS.use }];
    }),
  );
}
