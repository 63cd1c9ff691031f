import type { Nodes } from 'mdast';
import type { NodeIssue } from '../examination.ts';

/** Ends at the next opening too, so that no text is searched twice. */
const INSIDE = String.raw`((?:(?!\\[([]|\n\s*?\n)[^]){1,5000}?)`;
const TEX = new RegExp(String.raw`\\\\|\\\(${INSIDE}\\\)|\\\[${INSIDE}\\\]`, 'g');
/** The same brackets are Markdown's escapes, as in the citation `\[1\]`. */
const MATHEMATICAL = /\\[a-z]|(?<!\\)[_^=+<]/i;
const VARIABLE_OR_FRACTION = /^\s*(?:\p{L}'?|\p{L}\(.*\)|[-\d.]+\/\d+)\s*$/u;

const INLINE = { written: '\\(…\\)', wanted: '$…$', signs: '$' };
const DISPLAY = { written: '\\[…\\]', wanted: '$$…$$', signs: '$$' };

/** A formula in LaTeX's brackets, which Markdown would publish as garbled text. */
export function strayTex(text: string, nodeAt: (offset: number) => Nodes): NodeIssue[] {
  return [...text.matchAll(TEX)].flatMap(({ 0: whole, 1: inline, 2: display, index: start }) => {
    const isFormula =
      MATHEMATICAL.test(inline ?? display ?? '') || VARIABLE_OR_FRACTION.test(inline ?? '');
    const node = isFormula && nodeAt(start);
    if (!node || (node.type !== 'text' && node.type !== 'paragraph')) return [];
    const { signs, ...values } = inline ? INLINE : DISPLAY;
    const end = start + whole.length;
    const fix = [start, end - 2].map((at) => ({ start: at, end: at + 2, text: signs }));
    return {
      rule: 'bad-math',
      message: { key: 'formula.brackets', values },
      start,
      end,
      fix,
      node,
    };
  });
}
