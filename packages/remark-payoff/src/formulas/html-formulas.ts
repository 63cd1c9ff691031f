import type { Range } from '@payoffwiki/messages';
import { Parser } from 'htmlparser2';
import type { Nodes } from 'mdast';

export interface HtmlFormula {
  tex: string;
  readonly displayMode: boolean;
  /** The opening tag, within its node's value. */
  readonly tag: Range;
}

const MATH_CLASSES = ['language-math', 'math-inline', 'math-display'];

/**
 * rehype-katex typesets the text of any element with a math class, in raw HTML too.
 * Gives those formulas by the node that opens them, since Markdown may split an element into several.
 */
export function htmlFormulas(leaves: readonly Nodes[]): Map<Nodes, HtmlFormula[]> {
  const formulas = new Map<Nodes, HtmlFormula[]>();
  if (!leaves.some((node) => node.type === 'html' && node.value.includes('math'))) return formulas;
  const open: string[] = [];
  let current: { formula: HtmlFormula; depth: number } | undefined;
  let reading: { node: Nodes; offset: number };
  const parser = new Parser({
    onopentag(name, attributes) {
      const classes = attributes['class']?.split(/\s+/) ?? [];
      if (!current && classes.some((each) => MATH_CLASSES.includes(each))) {
        const isFenced =
          name === 'code' && open.at(-1) === 'pre' && classes.includes('language-math');
        const [start, end] = [
          parser.startIndex - reading.offset,
          parser.endIndex + 1 - reading.offset,
        ];
        const tag = { start: Math.max(0, start), end };
        const formula = { tex: '', displayMode: isFenced || classes.includes('math-display'), tag };
        current = { formula, depth: open.length };
        if (!formulas.has(reading.node)) formulas.set(reading.node, []);
        formulas.get(reading.node)!.push(formula);
      }
      open.push(name);
    },
    ontext(text) {
      if (current) current.formula.tex += text;
    },
    onclosetag() {
      open.pop();
      if (open.length === current?.depth) current = undefined;
    },
  });
  let offset = 0;
  for (const node of leaves) {
    if (node.type === 'html') {
      reading = { node, offset };
      parser.write(node.value);
      offset += node.value.length;
    } else if (current && 'value' in node) current.formula.tex += node.value;
  }
  parser.end();
  return formulas;
}
