import type { Message } from '@payoffwiki/messages';
import type { InlineCode } from 'mdast';
import type { InlineMath, Math } from 'mdast-util-math';
import { quote } from '../account.ts';
import { decodeEntities } from '../syntax/entities.ts';
import type { Node } from '../syntax/nodes.ts';
import { templateOf, type Template } from '../syntax/template.ts';
import type { Page } from './page.ts';

type Build = (...parts: string[]) => string;

const fraction: Build = (...parts) =>
  parts.length === 1
    ? `\\frac{1}{${parts[0]}}`
    : `${parts.at(-3) ?? ''}\\frac{${parts.at(-2)}}{${parts.at(-1)}}`;
const same: Build = (part) => part;
const root: Build = (part, degree) => `\\sqrt${degree ? `[${degree}]` : ''}{${part}}`;

/** Each builder, and the most parameters that it takes. These are formulas wherever they stand. */
const FORMULAS = new Map<string, [Build, number]>([
  ['math', [same, 1]],
  ['mvar', [same, 1]],
  ['sfrac', [fraction, 3]],
  ['frac', [fraction, 3]],
  ['frac2', [fraction, 3]],
  ['fraction', [fraction, 3]],
  ['fracción', [fraction, 3]],
  ['sqrt', [root, 2]],
  ['radic', [root, 2]],
  ['abs', [(part) => `\\lvert ${part}\\rvert `, 1]],
  ['norm', [(part) => `\\lVert ${part}\\rVert `, 1]],
  ['overline', [(part) => `\\overline{${part}}`, 1]],
  ['vec', [(part) => `\\vec{${part}}`, 1]],
  ['mathcal', [(part) => `\\mathcal{${part}}`, 1]],
  ['mathbb', [(part) => `\\mathbb{${part}}`, 1]],
  ['mset', [(...parts) => `\\{${parts.join('\\mid ')}\\}`, 2]],
]);

const WITHIN_FORMULAS = new Map<string, [Build, number]>([
  ...FORMULAS,
  ['sub', [(part) => `_{${part}}`, 1]],
  ['sup', [(part) => `^{${part}}`, 1]],
  ['var', [same, 1]],
  ['nowrap', [same, 1]],
]);

const SIGNS = new Map([
  ['=', '='],
  ['!', '|'],
  ['pi', '\\pi '],
  ['minus', '-'],
]);
const TAGS = new Map([
  ['sub', '_{'],
  ['sup', '^{'],
  ['b', '\\mathbf{'],
  ['i', '{'],
  ['var', '{'],
]);
const OPERATOR = /^(?:max|min|sup|inf|lim|log|ln|exp|sin|cos|tan|det|arg|Pr)$/;
const ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\backslash ',
  '^': '\\wedge ',
  '~': '\\sim ',
  '−': '-',
  '–': '-',
  '·': '\\cdot ',
};

export function isFormulaTemplate(name: string): boolean {
  return FORMULAS.has(name) || name === 'tmath';
}

/** Undefined if it holds something that has no TeX form, such as a link or an unknown template. */
export function templateToTex({ name, unnamed, node }: Template): string | undefined {
  if (name === 'tmath')
    return node.raw.slice(node.raw.indexOf('|') + 1, -2).replace(/^\s*1\s*=/, '');
  const [build, most = 0] = WITHIN_FORMULAS.get(name) ?? [];
  if (!build || unnamed.length === 0 || unnamed.length > most) return SIGNS.get(name);
  const parts = unnamed.map(nodesToTex);
  return parts.every((part) => part !== undefined) ? build(...parts) : undefined;
}

function nodesToTex(nodes: readonly Node[]): string | undefined {
  const parts = nodes.map((node) => {
    if (node.type === 'text') return textToTex(node.raw);
    if (node.type === 'template') return templateToTex(templateOf(node));
    if (node.type === 'tag' && TAGS.has(node.name)) return node.closing ? '}' : TAGS.get(node.name);
    return node.type === 'extension' && node.name === 'math' ? node.body : undefined;
  });
  return parts.includes(undefined) ? undefined : parts.join('').trim();
}

/** Italic letters are variables, and upright words are words. */
function textToTex(raw: string): string {
  return decodeEntities(raw).replace(
    /'''+([\p{L}\d]{1,40})'''+|''([\p{L}\d]{1,40})''|''+|(\p{L}{2,})|[\\^~−–·%#&$_{}]/gu,
    (typed, bold?: string, italic?: string, word?: string) => {
      if (bold) return `\\mathbf{${bold}}`;
      if (word)
        return OPERATOR.test(word) ? `\\${word} ` : word.length > 2 ? `\\text{${word}}` : word;
      return italic ?? (typed.startsWith("''") ? '' : (ESCAPES[typed] ?? `\\${typed}`));
    },
  );
}

/** Commands that MediaWiki has and KaTeX lacks. */
const ALIASES: Readonly<Record<string, string>> = {
  and: '\\land',
  or: '\\lor',
  part: '\\partial',
  sgn: '\\operatorname{sgn}',
  arccot: '\\operatorname{arccot}',
  arcsec: '\\operatorname{arcsec}',
  arccsc: '\\operatorname{arccsc}',
  sen: '\\operatorname{sen}',
  mbox: '\\text',
  C: '\\mathbb{C}',
  Q: '\\mathbb{Q}',
};

function forKatex(tex: string): string {
  return decodeEntities(tex)
    .replace(/\\([A-Za-z]+|.)|[%$]/gs, (typed, name?: string) => {
      if (name === undefined) return `\\${typed}`;
      return Object.hasOwn(ALIASES, name) ? ALIASES[name]! : typed;
    })
    .replace(/\\(begin|end) ?\{align(at)?\*?\}/g, '\\$1{aligned$2}')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A formula that cannot be typeset is kept as code, so that the page passes its check. */
export function formula<Type extends 'math' | 'inlineMath'>(
  type: Type,
  tex: string,
  node: Node,
  page: Page,
): (Type extends 'math' ? Math : InlineMath) | InlineCode {
  const value = forKatex(tex);
  const cause: string | Message | undefined =
    value === ''
      ? { key: 'wikitext.emptyFormula' }
      : page.options.checkTex?.(value, type === 'math');
  if (!cause) {
    page.account.count('formula');
    return { type, value } as Type extends 'math' ? Math : InlineMath;
  }
  page.account.note('undecided', node, {
    key: 'wikitext.badFormula',
    values: { text: quote(node.raw), cause },
  });
  return visible(node);
}

export function visible({ raw }: Pick<Node, 'raw'>): InlineCode {
  return { type: 'inlineCode', value: raw.replace(/\s+/g, ' ') };
}
