// A wiki has no macros, and each of its formulas stands alone, so ours are written out.

interface Macro {
  readonly parameters: number;
  readonly body: readonly string[];
  /** The body is one of TeX's own commands, as `\let` saved it before it was redefined. */
  readonly isFinal?: boolean;
}

/** A comment, a command, a parameter or one character. */
const TOKEN = /%.*|\\[a-zA-Z]+|\\[^]|#[#1-9]|[^]/gu;
/** KaTeX's own limit, so a formula that the site can show stays within it. */
const MOST_EXPANSIONS = 1000;

/** Expands the formulas of one page. Give them in order, since one may define a macro. */
export function macroExpander(
  shared: Readonly<Record<string, string>> = {},
): (tex: string) => string {
  const macros = new Map(Object.entries(shared).map(([name, tex]) => [name, macroOf(tex)]));
  return (tex) => {
    const input = tokensOf(tex);
    const output: string[] = [];
    let expansions = 0;
    while (input.length > 0) {
      const token = input.shift()!;
      if (takeDefinition(token, input, macros)) continue;
      const macro = macros.get(token);
      if (!macro) output.push(token);
      else if (macro.isFinal) output.push(...macro.body);
      else if (expansions++ < MOST_EXPANSIONS) input.unshift(...expansionOf(macro, input));
      else return tex;
    }
    return textOf(output);
  };
}

function macroOf(tex: string): Macro {
  const body = tokensOf(tex);
  const numbers = body.filter((token) => /^#\d$/.test(token)).map((token) => Number(token[1]));
  return { parameters: Math.max(0, ...numbers), body };
}

function expansionOf({ parameters, body }: Macro, input: string[]): string[] {
  const values = Array.from({ length: parameters }, () => takeArgument(input));
  return body.flatMap((token) =>
    /^#\d$/.test(token) ? (values[Number(token[1]) - 1] ?? token) : token,
  );
}

/** If `command` starts a definition, takes the rest of it from `input` and stores the macro. */
function takeDefinition(command: string, input: string[], macros: Map<string, Macro>): boolean {
  const takeName = (): string => takeArgument(input).join('').trim();
  if (/^\\(?:new|renew|provide)command$/.test(command)) {
    const name = takeName();
    skipSpaces(input);
    const count = input[0] === '[' ? input.splice(0, input.indexOf(']') + 1).slice(1, -1) : [];
    const macro = { parameters: Number(count.join('')), body: takeArgument(input) };
    if (command !== '\\providecommand' || !macros.has(name)) macros.set(name, macro);
  } else if (command === '\\def' || command === '\\gdef') {
    // Parameters with delimiters, as in `\def\pair(#1,#2)`, are left for the export to report.
    const [, ...parameters] = input.slice(0, input.indexOf('{')).filter((token) => token.trim());
    if (!parameters.every((token) => /^#\d$/.test(token))) return false;
    const name = takeName();
    input.splice(0, input.indexOf('{'));
    macros.set(name, { parameters: parameters.length, body: takeArgument(input) });
  } else if (command === '\\let') {
    const [name, next] = [takeName(), takeName()];
    const meaning = next === '=' ? takeName() : next;
    macros.set(name, macros.get(meaning) ?? { parameters: 0, body: [meaning], isFinal: true });
  } else return command === '\\global';
  return true;
}

/** One token, or what stands between a pair of braces. */
function takeArgument(input: string[]): string[] {
  skipSpaces(input);
  if (input[0] !== '{') return input.splice(0, 1);
  let [length, depth] = [0, 0];
  do {
    const token = input[length++];
    if (token === '{') depth++;
    if (token === '}') depth--;
  } while (depth > 0 && length < input.length);
  return input.splice(0, length).slice(1, -1);
}

function skipSpaces(input: string[]): void {
  while (input[0]?.trim() === '') input.shift();
}

function tokensOf(tex: string): string[] {
  return (tex.match(TOKEN) ?? []).filter((token) => !token.startsWith('%'));
}

/** A letter that comes to stand after a command must not join its name. */
function textOf(tokens: readonly string[]): string {
  const joins = (token: string, next = ''): boolean =>
    /^\\[a-z]/i.test(token) && /^[a-z]/i.test(next);
  return tokens.map((token, at) => (joins(token, tokens[at + 1]) ? `${token} ` : token)).join('');
}
