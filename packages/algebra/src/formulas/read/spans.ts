import { allTokens, type Span, type Token } from './token.ts';

const OPENER =
  /(?:\\(?:[dtc]?frac|[dt]?binom|sqrt\[?|m(?:ax|in)|boxed|mathbf|bar|hat|tilde|\$|(?:left|[bB]igg?l?)\s*(?:[([|]|\\l[a-z]+)|begin\{\w*matrix\})|\{)\s*$/;
const CLOSER =
  /^\s*(?:\\(?:right|[bB]igg?r?)\s*(?:[)\]|]|\\r[a-z]+)|\\end\{\w*matrix\}|\^\{?(?:\*|\\ast)\}?|')/;
const REACH = 40;

/** KaTeX gives places to characters only, so this takes in the commands and braces around them. */
export function spanOf(tokens: readonly Token[], tex: string): Span | undefined {
  const spans = allTokens(tokens).flatMap(({ span }) => span ?? []);
  if (spans.length === 0) return undefined;
  let start = Math.min(...spans.map((span) => span.start));
  let end = Math.max(...spans.map((span) => span.end));
  for (let opener; (opener = OPENER.exec(tex.slice(Math.max(0, start - REACH), start)));)
    start -= opener[0].length;
  const count = (pattern: RegExp) => tex.slice(start, end).match(pattern)?.length ?? 0;
  const unclosed = () => count(/(?<!\\)\{/g) - count(/(?<!\\)\}/g);
  for (;;) {
    const rest = tex.slice(end, end + REACH);
    const closer = CLOSER.exec(rest) ?? (unclosed() > 0 ? /^\s*\}/.exec(rest) : null);
    if (!closer) break;
    end += closer[0].length;
  }
  while (tex[start] === '{' && unclosed() > 0) start++;
  return { start, end: start + tex.slice(start, end).trimEnd().length };
}
