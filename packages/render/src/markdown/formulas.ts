// The views' algebra as TeX that KaTeX, MathJax, LaTeX and Pandoc all read.
import { isSequence, type Block, type Inline, type Mark, type Table } from '../document.ts';
import { inlineToTex } from '../tex.ts';

const COMMANDS: Readonly<Record<string, string>> = {
  '×': '\\times ',
  '·': '\\cdot ',
  '≤': '\\le ',
  '≥': '\\ge ',
  '≠': '\\ne ',
  '≈': '\\approx ',
  '∞': '\\infty ',
  '→': '\\to ',
  '⋯': '\\cdots ',
  '²': '^2',
  '³': '^3',
  δ: '\\delta ',
};

/** Each mark has a shape, since paper may have no colour. No table has both kinds of underline. */
const MARKS: Readonly<Record<Mark, (tex: string) => string>> = {
  highlight: (tex) => `\\underline{\\mathbf{${tex}}}`,
  underline: (tex) => `\\underline{${tex}}`,
  box: (tex) => `\\boxed{${tex}}`,
  struck: (tex) => `\\cancel{${tex}}`,
};

const SIGNS = /^[-−+=<>≤≥≠≈×·∞→⋯²³δ/\d.,;:()[\]%…\s]*[a-z]?$/;

/** A name that an author typed stays out of formulas where it can, since tools differ on TeX's escapes. */
export function isAlgebra(inline: Inline): boolean {
  if (typeof inline === 'string') return SIGNS.test(inline);
  if (isSequence(inline)) return inline.every(isAlgebra);
  if (inline.kind === 'label') return /^\$[^$]+\$$/.test(inline.text);
  if (inline.kind === 'move' || inline.kind === 'player') return false;
  return !('content' in inline) || isAlgebra(inline.content);
}

export function formulaTex(inline: Inline): string {
  if (typeof inline === 'string') return SIGNS.test(inline) ? signs(inline) : inlineToTex(inline);
  if (isSequence(inline)) return inline.map(formulaTex).join('');
  switch (inline.kind) {
    case 'fraction':
      return `\\frac{${formulaTex(inline.top)}}{${formulaTex(inline.bottom)}}`;
    case 'variable':
      return formulaTex(inline.name) + (inline.index === '' ? '' : `_{${inline.index}}`);
    case 'radical':
    case 'label':
      return inlineToTex(inline);
    case 'marked':
      return inline.marks.reduce((tex, mark) => MARKS[mark](tex), formulaTex(inline.content));
    default:
      return formulaTex(inline.content);
  }
}

function signs(text: string): string {
  return text.replace(/[-−\d.,%…\u00a0\u202f]+|./gu, (part) =>
    /^[-−\d.,%…\u00a0\u202f]/.test(part) ? inlineToTex(part) : (COMMANDS[part] ?? part),
  );
}

export function matrixTex({ body }: Table): string {
  const rows = body.map((row) => row.map(({ content }) => formulaTex(content)).join(' & '));
  return `\\begin{bmatrix} ${rows.join(' \\\\ ')} \\end{bmatrix}`;
}

/** Not `aligned`, whose `&` LibreOffice draws as a sign when it opens a Word file. */
export function equationsTex({ lines, align }: Extract<Block, { kind: 'equations' }>): string {
  const texOf = (parts: readonly Inline[]) => parts.map(formulaTex).filter(Boolean).join(' ');
  const isNamed = align.length > 1 && align[0] === 'left';
  if (!isNamed) return `\\begin{gathered} ${lines.map(texOf).join(' \\\\ ')} \\end{gathered}`;
  const rows = lines.map(([name, ...parts]) => `${inlineToTex(name!)}\\; & ${texOf(parts)}`);
  return `\\begin{array}{ll} ${rows.join(' \\\\[3pt] ')} \\end{array}`;
}
