const SYMBOLS: Readonly<Record<string, string>> = {
  '\\': 'textbackslash',
  '~': 'textasciitilde',
  '^': 'textasciicircum',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
};
const CHARACTERS = new Map(Object.entries(SYMBOLS).map(([character, name]) => [name, character]));

const ACCENTS: Readonly<Record<string, string>> = {
  "'": '\u0301',
  '`': '\u0300',
  '^': '\u0302',
  '"': '\u0308',
  '~': '\u0303',
};

/** Text that TeX prints as it stands, and never obeys. */
export function escapeLatex(text: string): string {
  // A bracket or star at the start of a row would be an argument of the `\\` before it.
  return text.replace(/[\\~^<>|]|[#$%&_{}]|^[[*]/g, (character) => {
    if (SYMBOLS[character]) return `\\${SYMBOLS[character]}{}`;
    return '[*'.includes(character) ? `{${character}}` : `\\${character}`;
  });
}

const PIECE =
  /\$([^$]*)\$|\\([#$%&_{} ])|\\(['`^"~])\{?(\\i\b|[a-z])\}?|\\([a-z]+)\s*|\\[,;!]|[{}~]/gi;
const STYLE =
  /^(?:text(?:bf|it|rm|sc|sf|tt)?|math(?:bf|it|rm)|emph|mbox|bf|it|em|bfseries|itshape|underline|uline|textnormal|makecell|shortstack|thead|fbox)$/;

/** Commands that change only spacing, size or colour, with the arguments that they take. */
export const LAYOUT: RegExp =
  /\\(?:[hv]space\*?|[hv]?phantom|(?:text|cell|row)?color|colorbox|raisebox|scalebox|label|rule(?:\[[^[\]]*\])?\{[^{}]*\})(?:\[\w*\])?\s?\{[^{}]*\}|\\(?:q?quad|strut|hfill|centering|raggedright|noindent|displaystyle|tiny|(?:script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge|(?:small|med|big)skip)(?![a-zA-Z])/g;

/** The plain text of a label. A formula such as `$s_1$` stays one, but `$A$` is just A. */
export function unescapeLatex(tex: string): string {
  const text = tex.replace(LAYOUT, ' ').trim();
  const command = /\\([a-z]{2,})/gi;
  const unknown = [...text.matchAll(command)].some(
    ([, name]) => !STYLE.test(name!) && !CHARACTERS.has(name!),
  );
  if (unknown && !text.includes('$')) return `$${text}$`;
  return text.replace(
    PIECE,
    (piece, math?: string, escaped?: string, accent?: string, letter?: string, name?: string) => {
      if (math !== undefined) return simpleMath(math) ?? piece;
      if (accent) return letter!.at(-1) + ACCENTS[accent]!;
      if (name) return CHARACTERS.get(name) ?? (STYLE.test(name) ? '' : piece);
      return escaped ?? (piece === '{' || piece === '}' ? '' : ' ');
    },
  );
}

const FONT =
  /^\\(?:(?:text|math)[a-z]*|boldsymbol|bm|mbox|operatorname)\{((?:[^{}]|\{[^{}]*\})*)\}$/;

/** A command around a word, such as the author's own `\player{Ana}`, that is left in a plain label. */
export function macroOnWord(label: string): string | undefined {
  const known = /^\\(?:text|math|over|under|wide|operatorname|boldsymbol|bm$|mbox|[td]?frac|sqrt)/;
  return label.match(/\\[a-z]{2,}(?=\{\p{L}{3})/giu)?.find((command) => !known.test(command));
}

function simpleMath(math: string): string | undefined {
  if (/^\s*\\(?:backslash|setminus)\s*$/.test(math)) return '\\';
  let text = math.trim();
  for (let inner = FONT.exec(text); inner; inner = FONT.exec(text)) text = inner[1]!.trim();
  // An underlined letter is a symbol of its own, but an underlined word is only emphasis.
  text = text.replace(
    /^\\underline\{(?:\\(?:text|math)[a-z]*\{([^{}]{2,})\}|([^{}]{2,}))\}$/,
    '$1$2',
  );
  return /^[-\p{L}\p{N} .']*$/u.test(text) ? text : undefined;
}
