import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Segment } from '@payoffwiki/translation';
import type { Properties } from 'hast';
import type { Nodes, Parents, Root, RootContent } from 'mdast';
import type { Language } from '../reading/site.ts';
import { Insertions } from './insertions.ts';
import { element, setProperties, text } from './nodes.ts';
import { Quotations } from './quotations.ts';

export interface Side {
  readonly tree: Root;
  readonly language: Language;
  /** The editor's address for a line of the source, if the site has an editor. */
  readonly editorAt?: ((line: number) => string) | undefined;
}

/**
 * Completes a drawn translation for its reader: the source stands in where it is missing, and a stale
 * paragraph offers the source's current text.
 */
export function addFallbacks(translation: Side, source: Side, all: readonly TrackedPair[]): void {
  const pairs = all.filter((pair) => (pair.source[0] ?? pair.translation[0])!.node.type !== 'yaml');
  if (!pairs.some(({ state }) => ['stale', 'missing', 'untranslated'].includes(state))) return;
  const fallbacks = new Fallbacks(translation, source, pairs);
  for (const pair of pairs) fallbacks.add(pair);
  fallbacks.insertions.applyTo(translation.tree);
}

class Fallbacks {
  readonly insertions = new Insertions();
  readonly #translation: Side;
  readonly #quotations: Quotations;
  readonly #sourceLanguage: { lang: string; dir: string };
  /** The source's containers that hold anything translated, each with its match in the translation. */
  readonly #counterparts = new Map<Nodes, Parents | undefined>();
  readonly #shown = new Set<Nodes>();
  #last: Segment | undefined;
  #isInRun = false;

  constructor(translation: Side, source: Side, pairs: readonly TrackedPair[]) {
    this.#translation = translation;
    this.#quotations = new Quotations(source.tree);
    this.#sourceLanguage = { lang: source.language.tag, dir: source.language.dir };
    this.#counterparts.set(source.tree, translation.tree);
    for (const pair of pairs.filter(({ state }) => state !== 'missing')) {
      for (const { parents } of pair.source) this.#match(parents, pair.translation[0]!.parents);
    }
  }

  #match(source: readonly Parents[], translation: readonly Parents[]): void {
    for (const [depth, parent] of source.entries()) {
      const like = translation[depth]?.type === parent.type ? translation[depth] : undefined;
      this.#counterparts.set(parent, this.#counterparts.get(parent) ?? like);
    }
  }

  add({ state, source, translation }: TrackedPair): void {
    if (state === 'missing') {
      for (const segment of source) this.#standIn(segment);
      return;
    }
    this.#last = translation.at(-1);
    this.#isInRun = false;
    if (state === 'stale') this.#offerSource(source, translation.at(-1)!);
    if (state !== 'untranslated') return;
    // A game is drawn in the page's language, whatever its labels.
    for (const { node, kind, parents } of translation.filter((each) => each.kind !== 'code')) {
      // A tight list's items lose their paragraphs.
      setProperties(kind === 'item' ? parents.at(-1)! : node, this.#untranslated());
    }
  }

  #untranslated(): Properties {
    return { ...this.#sourceLanguage, className: ['payoff-untranslated'], dataPagefindIgnore: '' };
  }

  #offerSource(source: readonly Segment[], { node, parents, kind }: Segment): void {
    const { strings } = this.#translation.language;
    const passages = source.flatMap((segment) => this.#quotations.passage(segment));
    const notice = element('details', { className: ['payoff-stale'], dataPagefindIgnore: '' }, [
      element('summary', {}, [text(strings['notice.stale'])]),
      element('div', this.#sourceLanguage, passages),
      ...this.#editLink('edit.stale', source[0]!.line),
    ]);
    if (kind === 'row') this.insertions.add(notice, parents.at(-2)!, parents.at(-1));
    else this.insertions.add(notice, parents.at(-1)!, node);
  }

  #editLink(key: 'edit.stale' | 'edit.missing', line: number): RootContent[] {
    const { editorAt, language } = this.#translation;
    if (!editorAt) return [];
    const properties = { className: ['payoff-edit'], href: editorAt(line) };
    return [text(' '), element('a', properties, [text(language.strings[key])])];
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
    const { tag, strings } = this.#translation.language;
    const properties = this.#untranslated();
    if (copy.type === 'tableRow' || copy.type === 'listItem') {
      setProperties(copy, properties);
      return copy;
    }
    if (copy.type === 'footnoteDefinition') {
      for (const child of copy.children) setProperties(child, this.#sourceLanguage);
      return copy;
    }
    const notice = element('small', { className: ['payoff-untranslated-notice'], lang: tag }, [
      text(strings['notice.untranslated']),
      ...this.#editLink('edit.missing', line),
    ]);
    const children = this.#isInRun ? [copy] : [notice, copy];
    this.#isInRun = true;
    return element('div', properties, children);
  }
}
