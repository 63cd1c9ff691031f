const SMALL =
  'alpha α beta β gamma γ delta δ epsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ chi χ psi ψ omega ω';
const CAPITAL = 'Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω';
const VARIANTS = 'varepsilon ε vartheta θ varrho ρ varphi φ ϵ ε ϑ θ ϱ ρ ϕ φ µ μ';

/** The Greek letter that each name stands for. A letter's usual name is its first. */
export const GREEK: ReadonlyMap<string, string> = new Map(
  [...`${SMALL} ${CAPITAL} ${VARIANTS}`.matchAll(/(\S+) (\S+)/g)].map(([, name, letter]) => [
    name!,
    letter!,
  ]),
);

const NAME =
  /^(\\?)([\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}µ]+)(?:_?(\d+)|([₀-₉]+)|_(\p{L})|_\{([\p{L}\d]+)\})?$/u;

/** One spelling for each letter: `delta` and `\delta` are `δ`, and `p1`, `p₁` and `p_{1}` are `p_1`. */
export function letterName(text: string): string | undefined {
  const [, backslash, word, ...subscripts] = NAME.exec(text) ?? [];
  if (word === undefined || (backslash && !GREEK.has(word))) return undefined;
  const subscript = subscripts.join('').normalize('NFKC');
  return (GREEK.get(word) ?? word) + (subscript && `_${subscript}`);
}

export function letterTex(name: string): string {
  const [word = '', subscript] = name.split('_');
  const greek = [...GREEK].find(([, letter]) => letter === word)?.[0];
  const base = greek ? `\\${greek}` : word.length > 1 ? `\\mathit{${word}}` : word;
  return subscript ? `${base}_{${subscript}}` : base;
}
