import { nearest } from '@payoffwiki/messages';
import type { ClaimText } from './examination.ts';

const PREFIX = /^\s*payoff(?:\s+([^\s:：()=]+))?\s*[:：]\s*(?=\S)/i;

/** Reads the inline code `payoff: value` or `payoff red-blue: value`. */
export function splitClaim(code: string): ClaimText | undefined {
  const prefix = PREFIX.exec(code);
  if (!prefix) return undefined;
  const start = prefix[0].length;
  const text = code.slice(start).trimEnd();
  return { text, id: prefix[1], start, end: start + text.length };
}

export interface FormulaClaim extends ClaimText {
  /** The span of the whole `\payoff{…}`. */
  readonly outer: readonly [number, number];
}

/** An unclosed `\payoff{` is left for the TeX check to report. */
export function formulaClaims(tex: string): FormulaClaim[] {
  const claims: FormulaClaim[] = [];
  if (!tex.includes('\\payoff')) return claims;
  const opening = /\\payoff\s*\{\s*(?:([^\s:：(){}="]+)\s*[:：]\s*)?/g;
  for (let match = opening.exec(tex); match; match = opening.exec(tex)) {
    const start = opening.lastIndex;
    const close = closingBrace(tex, start);
    if (close < 0) break;
    const text = tex.slice(start, close).trimEnd();
    const end = start + text.length;
    claims.push({ text, id: match[1], start, end, outer: [match.index, close + 1] });
    opening.lastIndex = close;
  }
  return claims;
}

function closingBrace(tex: string, from: number): number {
  for (let at = from, depth = 0; at < tex.length; at++) {
    if (tex[at] === '\\') at++;
    else if (tex[at] === '{') depth++;
    else if (tex[at] === '}' && depth-- === 0) return at;
  }
  return -1;
}

const TEX_SIGNS: Readonly<Record<string, string>> = {
  approx: '≈',
  sim: '≈',
  ne: '≠',
  neq: '≠',
  mid: '|',
  '%': '%',
};

/** Inside a formula, habit types `\approx` and `\%`. Padding keeps each column in its place. */
export function withoutTexSigns(claim: string): string {
  return claim.replace(/\\(%|(?:approx|sim|neq?|mid)(?![a-z]))/g, (command, name: string) =>
    TEX_SIGNS[name]!.padEnd(command.length),
  );
}

export function withFormulaClaims(tex: string, replace: (index: number) => string): string {
  let [result, from] = ['', 0];
  for (const [index, { outer }] of formulaClaims(tex).entries()) {
    result += `${tex.slice(from, outer[0])}{${replace(index)}}`;
    from = outer[1];
  }
  return result + tex.slice(from);
}

export function resemblesPayoff(word: string): boolean {
  return /^p.{3,7}$/i.test(word) && nearest(word.toLowerCase(), ['payoff']) !== undefined;
}

const STATEMENT = /^[-−]?[a-z-]+(?:\([^)]*\))?\s*(?:[=≈≠~]|!=)/;

/** For code that was meant as a claim and would otherwise go unchecked: how to write it. */
export function intendedClaim(code: string): string | undefined {
  const [, word = '', id = '', colon, rest = ''] =
    /^(p[\w-]{3,7})(?:(\s[^\s:：]+)?\s?([:：])\s*|[\s;]+)(\S.*)$/is.exec(code) ?? [];
  if (!resemblesPayoff(word)) return undefined;
  const isClaim = STATEMENT.test(rest) || (colon !== undefined && rest === 'value');
  return isClaim ? `payoff${id}: ${rest}` : undefined;
}
