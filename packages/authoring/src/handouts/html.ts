import { directionOf } from '@payoffwiki/messages';
import { rehypePayoffMath } from '@payoffwiki/remark-payoff';
import type { Element, ElementContent, Parents, Properties, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import { lookup } from 'mrmime';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { Addresses, type Carry, type Placed } from './addresses.ts';
import { drawLesson, titleOf } from './draw-lesson.ts';
import type { OutFile } from './handout.ts';
import type { Lesson } from './lessons.ts';
import { lineOf, withId } from './nodes.ts';
import { PRINT_STYLES } from './print-styles.ts';

/** The styles of games and formulas. The fonts are large, so they come only if asked for. */
export type StyleSheet = (withFonts: boolean) => string;

const typesetting = unified().use(rehypePayoffMath).freeze();

/** Each lesson as one page that needs no other file. */
export function htmlFiles(lessons: ReadonlyMap<string, Lesson>, styles: StyleSheet): OutFile[] {
  const pages = [...lessons].map(([name, lesson]): Placed => {
    const ids = new Map<string, string>();
    drawLesson(lesson, lesson.page.examination);
    for (const { node, id, aliases } of lesson.headings) {
      withId(node, id);
      for (const alias of aliases) ids.set(alias, id);
    }
    return { name, lesson, idFor: (anchor) => ids.get(anchor) ?? anchor };
  });
  const addresses = new Addresses(pages, embed);
  return pages.map((page) => ({ name: page.name, content: pageOf(page, addresses, styles) }));
}

const embed: Carry = (path, { lesson }, isShown) => {
  if (!isShown) return undefined;
  const bytes = Array.from(lesson.wiki.files.read(path), (byte) => String.fromCharCode(byte));
  return `data:${lookup(path) ?? 'application/octet-stream'};base64,${btoa(bytes.join(''))}`;
};

function pageOf(placed: Placed, addresses: Addresses, styles: StyleSheet): string {
  const { page, wiki, say } = placed.lesson;
  const { tree, language, frontMatter } = page;
  const converted = toHast(tree, {
    allowDangerousHtml: true,
    footnoteLabel: say('footnotes.title'),
    footnoteLabelProperties: {},
    footnoteBackLabel: (index) => say('footnotes.back', { number: index + 1 }),
  });
  const content = raw(converted, { file: new VFile(page.text) }) as Root;
  makeSelfContained(content, placed, addresses);
  typesetting.runSync(content, { data: { payoff: { macros: wiki.settings.value.macros } } });
  const body = toHtml(content);
  const head = [
    element('meta', { charSet: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, titleOf(tree)),
    ...(frontMatter.description
      ? [element('meta', { name: 'description', content: frontMatter.description })]
      : []),
    element('style', {}, styles(body.includes('class="katex')) + PRINT_STYLES),
  ];
  const html = element(
    'html',
    { lang: language.replace('_', '-'), dir: directionOf(language) },
    element('head', {}, ...head),
    element('body', {}, element('main', {}, { type: 'raw', value: body })),
  );
  return `<!doctype html>\n${toHtml(html, { allowDangerousHtml: true })}\n`;
}

/** Embeds the pictures, unfolds what paper cannot, and drops the authors' comments. */
function makeSelfContained(parent: Parents, from: Placed, addresses: Addresses): void {
  parent.children = parent.children.filter(({ type }) => type !== 'comment') as ElementContent[];
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    const { tagName, properties } = node;
    const href = properties['href'];
    if (tagName === 'details') properties['open'] = true;
    if (tagName === 'a' && typeof href === 'string')
      properties['href'] = addresses.ofLink(href, from, lineOf(node));
    if (tagName === 'img') properties['srcSet'] = undefined;
    for (const name of ['src', 'poster', 'data']) {
      const url = properties[name];
      if (typeof url === 'string') properties[name] = addresses.ofImage(url, from, lineOf(node));
    }
    makeSelfContained(node, from, addresses);
  }
}

function element(
  tagName: string,
  properties: Properties,
  ...content: (ElementContent | string)[]
): Element {
  const children = content.map((each): ElementContent =>
    typeof each === 'string' ? { type: 'text', value: each } : each,
  );
  return { type: 'element', tagName, properties, children };
}
