import type { Heading, Nodes, Parents, Root, RootContent } from 'mdast';
import { defaultHandlers, type Options } from 'mdast-util-to-markdown';
import { decodeString } from 'micromark-util-decode-string';
import { typedOf } from './typed.ts';
import { walk } from './walk.ts';

declare module 'mdast' {
  interface Data {
    /** The author did not type this node, so remark-stringify leaves it out. */
    isAdded?: boolean;
  }
}

/** What the plugin puts in the place of a block or a claim. An error box may stand for nothing. */
interface Drawn {
  readonly type: 'payoff';
  readonly data: { readonly original?: RootContent | undefined };
}

interface Typed {
  /** The node's value once the preset was done. Another value means that a later plugin changed it. */
  readonly value: string;
  readonly written: { readonly type: 'text' | 'verbatim'; readonly value: string };
}

type Leaf = Extract<Nodes, { type: 'text' | 'inlineMath' | 'math' }>;

const typedAs = new WeakMap<Nodes, Typed>();
/** Those that have lost their `{#id}`, if they had one. */
const headings = new WeakSet<Nodes>();

/** remark-stringify would escape these, as in `\$5` and `\[@nash]`, though the preset needs no escape. */
const OWN_SIGNS = /[$&[:~\\]/;
/** An escape, or else a sign that could mark emphasis. An underscore within a word cannot. */
const EMPHASIS = /\\.|(\*|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}]))/gu;
const MARKUP = /[\s\\$`]/g;
const INDENTING = new Set(['blockquote', 'listItem', 'footnoteDefinition']);

/** Runs the preset's `transform`, and notes how to write what it or remark-stringify would change. */
export function keepingTyped(tree: Root, text: string, transform: () => void): void {
  // A tree that comes without its file is only on its way to be drawn.
  if (text === '') return transform();
  const written = new Map<Leaf, Typed['written']>();
  const quotesAround = new Map<Nodes | undefined, number>();
  walk(tree, (node, parent) => {
    const quotes = quotesAround.get(parent);
    if (INDENTING.has(node.type) || quotes !== undefined)
      quotesAround.set(node, (quotes ?? 0) + Number(node.type === 'blockquote'));
    if (node.type === 'heading') headings.add(node);
    if (node.type === 'paragraph' && node.data?.directiveLabel)
      node.data.isBareTitle = !typedOf(node, text).startsWith('[');
    if (node.type !== 'text' && node.type !== 'inlineMath' && node.type !== 'math') return;
    const typed = unprefixed(typedOf(node, text), quotes);
    const value = node.type === 'text' ? withEmphasisEscaped(typed) : typed;
    if (isBestAsTyped(node, typed)) written.set(node, { type: 'verbatim', value });
    else if (node.type === 'text') written.set(node, { type: 'text', value: node.value });
  });
  transform();
  for (const [node, each] of written) typedAs.set(node, { value: node.value, written: each });
}

function isBestAsTyped({ type, value }: Leaf, typed: string): boolean {
  if (type === 'text' && !OWN_SIGNS.test(typed)) return false;
  const read = type === 'text' ? decodeString(typed) : typed;
  // They differ if an earlier plugin has changed the node.
  return typed !== '' && read.replace(MARKUP, '') === value.replace(MARKUP, '');
}

/** remark-stringify may change the marks of emphasis around a text, as from `_p*_` to `*p\**`. */
function withEmphasisEscaped(typed: string): string {
  const escape = (whole: string, sign?: string): string => (sign ? `\\${sign}` : whole);
  const escaped = typed.replace(EMPHASIS, escape);
  // After a dollar sign, a new backslash would make money pass for TeX.
  return escaped === typed ? typed : escaped.replace(/\\.|(\$)/g, escape);
}

/** In a list or a quotation, later lines have a prefix that remark-stringify adds again. */
function unprefixed(typed: string, quotes: number | undefined): string {
  if (quotes === undefined) return typed;
  return typed.replace(new RegExp(String.raw`\n(?:[ \t]*>){0,${quotes}}[ \t]*`, 'g'), '\n');
}

function restore(node: Nodes | Drawn): Nodes[] {
  const { original } = (node.data ?? {}) as Drawn['data'];
  if (original) return restore(original);
  if (node.type === 'payoff' || node.data?.isAdded) return [];
  const typed = typedAs.get(node);
  if (typed && 'value' in node && node.value === typed.value) return [typed.written as Nodes];
  if (!('children' in node)) return [node];
  const restored = { ...node, children: node.children.flatMap(restore) } as Parents;
  return [headings.has(node) ? withItsId(restored as Heading) : restored];
}

/** A heading keeps its `{#id}` even if a plugin changed its last words. */
function withItsId(heading: Heading): Heading {
  const id = heading.data?.explicitId;
  const last = heading.children.at(-1);
  if (!id || (last && 'value' in last && last.value.endsWith(`{#${id}}`))) return heading;
  return { ...heading, children: [...heading.children, { type: 'text', value: ` {#${id}}` }] };
}

/** Makes remark-stringify write the article that was read, and not the page that it became. */
export const asTyped: Options = {
  handlers: {
    root: (root: Root, ...rest) => defaultHandlers.root(restore(root)[0] as Root, ...rest),
    verbatim: ({ value }: Typed['written']) => value,
    // Reached only where a program writes a part of a tree.
    payoff: ({ data: { original } }: Drawn, parent, state, info) =>
      original ? state.handle(original, parent, state, info) : '',
  } as Options['handlers'] & Record<string, NonNullable<Options['handlers']>['root']>,
};
