import { relative, sep } from 'node:path';
import { walk } from '@payoffwiki/remark-payoff/internal';
import { replaceHtmlLinks, resolveLink, type Wiki, type WikiFile } from '@payoffwiki/workspace';
import type { Definition, Root } from 'mdast';
import { fileAddress, pageAddress } from '../reading/addresses.ts';
import { READER } from '../reading/html.ts';
import { setProperties } from './nodes.ts';

/** Turns the links of one article's files into the site's addresses. */
export class Linker {
  /** The other files that the article refers to: the path of each, by its name on the site. */
  readonly files: Map<string, string> = new Map();
  readonly #wiki: Wiki;
  readonly #base: string;
  /** Links that stay in their file's language. Copied into a translation, they follow the reader. */
  readonly #followReader = new Set<string>();

  constructor(wiki: Wiki, base: string) {
    this.#wiki = wiki;
    this.#base = base;
  }

  addressOf(url: string, from: WikiFile): string {
    if (/^(?:[#?]|$)/.test(url)) return url;
    const target = resolveLink(url, from, this.#wiki);
    const ending = /[?#].*/s.exec(url)?.[0] ?? '';
    if (target.kind === 'article' || target.kind === 'page') {
      if (target.language === from.language) this.#followReader.add(url);
      const folder = this.#followReader.has(url) ? READER : target.language;
      const slug = target.kind === 'page' ? target.route : target.article.route;
      return pageAddress(this.#base, folder, slug) + ending;
    }
    if (target.kind === 'file') return this.publish(target.path) + ending;
    const lacksBase = /^\/(?!\/)/.test(url) && !url.startsWith(`${this.#base}/`);
    return lacksBase ? this.#base + url : url;
  }

  /** The address of a file in the content folder, which the site will then serve. */
  publish(path: string): string {
    const name = relative(this.#wiki.folder, path).replaceAll(sep, '/').normalize();
    const stored = this.#wiki.find(path);
    if (stored && this.#wiki.files.stat(stored)?.kind === 'file') this.files.set(name, stored);
    return fileAddress(this.#base, name);
  }
}

/** References become plain links, so that a paragraph can be quoted without its definitions. */
export function rewriteLinks(tree: Root, addressOf: (url: string) => string): void {
  const definitions = new Map<string, Definition>();
  walk(tree, (node) => {
    if (node.type !== 'definition' || definitions.has(node.identifier)) return;
    definitions.set(node.identifier, node);
  });
  walk(tree, (node) => {
    if (node.type === 'linkReference' || node.type === 'imageReference') {
      const { url, title } = definitions.get(node.identifier)!;
      Object.assign(node, { type: node.type === 'linkReference' ? 'link' : 'image', url, title });
    }
    if (node.type === 'link') setProperties(node, { href: addressOf(node.url) });
    else if (node.type === 'image') setProperties(node, { src: addressOf(node.url) });
    else if (node.type === 'html') node.value = replaceHtmlLinks(node.value, addressOf);
  });
}
