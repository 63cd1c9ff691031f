const TOKEN =
  /\\(?:[a-zA-Z]+\*?|[^])|(?<=[_^]|\\[dt]?frac\d?)\d|\d+(?:(?:\.|\{,\}|\\,(?=\d{3}))\d+){0,20}|\S/gu;

/** These change only the look. */
const LAYOUT = new Set(
  String.raw`\, \; \: \! \> ~ & \quad \qquad \enspace \thinspace \space \left \right \middle \big
  \Big \bigg \Bigg \bigl \bigr \Bigl \Bigr \biggl \biggr \displaystyle \textstyle \limits \nolimits
  \nonumber \notag \rm`
    .split(/\s+/)
    .concat('\\ ', '\\\n', '\u200b'),
);

/** Each line is one symbol's spellings. */
const SYNONYMS = new Map(
  String.raw`\frac \dfrac \tfrac; \le \leq \leqslant ≤; \ge \geq \geqslant ≥; \ne \neq ≠; \approx ≈
  \to \rightarrow →; \gets \leftarrow ←; \times ×; \cdot ·; - − –; \dots \ldots \cdots …; ' ’ ′
  | \mid \vert \lvert \rvert; \| \Vert \lVert \rVert; \{ \lbrace; \} \rbrace; < \lt; > \gt; * \ast
  \in ∈; \infty ∞; , ， 、; : ： \colon; ( （; ) ）; = ＝; % \%; \sin \sen; \sinh \senh
  \arcsin \arcsen; \tan \tg; \land \wedge; \lor \vee; \lnot \neg; \mathbf \bf`
    .split(/;\s|\n\s*/)
    .flatMap((line) => line.split(' ').map((form, _, [first]) => [form, first!] as const)),
);

const TEXT = /^\\(?:text(?:rm|it|bf|sf|tt|normal)?|mbox|hbox)$/;
const UPRIGHT = /^\\(?:operatorname\*?|mathrm|mathit)$/;
const OPERATORS = /^(?:max|min|arg|sin|sen|cos|tan|log|ln|exp|lim|sup|inf|det)$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** Stands for words, which a translator may change. */
const WORDS = '\\text';

/** A formula's symbols, without what leaves its meaning alone: spacing, spare braces and words. */
function structureOf(tex: string): string[] {
  const tokens = tex.match(TOKEN) ?? [];
  const closers = matchBraces(tokens);
  const symbols: string[] = [];
  const open: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const close = tokens[at + 1] === '{' ? closers.get(at + 1) : undefined;
    const standIn = close === undefined ? undefined : readCommand(token, tokens, at + 2, close);
    if (standIn) {
      for (const symbol of standIn) addSymbol(symbols, symbol);
      at = close!;
    } else if (token === '{') open.push(symbols.push(token) - 1);
    else if (token === '}' && open.length > 0) closeGroup(symbols, open.pop()!);
    else if (!LAYOUT.has(token)) addSymbol(symbols, UNSPACED.test(token) ? WORDS : token);
  }
  while (/^(?:[.,;。；]|\\\\)$/.test(symbols.at(-1) ?? '')) symbols.pop();
  return symbols;
}

function matchBraces(tokens: readonly string[]): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token === '{') open.push(at);
    else if (token === '}' && open.length > 0) closers.set(open.pop()!, at);
  }
  return closers;
}

/** What stands for a command whose argument is not mathematics. */
function readCommand(
  command: string,
  tokens: string[],
  start: number,
  end: number,
): string[] | undefined {
  if (command === '\\payoff') return [command];
  if (/^\\(?:label|[hv]space\*?|phantom)$/.test(command)) return [];
  const isEnvironment = command === '\\begin' || command === '\\end';
  if (!isEnvironment && !TEXT.test(command) && !UPRIGHT.test(command)) return undefined;
  const inside = tokens.slice(start, end);
  const name = inside.join('');
  if (isEnvironment) return /^(?:align|equation|gather|split)/.test(name) ? [] : [command + name];
  const plain = name.normalize('NFD').replace(/\u0301/g, '');
  if (OPERATORS.test(plain)) return [`\\${plain}`];
  if (!TEXT.test(command) && inside.length < 3) return UNSPACED.test(name) ? [WORDS] : inside;
  return [WORDS, ...inside.filter((token) => /^\d/.test(token))];
}

function addSymbol(symbols: string[], token: string): void {
  if (/^\d/.test(token)) symbols.push(...numberSymbols(token));
  else if (token !== WORDS || symbols.at(-1) !== WORDS) symbols.push(SYNONYMS.get(token) ?? token);
}

/** A bare `0,5` is a decimal or a list, so `0.5` and `0{,}5` are spelt as that list. */
function numberSymbols(number: string): string[] {
  const [whole = '', ...rest] = number.split(/\D+/);
  if (rest.length === 0) return [whole];
  const isGrouped =
    !whole.startsWith('0') && whole.length <= 3 && rest.every(({ length }) => length === 3);
  return isGrouped ? [whole + rest.join('')] : [whole, ...rest.flatMap((part) => [',', part])];
}

/** Drops the braces around one symbol. */
function closeGroup(symbols: string[], start: number): void {
  if (symbols.length - start <= 2) symbols.splice(start, 1);
  else symbols.push('}');
}

const SCRIPT = String.raw`(\{ [^{}]{0,200} \}|[^\s{]+)`;
const UPPER_FIRST = new RegExp(String.raw`\^ ${SCRIPT} _ ${SCRIPT}`, 'g');
const NUMBER = String.raw`(\d+|\{ \d+ \})`;
const SIMPLE_FRACTION = new RegExp(String.raw`\\frac ${NUMBER} ${NUMBER}`, 'g');

/** Equal for two formulas that say the same. */
export function formulaKey(tex: string): string {
  return (
    structureOf(tex)
      .join(' ')
      .replace(/(?<!, )\b([1-9]\d{0,2}) , (\d{3})\b(?! ,)/g, '$1$2')
      .replace(/(?<!, )\b0 , (\d{0,20}[1-9])0+\b/g, '0 , $1')
      .replace(/(?<=\d) x (?=\d)/g, ' \\times ')
      // Between two numbers a product needs its sign. Elsewhere it may be left out.
      .replace(/ \\cdot(?= (?:\\?\p{L}|\())(?<=[\p{L}\d)}] \\cdot)/gu, '')
      .replace(UPPER_FIRST, '_ $2 ^ $1')
      .replace(SIMPLE_FRACTION, '$1 / $2')
      .replace(/(?<![_^] )\\text(?: |$)/g, '')
      .trim()
  );
}

/** A formula as it would be typed without TeX, so that its numbers can be read. */
export function plainFormula(tex: string): string {
  return tex
    .replace(/\\[dt]?frac\s*(?:\{\s*(-?[\d.]+)\s*\}|(\d))\s*(?:\{\s*(\d+)\s*\}|(\d))/g, '$1$2/$3$4')
    .replace(/\{([,.])\}/g, '$1')
    .replace(/\\[,;!]|\\(?=%)/g, '')
    .replace(/\\[a-zA-Z]+|[{}]/g, ' ');
}
