import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Segment } from '@payoffwiki/translation';
import type { Properties } from 'hast';
import type { Nodes, Parents, Root, RootContent } from 'mdast';
import type { Language } from '../reading/site.ts';
import { Insertions } from './insertions.ts';
import { element, setProperties, text } from './nodes.ts';
import { hasLostSource, isAllUntranslated, Notices } from './notices.ts';
import { plainTitle } from './plain-title.ts';
import { Quotations } from './quotations.ts';

export interface Side {
  readonly tree: Root;
  readonly language: Language;
  /** The editor's address for a line of the source, if the site has an editor. */
  readonly editorAt?: ((line: number) => string) | undefined;
}

/**
 * Completes a drawn translation for its reader: the source stands in where it is missing, a stale
 * paragraph offers the source's current text, and whatever else is out of step gets a notice.
 */
export function addFallbacks(translation: Side, source: Side, all: readonly TrackedPair[]): void {
  const pairs = all.filter((pair) => (pair.source[0] ?? pair.translation[0])!.node.type !== 'yaml');
  if (all.every(({ state }) => state === 'current' || state === 'unaccepted')) return;
  const fallbacks = new Fallbacks(translation, source, pairs);
  const title = all.find((pair) => pair.source[0]?.kind === 'title');
  if (title?.state === 'stale') fallbacks.offerTitle(title.source[0]!);
  for (const pair of pairs) fallbacks.add(pair);
  fallbacks.insertions.applyTo(translation.tree);
}

class Fallbacks {
  readonly insertions = new Insertions();
  readonly #translation: Side;
  readonly #quotations: Quotations;
  readonly #notices: Notices;
  readonly #sourceLanguage: { lang: string; dir: string };
  /** The source's containers that hold anything translated, each with its match in the translation. */
  readonly #counterparts = new Map<Nodes, Parents | undefined>();
  readonly #shown = new Set<Nodes>();
  /** One notice then speaks for the whole page. */
  readonly #isAllUntranslated: boolean;
  #last: Segment | undefined;
  #isInRun = false;

  constructor(translation: Side, source: Side, pairs: readonly TrackedPair[]) {
    this.#translation = translation;
    this.#notices = new Notices(translation.language, translation.editorAt);
    this.#quotations = new Quotations(source.tree);
    this.#sourceLanguage = { lang: source.language.tag, dir: source.language.dir };
    this.#counterparts.set(source.tree, translation.tree);
    for (const pair of pairs.filter(({ state }) => state !== 'missing')) {
      for (const { parents } of pair.source) this.#match(parents, pair.translation[0]!.parents);
    }
    this.#isAllUntranslated = isAllUntranslated(pairs);
    if (this.#isAllUntranslated)
      this.#lead(this.#notices.untranslatedPage(pairs[0]!.source[0]?.line ?? 1));
  }

  offerTitle({ text: title, line }: Segment): void {
    const current = element('p', this.#sourceLanguage, [text(plainTitle(title))]);
    this.#lead(this.#notices.stale('notice.staleTitle', current, line));
  }

  #match(source: readonly Parents[], translation: readonly Parents[]): void {
    for (const [depth, parent] of source.entries()) {
      const like = translation[depth]?.type === parent.type ? translation[depth] : undefined;
      this.#counterparts.set(parent, this.#counterparts.get(parent) ?? like);
    }
  }

  add(pair: TrackedPair): void {
    const { state, source, translation } = pair;
    if (state === 'missing') {
      for (const segment of source) this.#standIn(segment);
      return;
    }
    this.#last = translation.at(-1);
    if (state === 'untranslated' || this.#isAllUntranslated) {
      for (const segment of translation) this.#markCopy(segment, source[0]?.line ?? 1);
      return;
    }
    this.#isInRun = false;
    if (hasLostSource(pair)) this.#follow(this.#last!, this.#notices.removed());
    if (state !== 'stale') return;
    const passages = source.flatMap((segment) => this.#quotations.passage(segment));
    const current = element('div', this.#sourceLanguage, passages);
    this.#follow(this.#last!, this.#notices.stale('notice.stale', current, source[0]!.line));
  }

  /** Text that is still in the source's words. */
  #markCopy({ node, kind, parents, raw }: Segment, line: number): void {
    // A game is drawn in the page's language, whatever its labels, and a formula has no language.
    if (kind === 'code' || kind === 'formula') return;
    // A tight list's items lose their paragraphs.
    setProperties(kind === 'item' ? parents.at(-1)! : node, this.#untranslated());
    // An alert has to start with its `[!NOTE]`.
    if (node.type === 'paragraph' && kind !== 'label' && !raw.startsWith('[!'))
      (node.children as RootContent[]).unshift(...this.#startOfRun(line));
  }

  /** Untranslated paragraphs in a row share one notice. */
  #startOfRun(line: number): RootContent[] {
    if (this.#isInRun || this.#isAllUntranslated) return [];
    this.#isInRun = true;
    return [this.#notices.untranslated(line)];
  }

  #untranslated(): Properties {
    return { ...this.#sourceLanguage, className: ['payoff-untranslated'], dataPagefindIgnore: '' };
  }

  #lead(addition: RootContent): void {
    this.insertions.add(addition, this.#translation.tree, undefined);
  }

  #follow({ node, parents, kind }: Segment, addition: RootContent): void {
    if (kind === 'row') this.insertions.add(addition, parents.at(-2)!, parents.at(-1));
    else this.insertions.add(addition, parents.at(-1)!, node);
  }

  /** Shows the largest piece around the segment of which nothing is translated. */
  #standIn({ node, parents, kind, line }: Segment): void {
    const path = [...parents, node];
    const depth = path.findIndex((each) => !this.#counterparts.has(each));
    const [parent, piece] = [parents[depth - 1]!, path[depth]!];
    if (this.#shown.has(piece) || (kind === 'label' && piece === node)) return;
    this.#shown.add(piece);
    const host = this.#counterparts.get(parent);
    const copies = host ? this.#quotations.copy(piece) : this.#quotations.alone(piece, parent);
    const into = host ?? this.#translation.tree;
    const lastPath = this.#last ? [...this.#last.parents, this.#last.node] : [];
    const at = lastPath.indexOf(into);
    for (const copy of copies) {
      const standIn = Object.assign(this.#marked(copy, line), { position: piece.position });
      this.insertions.add(standIn, into, at < 0 ? undefined : lastPath[at + 1]);
    }
  }

  #marked(copy: RootContent, line: number): RootContent {
    const properties = this.#untranslated();
    if (copy.type === 'tableRow' || copy.type === 'listItem') {
      setProperties(copy, properties);
      return copy;
    }
    if (copy.type === 'footnoteDefinition') {
      for (const child of copy.children) setProperties(child, this.#sourceLanguage);
      return copy;
    }
    return element('div', properties, [...this.#startOfRun(line), copy]);
  }
}
