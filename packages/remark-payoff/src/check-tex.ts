import katex, { type KatexOptions } from 'katex';
import { tooDeep } from './limits.ts';
import { katexOptions, type Macros } from './tex.ts';

export interface TexFault {
  readonly rule: 'bad-math' | 'too-large';
  readonly message: string;
  /** Within the formula. */
  readonly offset: number;
}

/** Parsing alone costs a tenth of typesetting. KaTeX exports it, but not in its types. */
const { __parse: parseTex } = katex as unknown as {
  __parse: (tex: string, options: KatexOptions) => unknown;
};

/** Formulas recur across a wiki, and in every translation of a page. */
const sound = new Set<string>();
const MOST_REMEMBERED = 50_000;
/** KaTeX's tree takes hundreds of bytes a character. */
const LONGEST_FORMULA = 100_000;
const DEFINES_MACRO = /\\(?:[gx]def|global)/;
const JUDGED_WHEN_TYPESET = /\\(?:begin|html|middle)/;

const BARE_PERCENT = String.raw`In a formula, % starts a comment and hides the rest of its line. Write \% for a percentage.`;

/** Checks the formulas of one page, in order, since one may define a macro for the next. */
export function texChecker(
  macros?: Macros,
): (tex: string, displayMode: boolean) => TexFault | undefined {
  const options = katexOptions(macros);
  let hasOwnMacros = macros !== undefined;
  return (tex, displayMode) => {
    if (tex.length > LONGEST_FORMULA) {
      const message = 'This formula is past the limit of 100,000 characters. Split it.';
      return { rule: 'too-large', message, offset: 0 };
    }
    hasOwnMacros ||= DEFINES_MACRO.test(tex);
    const key = `${Number(displayMode)}${tex}`;
    if (!hasOwnMacros && sound.has(key)) return undefined;
    const percent = /(?<=\d)%|(?<=\d )%\s*$/.exec(tex);
    if (percent) return { rule: 'bad-math', message: BARE_PERCENT, offset: percent.index };
    try {
      const typeset = JUDGED_WHEN_TYPESET.test(tex) ? katex.renderToString : parseTex;
      typeset(tex, { ...options, displayMode });
    } catch (error) {
      return explain(error, tex);
    }
    if (sound.size >= MOST_REMEMBERED) sound.clear();
    if (!hasOwnMacros) sound.add(key);
    return undefined;
  };
}

const FIXES: readonly (readonly [RegExp, string])[] = [
  [/\\payoff/, String.raw`Write a claim in a formula as \payoff{value = 20/7}.`],
  [/Undefined control/, 'Check its spelling, or write a word as \\text{…} or \\operatorname{…}.'],
  [/only in display mode/, 'Put the formula between $$ and $$, on lines of its own.'],
  [/Double (?:super|sub)script/, 'Group the scripts with braces, as in x^{a^b}.'],
  [/got '[#&]'/, 'Put a backslash before the sign.'],
  [/function '\$'/, String.raw`Close each formula, and write a dollar sign as \$.`],
  [/right/, String.raw`Give each \left its \right.`],
  [
    /[{}]|end of input/i,
    String.raw`Check that the braces pair up, and write a percent sign as \%.`,
  ],
];

function explain(error: unknown, tex: string): TexFault {
  // Anything else is KaTeX running out of stack.
  if (!(error instanceof katex.ParseError)) {
    return { rule: 'too-large', message: tooDeep("This formula's parts", 1).message, offset: 0 };
  }
  const cause = error.rawMessage;
  const fix = FIXES.find(([pattern]) => pattern.test(cause))?.[1] ?? 'Correct the TeX.';
  const shown = tex.length > 80 ? `${tex.slice(0, 80)}…` : tex;
  return {
    rule: 'bad-math',
    message: `The formula "${shown.replace(/\s+/g, ' ')}" cannot be typeset. ${cause}. ${fix}`,
    offset: error.position || 0,
  };
}
