import katex, { type KatexOptions } from 'katex';

/** TeX macros as KaTeX takes them, such as `{ '\\E': '\\mathbb{E}' }`. */
export type Macros = Readonly<Record<string, string>>;

const SPANISH_OPERATORS = ['sen', 'senh', 'arcsen', 'tgh', 'arccotg'];

/** Fresh for each page, since a definition writes into `macros`. */
export function katexOptions(macros: Macros = {}): KatexOptions {
  return {
    // Chinese words and accented letters are welcome in a formula.
    strict: 'ignore',
    macros: {
      ...Object.fromEntries(
        SPANISH_OPERATORS.map((name) => [`\\${name}`, `\\operatorname{${name}}`]),
      ),
      ...macros,
    },
  };
}

/** Turns the formulas of one page into HTML. Give them in order, since one may define a macro. */
export function typesetter(macros?: Macros): (tex: string, displayMode: boolean) => string {
  const options = { ...katexOptions(macros), throwOnError: false };
  return (tex, displayMode) => katex.renderToString(tex, { ...options, displayMode });
}
