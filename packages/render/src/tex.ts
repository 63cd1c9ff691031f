import { isSequence, type Inline } from './document.ts';
import { labelParts } from './words/label-math.ts';

const ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
};

/** For math mode. Words and labels stay text, whatever they hold. */
export function inlineToTex(inline: Inline): string {
  if (typeof inline === 'string')
    return /^[-−+\d.,;()%…\s]*$/.test(inline) ? signs(inline) : text(inline);
  if (isSequence(inline)) return inline.map(inlineToTex).join('');
  switch (inline.kind) {
    case 'fraction':
      return `\\frac{${inlineToTex(inline.top)}}{${inlineToTex(inline.bottom)}}`;
    case 'radical':
      return `\\sqrt{${inline.radicand}}`;
    case 'variable':
      return `${inline.name}_{${inline.index}}`;
    case 'label':
      return labelParts(inline.text)
        .map((part) => (part.isTex ? `{${withTexSigns(part.text)}}` : text(part.text)))
        .join('');
    default:
      return inlineToTex(inline.content);
  }
}

/** KaTeX reads these characters, and MediaWiki and LaTeX do not. */
function withTexSigns(tex: string): string {
  return tex.replaceAll('−', '-').replaceAll('·', '\\cdot ');
}

/** A bare comma is punctuation to TeX, which would set a space inside 2,86. */
function signs(source: string): string {
  return source
    .replace(/,(?=\d)/g, '{,}')
    .replaceAll('−', '-')
    .replaceAll('…', '{\\ldots}')
    .replaceAll('%', '\\%')
    .replace(/[\u00a0\u202f]/g, '\\,');
}

function text(source: string): string {
  return `\\text{${source.replace(/[\\^~{}$&#%_]/g, (sign) => ESCAPES[sign] ?? `\\${sign}`)}}`;
}
