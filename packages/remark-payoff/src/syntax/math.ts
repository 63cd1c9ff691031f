import type {} from 'mdast-util-to-hast';
import type { InlineMath, Math } from 'mdast-util-math';
import type { Nodes, Paragraph, PhrasingContent } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import { math } from 'micromark-extension-math';
import type { Construct, Extension } from 'micromark-util-types';
import type { Formula } from '../examination.ts';
import { walk } from '../walk.ts';
import { mathBlock } from './math-block.ts';
import { isMoney } from './money.ts';

declare module 'mdast-util-math' {
  interface InlineMathData {
    /** The value with the backticks of GitHub's form, which is what sync records hash. */
    typed?: string;
  }
}

const DOLLAR = 36;
/** GitHub's other form of a formula. A claim between two dollar signs is still a claim. */
const IN_BACKTICKS = /^`(?!\s*payoff)[^`]+`$/i;
const mathText = math().text![DOLLAR] as Construct;

const mathUnlessMoney: Construct = {
  ...mathText,
  name: 'mathUnlessMoney',
  tokenize(effects, ok, nok) {
    return mathText.tokenize.call(
      this,
      effects,
      (code) => {
        const text = this.sliceSerialize(this.events.at(-1)![1]);
        const next = code !== null && code > 0 ? String.fromCharCode(code) : '';
        const enclosed = text.slice(1, -1);
        const isTex = text[1] === '$' || IN_BACKTICKS.test(enclosed) || !isMoney(enclosed, next);
        return isTex ? ok(code) : nok(code);
      },
      nok,
    );
  },
};

/** Replaces remark-math's syntax. The inline formula leaves "wins $5 and loses $10" alone. */
export const mathSyntax: Extension = {
  disable: { null: ['mathText', 'mathFlow'] },
  text: { [DOLLAR]: mathUnlessMoney },
  flow: { [DOLLAR]: mathBlock },
};

const doubleDollared = new WeakSet<object>();
/** Formulas with a line break just inside their double dollar signs. */
const setApart = new WeakSet<object>();

export const mathTree: TreeExtension = {
  enter: {
    mathTextSequence(token) {
      // The top of the stack is the buffer that collects the formula's text.
      if (token.end.offset - token.start.offset > 1) doubleDollared.add(this.stack.at(-2)!);
    },
    mathTextPadding(token) {
      if (token.end.line > token.start.line) setApart.add(this.stack.at(-2)!);
    },
  },
  transforms: [
    (tree) => {
      walk(tree, (node) => {
        if (node.type === 'paragraph') displayLoneFormulas(node);
        if (node.type === 'tableCell') unescapeBars(node);
        if (node.type === 'inlineMath' && IN_BACKTICKS.test(node.value)) dropBackticks(node);
      });
    },
  ],
};

/** `$$x=1$$` is display math when it is alone on a line, or has lines of its own. */
function displayLoneFormulas(paragraph: Paragraph): void {
  const { children } = paragraph;
  for (const [index, child] of children.entries()) {
    if (child.type !== 'inlineMath' || !doubleDollared.has(child)) continue;
    if (children.length === 1) {
      Object.assign(paragraph, displayMath(child.value));
      Reflect.deleteProperty(paragraph, 'children');
    } else if (
      setApart.has(child) ||
      /[\r\n]$/.test(child.value) ||
      (breaksLine(children[index - 1], /[\r\n]$/) && breaksLine(children[index + 1], /^[\r\n]/))
    ) {
      child.data = { ...child.data, hProperties: { className: ['language-math', 'math-display'] } };
    }
  }
}

function breaksLine(node: PhrasingContent | undefined, edge: RegExp): boolean {
  return !node || node.type === 'break' || (node.type === 'text' && edge.test(node.value));
}

function dropBackticks(node: InlineMath): void {
  const typed = node.value;
  setFormula(node, typed.slice(1, -1));
  node.data!.typed = typed;
}

function displayMath(value: string): Math {
  const properties = { className: ['language-math', 'math-display'] };
  const children = [{ type: 'text' as const, value }];
  return {
    type: 'math',
    meta: null,
    value,
    data: { hName: 'pre', hChildren: [{ type: 'element', tagName: 'code', properties, children }] },
  };
}

/** In a table `\|` is an escaped bar, as on GitHub, and not TeX's double bar. */
function unescapeBars(cell: Nodes): void {
  walk(cell, (node) => {
    if (node.type !== 'inlineMath' || !node.value.includes('\\|')) return;
    setFormula(
      node,
      node.value.replace(/\\([\\|])/g, (pair, second) => (second === '|' ? '|' : pair)),
    );
  });
}

export function isFormula(node: Nodes): node is Formula {
  return (
    node.type === 'math' ||
    node.type === 'inlineMath' ||
    (node.type === 'code' && node.lang === 'math')
  );
}

export function isDisplayed(node: Formula): boolean {
  return (
    node.type !== 'inlineMath' ||
    String(node.data?.hProperties?.['className']).includes('math-display')
  );
}

/** remark-math keeps a second copy of the TeX for rehype, which must change too. */
export function setFormula(node: Formula, value: string): void {
  node.value = value;
  if (node.type === 'math') node.data = displayMath(value).data;
  if (node.type === 'inlineMath')
    node.data = { ...node.data, hChildren: [{ type: 'text', value }] };
}
