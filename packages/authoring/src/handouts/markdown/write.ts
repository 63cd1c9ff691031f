// Spells a tree so that CommonMark, MDX, Pandoc's Markdown and Python-Markdown all read it alike.
import { writingOf } from '@payoffwiki/messages';
import type { Image, Link, Resource, Root } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { defaultHandlers, toMarkdown, type Handle, type Options } from 'mdast-util-to-markdown';
import { titleOf } from '../draw-lesson.ts';
import { tidy } from './tidy.ts';

/** Python-Markdown lets a backslash escape only these. `\[` and `\(` would open a formula there. */
const ESCAPABLE = new Set('\\`*_{}#+-.!>|$');
const NAMED: Readonly<Record<string, string>> = { '<': '&lt;', '&': '&amp;' };

/** Signs that mean something to one of the tools, though not to GFM. */
const UNSAFE: Options['unsafe'] = [
  ...Array.from('{}<$^\\', (character) => ({ character, inConstruct: 'phrasing' as const })),
  // Pandoc's citations, the directives of Docusaurus, and emoji.
  { character: '@', inConstruct: 'phrasing' },
  { character: ':', after: '[A-Za-z:]', inConstruct: 'phrasing' },
  { character: ':', atBreak: true },
  { character: '|', atBreak: true },
  { character: '!', after: '!!', atBreak: true },
];

/** At the start of a line, MDX reads these as code, and Pandoc as a list or a table's caption. */
const MISREAD_OPENING =
  /^(?:(?:import|export)\s|[Tt]able:|\((?:\d+|[a-zA-Z]|[ivxlcdm]+|[IVXLCDM]+)\)\s|(?:[a-zA-Z]|[ivxlcdm]+|[IVXLCDM]+)[.)]\s)/;

function reference(character: string): string {
  return NAMED[character] ?? `&#${character.codePointAt(0)};`;
}

function portable(escaped: string): string {
  return escaped.replace(/\\([!-/:-@[-`{-~])/g, (pair, sign: string) =>
    ESCAPABLE.has(sign) ? pair : reference(sign),
  );
}

const inlineMath: Handle = ({ value }: { value: string }, _, { stack }) => {
  const tex = stack.includes('tableCell')
    ? value
        .replace(/\\[^]|\|/g, (token) => ({ '|': '\\vert ', '\\|': '\\Vert ' })[token] ?? token)
        .trim()
    : value;
  // For remark-math, even `\$` ends a formula that one dollar sign opened.
  return tex.includes('$') ? `$$ ${tex} $$` : `$${tex}$`;
};

/** With no backslashes, which Python-Markdown would keep. */
function destinationOf({ url, title }: Resource): string {
  const address = url
    .replace(/[\s()<>\\|"$]/g, (sign) =>
      encodeURIComponent(sign).replace('(', '%28').replace(')', '%29'),
    )
    .replace(/&(?=#?\w+;)/g, '&amp;');
  return title ? `(${address} "${title.replace(/["&\\|\n]/g, reference)}")` : `(${address})`;
}

const link: Handle = (node: Link, _, state, info) => {
  const exit = state.enter('label');
  const words = state.containerPhrasing(node, { ...info, before: '[', after: ']' });
  exit();
  return `[${words}]${destinationOf(node)}`;
};

const image: Handle = (node: Image, parent, state, info) =>
  `!${link({ ...node, children: [{ type: 'text', value: node.alt ?? '' }] }, parent, state, info)}`;

const HANDLERS: Options['handlers'] = {
  inlineMath,
  link,
  image,
  math: ({ value }: { value: string }) => `$$\n${value}\n$$`,
  text(node, parent, state, info) {
    const escaped = portable(defaultHandlers.text(node, parent, state, info));
    if (info.before.endsWith('\n') && MISREAD_OPENING.test(escaped))
      return escaped.replace(/^./, reference);
    // Before a digit, Pandoc and Marp do not take a dollar sign as the end of a formula.
    return info.before.endsWith('$') ? escaped.replace(/^\d/, reference) : escaped;
  },
  break(_node, _parent, { stack }) {
    return stack.includes('tableCell') || stack.includes('headingAtx') ? ' <br />' : '  \n';
  },
  heading(node, _parent, state, info) {
    const exits = [state.enter('headingAtx'), state.enter('phrasing')];
    const words = state.containerPhrasing(node, { ...info, before: '# ', after: '\n' });
    for (const exit of exits) exit();
    return `${'#'.repeat(node.depth as number)} ${words}`;
  },
};

export function isExport(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes).startsWith('---\npagetitle: ');
}

export function writeMarkdown(
  tree: Root,
  language: string,
  description: string | undefined,
): string {
  tidy(tree);
  const body = toMarkdown(tree, {
    extensions: [gfmToMarkdown({ tablePipeAlign: false })],
    handlers: HANDLERS,
    unsafe: UNSAFE,
    bullet: '-',
    // Python-Markdown nests only at four spaces.
    listItemIndent: 'tab',
  });
  // The title is the first heading. Pandoc and Quarto would show a `title` as well, and Marp not at all.
  const settings = {
    pagetitle: titleOf(tree),
    description,
    // Pandoc knows Chinese only by its script.
    lang: writingOf(language).startsWith('zh-') ? writingOf(language) : language.replace('_', '-'),
  };
  const lines = Object.entries(settings).flatMap(([key, value]) =>
    value ? `${key}: ${JSON.stringify(value)}` : [],
  );
  return `---\n${lines.join('\n')}\n---\n\n${body}`;
}
