import type { ClaimText } from '../examination.ts';

const PREFIX = /^\s*payoff(?:\s+([^\s:：()=]+))?\s*[:：]\s*(?=\S)/i;

/** Reads the inline code `payoff: value` or `payoff red-blue: value`. */
export function splitClaim(code: string): ClaimText | undefined {
  const prefix = PREFIX.exec(code);
  if (!prefix) return undefined;
  const start = prefix[0].length;
  const text = code.slice(start).trimEnd();
  return {
    text,
    id: prefix[1],
    start,
    end: start + text.length,
    inNode: { start: 0, end: code.length },
  };
}

/** Even one that is not closed. */
export function holdsClaim(tex: string): boolean {
  return /\\payoff(?![a-z])/i.test(tex);
}

/** An unclosed `\payoff{` is left for the TeX check to report. */
export function formulaClaims(tex: string): ClaimText[] {
  const claims: ClaimText[] = [];
  if (!tex.includes('\\payoff')) return claims;
  const opening = /\\payoff\s*\{\s*(?:([^\s:：(){}="]+)\s*[:：]\s*)?/g;
  for (let match = opening.exec(tex); match; match = opening.exec(tex)) {
    const start = opening.lastIndex;
    const close = closingBrace(tex, start);
    if (close < 0) break;
    const text = tex.slice(start, close).trimEnd();
    const end = start + text.length;
    claims.push({ text, id: match[1], start, end, inNode: { start: match.index, end: close + 1 } });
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

/** Inside a formula, authors type `\approx` and `\%`. Padding keeps each offset as it was. */
export function withoutTexSigns(claim: string): string {
  return claim.replace(/\\(%|(?:approx|sim|neq?|mid)(?![a-z]))/g, (command, name: string) =>
    TEX_SIGNS[name]!.padEnd(command.length),
  );
}

export function withFormulaClaims(
  tex: string,
  replace: (index: number, length: number) => string,
): string {
  let [result, from] = ['', 0];
  for (const [index, { inNode }] of formulaClaims(tex).entries()) {
    result += `${tex.slice(from, inNode.start)}{${replace(index, inNode.end - inNode.start)}}`;
    from = inNode.end;
  }
  return result + tex.slice(from);
}

/** Each claim gives way to a stand-in of the same length, so that offsets stay as they are. */
export function withStandIns(tex: string): string {
  return withFormulaClaims(tex, (_, length) => '?'.padEnd(length - '{}'.length));
}
