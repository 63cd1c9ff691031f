import { createRequire } from 'node:module';
import { isUnifiedProcessor } from '@astrojs/markdown-remark';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { AstroConfig } from 'astro';
import type { Root as HtmlRoot } from 'hast';
import { raw } from 'hast-util-raw';
import type { Root } from 'mdast';
import remarkRehype from 'remark-rehype';
import { unified, type PluggableList } from 'unified';
import type { VFile } from 'vfile';
import type { Language } from '../reading/site.ts';
import { fill } from '../reading/strings.ts';
import { alertAsAside } from './alerts.ts';
import { typesetFormulas, type Macros } from './math.ts';
import { setProperties } from './nodes.ts';

export type Pipeline = (tree: Root, file: VFile, macros: Macros) => Promise<HtmlRoot>;

const COMMENT = /^\s*<!--(?:(?!-->)[^])*-->\s*$/;

/** Runs Starlight's plugins and the user's on a tree that the checker's parser has made. */
export function pipelineFor({ markdown, root }: AstroConfig, { strings }: Language): Pipeline {
  const options = isUnifiedProcessor(markdown.processor) ? markdown.processor.options : undefined;
  const before = unified()
    .use(loaded(options?.remarkPlugins ?? [], root))
    .use(remarkRehype, {
      allowDangerousHtml: true,
      footnoteLabel: strings['footnotes.title'],
      footnoteBackLabel: (index) => fill(strings['footnotes.back'], { number: index + 1 }),
      ...options?.remarkRehype,
    });
  const after = unified().use(loaded(options?.rehypePlugins ?? [], root));
  return async (tree, file, macros) => {
    const hasRawHtml = prepare(tree);
    const converted = await before.run(tree, file);
    const html = hasRawHtml ? (raw(converted, { file }) as HtmlRoot) : converted;
    typesetFormulas(html, macros);
    return (await after.run(html, file)) as HtmlRoot;
  };
}

/** Astro also takes a plugin by the name of its package, and unified does not. */
function loaded(plugins: readonly unknown[], root: URL): PluggableList {
  const load = (plugin: unknown): unknown => {
    if (typeof plugin !== 'string') return plugin;
    const exported = createRequire(root)(plugin) as { default?: unknown };
    return exported.default ?? exported;
  };
  return plugins.map((each) =>
    Array.isArray(each) ? each.with(0, load(each[0])) : load(each),
  ) as PluggableList;
}

/** Drops the authors' comments, makes alerts asides, and tells whether any HTML is left to parse. */
function prepare(tree: Root): boolean {
  let hasRawHtml = false;
  walk(tree, (node) => {
    if (node.type === 'blockquote') alertAsAside(node);
    // Parsing the HTML would lose a code block's options.
    if (node.type === 'code' && node.meta) setProperties(node, { metastring: node.meta });
    if (node.type !== 'html') return;
    if (COMMENT.test(node.value)) Object.assign(node, { type: 'text', value: '' });
    else hasRawHtml = true;
  });
  return hasRawHtml;
}
