import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Glossary, Term } from '@payoffwiki/translation';
import { findTerms } from '@payoffwiki/translation/internal';
import type { Nodes, Parents, PhrasingContent, Root, Text } from 'mdast';
import { element, text } from '../article/nodes.ts';
import { READER } from '../reading/html.ts';
import { CARDS_IN_A_FILE, termAddress } from './addresses.ts';

/** Raw HTML in which a link would be wrong. Markdown leaves the text between two tags as text. */
const CLOSED_TAG = /<(\/?)(?:a|button|code|h[1-6]|kbd|label|math|pre|samp|summary|svg)(?=[\s>])/gi;
const OURS = /payoff-(?:stale|removed|references|\w+-notice)\b/;

const places = new WeakMap<Glossary, ReadonlyMap<Term, number>>();

/** Links the first use of each term in a page's running text to the glossary. */
export function linkTerms(tree: Root, glossary: Glossary, folder: string, base: string): void {
  if (!places.has(glossary))
    places.set(glossary, new Map(glossary.terms.map((term, at) => [term, at])));
  const linked = new Set<Term>();
  for (const { node, parent, language } of runningText(tree, folder)) {
    const pieces: Nodes[] = [];
    let done = 0;
    for (const { term, start, end } of findTerms(node.value, glossary, language)) {
      // Bold words are a term of their own: a "joint mixed strategy" is no mixed strategy.
      const isPart =
        parent.type === 'strong' &&
        /\p{L}/u.test(node.value.slice(0, start) + node.value.slice(end));
      const namesAlert = node.value.endsWith('[!', start);
      if (linked.has(term) || isPart || namesAlert) continue;
      linked.add(term);
      const href = termAddress(base, READER, term.id);
      const dataTerm = Math.floor(places.get(glossary)!.get(term)! / CARDS_IN_A_FILE);
      const link = element('a', { href, dataTerm }, [text(node.value.slice(start, end))]);
      pieces.push(text(node.value.slice(done, start)), link);
      done = end;
    }
    if (done === 0) continue;
    pieces.push(text(node.value.slice(done)));
    const children = parent.children as PhrasingContent[];
    children.splice(children.indexOf(node), 1, ...(pieces as PhrasingContent[]));
  }
}

interface Passage {
  readonly node: Text;
  readonly parent: Parents;
  readonly language: string;
}

/** In the order of the page, which has its footnotes at the end. */
function runningText(tree: Root, language: string): Passage[] {
  const body: Passage[] = [];
  const notes: Passage[] = [];
  const open = new Map<Nodes | undefined, { list: Passage[]; language: string }>();
  open.set(undefined, { list: body, language });
  let openTags = 0;
  walk(tree, (node, parent) => {
    if (node.type === 'html') {
      for (const [, slash] of node.value.replace(/<!--[^]*?-->/g, '').matchAll(CLOSED_TAG))
        openTags = Math.max(0, openTags + (slash ? -1 : 1));
    }
    const around = open.get(parent);
    if (!around || isClosed(node)) return;
    if (node.type === 'text' && openTags === 0)
      around.list.push({ node, parent: parent!, language: around.language });
    if (!('children' in node)) return;
    open.set(node, {
      list: node.type === 'footnoteDefinition' ? notes : around.list,
      // What is not translated is in the source's language.
      language: node.data?.hProperties?.lang ?? around.language,
    });
  });
  return [...body, ...notes];
}

/** A heading, the title of a box, a link, or what the site adds: a notice or the references. */
function isClosed({ type, data = {} }: Nodes): boolean {
  const isAdded = OURS.test(String(data.hProperties?.className));
  return type === 'heading' || type === 'link' || 'directiveLabel' in data || isAdded;
}
