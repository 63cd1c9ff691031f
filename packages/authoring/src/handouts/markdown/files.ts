import type { Root } from 'mdast';
import { relative, resolve } from 'pathe';
import { addressOf, Addresses, type Carry, type Placed } from '../addresses.ts';
import { drawLesson } from '../draw-lesson.ts';
import type { OutFile } from '../handout.ts';
import type { Lesson } from '../lessons.ts';
import { lineOf, replaceNodes, text } from '../nodes.ts';
import { Anchors } from './anchors.ts';
import { gamesOf, toPlainMarkdown, type Games } from './plain.ts';
import { writeMarkdown } from './write.ts';

/** A drawn tree, and the games that stand in it. */
export interface Draft {
  readonly name: string;
  readonly lesson: Lesson;
  readonly tree: Root;
  readonly games: Games;
  readonly sheet?: 'questions' | 'key';
}

export function markdownFiles(lessons: ReadonlyMap<string, Lesson>, root: string): OutFile[] {
  const drafts = [...lessons].map(([name, lesson]): Draft => {
    drawLesson(lesson, { claims: lesson.page.examination.claims });
    return { name, lesson, tree: lesson.page.tree, games: gamesOf(lesson) };
  });
  return new MarkdownFolder(root).add(drafts).files;
}

/** Pages, with their figures and their authors' files. */
export class MarkdownFolder {
  /** The folder of the input that the output folder stands for. */
  readonly #root: string;
  readonly #pages: OutFile[] = [];
  readonly #attached: OutFile[] = [];
  /** In lower case, since many disks ignore case. */
  readonly #taken = new Set<string>();
  readonly #copies = new Map<string, string>();

  constructor(root: string) {
    this.#root = root;
  }

  get files(): OutFile[] {
    return [...this.#pages, ...this.#attached];
  }

  /** Pages that are added together may link to each other. */
  add(drafts: readonly Draft[]): this {
    const pages = drafts.map((draft) => {
      const { lesson, tree } = draft;
      const attached = this.#makePlain(draft);
      const anchors = new Anchors(tree, lesson.headings);
      return { ...draft, attached, anchors, idFor: (id: string) => anchors.idFor(id) };
    });
    const addresses = new Addresses(pages, this.#copy);
    for (const page of pages) relink(page, addresses);
    for (const { name, lesson, tree, sheet, anchors } of pages) {
      anchors.write();
      const { language, frontMatter } = lesson.page;
      const description = sheet ? undefined : frontMatter.description;
      this.#pages.push({ name, content: writeMarkdown(tree, language, description) });
    }
    return this;
  }

  /** Gives the addresses of the files that it made for the page. */
  #makePlain(draft: Draft): Set<string> {
    const addresses = new Set<string>();
    toPlainMarkdown(draft, (extension, content) => {
      const kind = extension === 'svg' ? 'figure' : 'game';
      const name = this.#free(
        draft.name.replace(/\.md$/, () => `-${kind}-${addresses.size + 1}.${extension}`),
      );
      this.#attached.push({ name, content });
      const address = addressOf(name, draft.name);
      addresses.add(address);
      return address;
    });
    return addresses;
  }

  readonly #copy: Carry = (path, from) => {
    if (!this.#copies.has(resolve(path))) {
      const name = this.#free(relative(this.#root, path).replace(/^(?:\.\.\/)+/, ''));
      this.#copies.set(resolve(path), name);
      this.#attached.push({ name, content: from.lesson.wiki.files.read(path), isCopy: true });
    }
    return addressOf(this.#copies.get(resolve(path))!, from.name);
  };

  #free(wanted: string): string {
    // Site builders skip hidden folders, such as an editor's `.assets`.
    const seen = wanted.replace(/(?<=^|\/)\.+/g, '');
    let name = seen;
    for (let count = 2; this.#taken.has(name.toLowerCase()); count++)
      name = seen.replace(/(?:\.\w+)?$/, (ending) => `-${count}${ending}`);
    this.#taken.add(name.toLowerCase());
    return name;
  }
}

function relink(
  page: Placed & { tree: Root; attached: ReadonlySet<string> },
  addresses: Addresses,
): void {
  replaceNodes(page.tree, (node) => {
    if (node.type !== 'link' || (!node.position && page.attached.has(node.url))) return undefined;
    const url = addresses.ofLink(node.url, page, lineOf(node));
    const children = node.children.length > 0 ? node.children : [text(node.url)];
    return url === undefined ? children : [{ ...node, url, children }];
  });
  replaceNodes(page.tree, (node) => {
    if (node.type !== 'image' || (!node.position && page.attached.has(node.url))) return undefined;
    return [{ ...node, url: addresses.ofImage(node.url, page, lineOf(node)) }];
  });
}
