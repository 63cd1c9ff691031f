import type { Solved } from '@payoffwiki/claims';
import { viewsToMdast } from '@payoffwiki/render/internal/markdown';
import type { ElementContent } from 'hast';
import type { Code, Nodes, PhrasingContent, RootContent } from 'mdast';
import { labelOf } from '../asides.ts';
import type { Lesson } from '../lessons.ts';
import { idOf, paragraph, replaceNodes, text, withId } from '../nodes.ts';
import type { Draft } from './files.ts';
import { makeFormulasPortable } from './formulas.ts';
import { convertRawHtml } from './raw-html.ts';

/** By the node of their block. */
export type Games = ReadonlyMap<Nodes, Solved>;

type Attach = (extension: string, content: string) => string;

export function gamesOf({ page }: Lesson): Games {
  return new Map(page.examination.blocks.map(({ node, solved }) => [node, solved!]));
}

/** Leaves only nodes that GFM has, and formulas. */
export function toPlainMarkdown({ tree, lesson, games, sheet }: Draft, attach: Attach): void {
  replaceNodes(tree, unmarked);
  convertRawHtml(tree, lesson.report);
  replaceNodes(tree, (node) => {
    if (node.type === 'containerDirective') {
      const label = labelOf(node);
      if (label) label.children = [{ type: 'strong', children: label.children }];
      return [withId({ type: 'blockquote', children: node.children }, idOf(node))];
    }
    if (node.type !== 'code') return undefined;
    const game = games.get(node);
    if (!game) return plainCode(node);
    const options = { flavour: 'gfm', ...lesson.gameOptions, attach, sheet } as const;
    const views = viewsToMdast(game.example, game.analysis, options);
    if (views[0]) views[0].data = { gameId: game.example.id };
    return views;
  });
  makeFormulasPortable(tree, lesson.wiki.settings.value.macros);
}

/** An answer without the mark that the site puts around it. */
function unmarked(node: RootContent): Nodes[] | undefined {
  if ((node.type as string) !== 'payoff') return undefined;
  return 'children' in node ? node.children : (node.data?.hChildren ?? []).flatMap(wordsOf);
}

function wordsOf(node: ElementContent): PhrasingContent[] {
  if (node.type !== 'element') return [text(node.value)];
  const words = node.children.flatMap(wordsOf);
  const [first] = words;
  return node.tagName === 'code' && first?.type === 'text'
    ? [{ type: 'inlineMath', value: first.value }]
    : words;
}

/** Pandoc takes a fence with options for a paragraph, and Quarto would run one named `{python}`. */
function plainCode({ lang, meta, value }: Code): Nodes[] {
  if (lang === 'math') return [{ type: 'math', value }];
  const title = /\btitle=(["'])(.+?)\1/.exec(meta ?? '')?.[2];
  const code: Code = { type: 'code', lang: /[\w+#-]+/.exec(lang ?? '')?.[0], value };
  return title ? [paragraph({ type: 'inlineCode', value: title }), code] : [code];
}
