// Formulas as KaTeX, MathJax and Pandoc all read them.
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Nodes, Paragraph, Root } from 'mdast';
import { macroExpander } from '../../convert/wiki-macros.ts';
import { paragraph, replaceNodes } from '../nodes.ts';

const operators = (names: string) =>
  names.split(' ').map((name) => [`\\${name}`, `\\operatorname{${name}}`] as const);

/** What only KaTeX, or only our site, defines. */
const OUR_COMMANDS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(operators('sen senh arcsen tgh arccotg tg cotg cosec arctg')),
  '\\argmax': '\\operatorname*{arg\\,max}',
  '\\argmin': '\\operatorname*{arg\\,min}',
  '\\R': '\\mathbb{R}',
  '\\Reals': '\\mathbb{R}',
  '\\N': '\\mathbb{N}',
  '\\Z': '\\mathbb{Z}',
  '\\bm': '\\boldsymbol',
  '\\empty': '\\emptyset',
  '\\infin': '\\infty',
  '\\isin': '\\in',
  '\\rarr': '\\rightarrow',
  '\\larr': '\\leftarrow',
  '\\rArr': '\\Rightarrow',
  '\\lArr': '\\Leftarrow',
  '\\coloneqq': '\\mathrel{:=}',
  '\\lt': '<',
  '\\gt': '>',
};

const GROUP = String.raw`\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}`;
const TAG = new RegExp(String.raw`\\tag(\*?)\s*${GROUP}`, 'g');
const STRUCTURE = /\\begin\s*\{[^}]*\}|\\end\s*\{[^}]*\}|\\[^]|[{}]/g;

export function makeFormulasPortable(
  tree: Root,
  macros: Readonly<Record<string, string>> | undefined,
): void {
  const expand = macroExpander({ ...OUR_COMMANDS, ...macros });
  walk(tree, (node) => {
    if (node.type === 'math' || node.type === 'inlineMath')
      node.value = portable(expand(node.value));
  });
  replaceNodes(tree, (node) => {
    if (node.type === 'paragraph') return aroundDisplays(node);
    // It only defined macros.
    return (node.type === 'math' || node.type === 'inlineMath') && !node.value ? [] : undefined;
  });
}

/** On one line, since a line that starts with `+` or `>` would be taken for Markdown. */
function portable(tex: string): string {
  return withTagsAsText(tex)
    .replace(/\\label\s*\{[^{}]*\}|\\(?:notag|nonumber)(?![a-z])/g, '')
    .replace(/\\(?:begin|end)\s*\{equation\*?\}/g, '')
    .replace(/(\\(?:begin|end))\s*\{(align|gather)(at)?\*?\}/g, '$1{$2ed$3}')
    .replace(/(\\(?:begin|end))\s*\{split\}/g, '$1{aligned}')
    .replace(/\s*\n\s*/g, ' ')
    .trim()
    .replace(/(?<!\\)\\$/, '\\ {}');
}

/** Pandoc drops `\tag`, so a number is written at the end of its line. */
function withTagsAsText(tex: string): string {
  const [tag] = tex.matchAll(TAG);
  if (!tag) return tex;
  const [whole, star, name] = tag;
  const rest = tex.slice(tag.index + whole.length);
  const end = endOfLine(rest);
  const pieces = (star ? name! : `(${name})`).split(/(?<!\\)\$/);
  const number = pieces.map((piece, at) => (at % 2 ? piece : `\\text{${piece}}`)).join('');
  const isAligned = /\\begin\s*\{align\*?\}/.test(tex);
  const line = `${tex.slice(0, tag.index)}${rest.slice(0, end)} ${isAligned ? '&& ' : ''}\\qquad ${number} `;
  return withTagsAsText(line + rest.slice(end));
}

function endOfLine(tex: string): number {
  let depth = 0;
  for (const { 0: token, index } of tex.matchAll(STRUCTURE)) {
    if (token === '{' || token.startsWith('\\begin')) depth++;
    if (token === '}' || token.startsWith('\\end')) depth--;
    if (depth < 0 || (depth === 0 && token === '\\\\')) return index;
  }
  return tex.length;
}

/** Other tools display a formula only if it is a block of its own. */
function aroundDisplays(whole: Paragraph): Nodes[] {
  const blocks: Nodes[] = [{ ...whole, children: [] }];
  for (const node of whole.children) {
    const isDisplayed = String(node.data?.hProperties?.['className']).includes('math-display');
    if (node.type !== 'inlineMath' || !isDisplayed)
      (blocks.at(-1) as Paragraph).children.push(node);
    else if (node.value) blocks.push({ type: 'math', value: node.value }, paragraph());
  }
  return blocks;
}
