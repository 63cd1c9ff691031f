import { MARKDOWN, resolveLink } from '@payoffwiki/workspace';
import { lookup } from 'mrmime';
import { dirname, join, relative, resolve } from 'pathe';
import type { Lesson } from './lessons.ts';

/** A page of the output. */
export interface Placed {
  readonly lesson: Lesson;
  /** Its path from the output folder. */
  readonly name: string;
  /** The id that an anchor of the article has in the output, if it has one. */
  readonly idFor: (anchor: string) => string | undefined;
}

/** Gives the address of one of the author's files, or nothing if the format cannot carry it. */
export type Carry = (path: string, from: Placed, isShown: boolean) => string | undefined;

const ON_THE_WEB = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/** Turns the addresses of articles into those of their exports. */
export class Addresses {
  readonly #byPath: ReadonlyMap<string, Placed>;
  readonly #carry: Carry;

  constructor(pages: readonly Placed[], carry: Carry) {
    this.#byPath = new Map(pages.map((placed) => [resolve(placed.lesson.page.path), placed]));
    this.#carry = carry;
  }

  /** Undefined for a link that leads out of the export, of which only the text can stay. */
  ofLink(url: string, from: Placed, line: number | undefined): string | undefined {
    if (ON_THE_WEB.test(url)) return url;
    const { paths, anchor } = targetOf(url, from.lesson);
    const to = paths.map((path) => this.#byPath.get(resolve(path))).find(Boolean);
    if (to) {
      const id = anchor === '' ? undefined : to.idFor(anchor);
      const page = to === from ? '' : addressOf(to.name, from.name);
      return page + (id === undefined ? '' : `#${escaped(id)}`) || undefined;
    }
    const address = this.#ofFile(url, from, false);
    if (!address) from.lesson.report({ key: 'handout.linkLost', values: { url } }, line);
    return address;
  }

  ofImage(url: string, from: Placed, line: number | undefined): string {
    const address = ON_THE_WEB.test(url) ? undefined : this.#ofFile(url, from, true);
    if (!address && !url.startsWith('data:'))
      from.lesson.report({ key: 'handout.imageOutside', values: { url } }, line);
    return address ?? url;
  }

  #ofFile(url: string, from: Placed, isShown: boolean): string | undefined {
    const { wiki } = from.lesson;
    const [path] = targetOf(url, from.lesson).paths;
    if (path === undefined || MARKDOWN.test(path)) return undefined;
    // Notes outside a wiki often keep their pictures in a folder beside theirs.
    const isLonePicture = wiki.languages.length === 0 && lookup(path)?.startsWith('image/');
    const stored = wiki.find(path) ?? (isLonePicture ? path : undefined);
    if (stored === undefined || wiki.files.stat(stored)?.kind !== 'file') return undefined;
    const address = this.#carry(stored, from, isShown);
    return address && address + (/#.*/s.exec(url)?.[0] ?? '');
  }
}

/** The files that may stand for an address, the best first. */
function targetOf(url: string, { page, wiki }: Lesson): { paths: string[]; anchor: string } {
  const target = resolveLink(url, page.file, wiki);
  if (target.kind === 'file') return { paths: [target.path], anchor: target.anchor };
  if (target.kind === 'article') {
    const { files } = target.article;
    const own = files.filter(({ language }) => language === target.language);
    return { paths: (own.length > 0 ? own : files).map(({ path }) => path), anchor: target.anchor };
  }
  if (target.kind !== 'external' || url.startsWith('/')) return { paths: [], anchor: '' };
  // A file in no wiki gives no meaning to `../`, but a folder of such files does.
  const [, path = '', anchor = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(url)!.map(decoded);
  return { paths: [join(dirname(page.path), path)], anchor };
}

/** Both are paths from the output folder. */
export function addressOf(name: string, from: string): string {
  const path = escaped(relative(dirname(`/${from}`), `/${name}`));
  return path.startsWith('../') ? path : `./${path}`;
}

/** Letters of any script stay readable. */
function escaped(text: string): string {
  return text.replace(
    /[ "#%&'()<>?[\\\]^`{|}$]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
