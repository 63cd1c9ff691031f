import { isSign, type Token } from './token.ts';

const isMod = ({ kind, text }: Token) => kind === 'word' && /\bm[oó]d/i.test(text);

/** Takes a closing `mod 7` or `(mod 7)` out. Undefined if a `mod` is used in any other way. */
export function takeModulus(
  tokens: readonly Token[],
): { tokens: readonly Token[]; modulus?: bigint | undefined } | undefined {
  const rest = [...tokens];
  let modulus: bigint | undefined;
  for (let at = rest.findIndex(isMod); at >= 0; at = rest.findIndex(isMod)) {
    const { value, places } = rest[at + 1]?.decimal ?? {};
    if (!value || places || value.sign === 0) return undefined;
    const brackets = Number(isSign(rest[at - 1], '(') && isSign(rest[at + 2], ')'));
    rest.splice(at - brackets, 2 + 2 * brackets);
    const next = rest[at - brackets];
    const endsSide =
      !next || /relation|arrow|gap|column|row/.test(next.kind) || isSign(next, ',', '.');
    if (!endsSide || (modulus ??= value.numerator) !== value.numerator) return undefined;
  }
  return { tokens: rest, modulus };
}
