import katex, { type KatexOptions } from 'katex';

/** TeX macros as KaTeX takes them, such as `{ '\\E': '\\mathbb{E}' }`. */
export type Macros = Readonly<Record<string, string>>;

type ParseTex = (tex: string, options: KatexOptions) => unknown;

/** Parsing alone costs a tenth of typesetting. KaTeX exports it, but not in its types. */
export const parseTex: ParseTex = (katex as unknown as { __parse: ParseTex })['__parse'];

export const DEFINES_MACRO: RegExp =
  /\\(?:[egx]?def|(?:future)?let|(?:new|renew|provide)command)(?![a-z])/;

const SPANISH_OPERATORS = ['sen', 'senh', 'arcsen', 'tgh', 'arccotg'];
/** Without its `trust` option KaTeX prints these in red, and reports nothing. */
const UNTRUSTED = [
  'href',
  'url',
  'includegraphics',
  'htmlClass',
  'htmlData',
  'htmlId',
  'htmlStyle',
];

function refusing(name: string): () => never {
  return () => {
    throw new katex.ParseError(`Command not allowed: \\${name}`);
  };
}

const BUILT_IN: KatexOptions['macros'] = {
  ...Object.fromEntries(SPANISH_OPERATORS.map((name) => [`\\${name}`, `\\operatorname{${name}}`])),
  ...Object.fromEntries(UNTRUSTED.map((name) => [`\\${name}`, refusing(name)])),
  '\\label': String.raw`\@firstoftwo{}{#1}`,
  // A macro lasts for the page, and a later formula may still repeat its definition.
  '\\newcommand': String.raw`\providecommand{#1}{}\renewcommand{#1}`,
};

/** Fresh for each page, since a definition writes into `macros`. */
export function katexOptions(macros?: Macros): KatexOptions {
  return {
    // Chinese words and accented letters are welcome in a formula.
    strict: 'ignore',
    globalGroup: true,
    macros: { ...BUILT_IN, ...macros },
  };
}

/** Turns the formulas of one page into HTML. Give them in order, since one may define a macro. */
export function typesetter(macros?: Macros): (tex: string, displayMode: boolean) => string {
  const options = { ...katexOptions(macros), throwOnError: false };
  return (tex, displayMode) => katex.renderToString(tex, { ...options, displayMode });
}
