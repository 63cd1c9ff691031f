import { labelFormulas } from '@payoffwiki/notation/internal';

export interface LabelPart {
  readonly text: string;
  readonly isTex: boolean;
}

export function labelParts(label: string): LabelPart[] {
  const parts: LabelPart[] = [];
  let from = 0;
  for (const { tex, start, end } of labelFormulas(label)) {
    parts.push({ text: label.slice(from, start), isTex: false }, { text: tex, isTex: true });
    from = end;
  }
  parts.push({ text: label.slice(from), isTex: false });
  return parts.filter(({ text }) => text !== '');
}

/** For places where nothing typesets TeX: `$s_1$` becomes s₁. */
export function plainLabel(label: string): string {
  if (!label.includes('$')) return label;
  return labelParts(label)
    .map(({ text, isTex }) => (isTex ? plainTex(text) : text))
    .join('');
}

function table(pairs: string): Map<string, string> {
  return new Map(
    pairs
      .trim()
      .split(/\s+/)
      .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
  );
}

const SYMBOLS = table(`
  alphaα betaβ gammaγ deltaδ epsilonϵ varepsilonε zetaζ etaη thetaθ iotaι kappaκ lambdaλ muμ nuν xiξ
  piπ rhoρ sigmaσ tauτ upsilonυ phiϕ varphiφ chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ
  SigmaΣ PhiΦ PsiΨ OmegaΩ ellℓ infty∞ emptyset∅ times× cdot· pm± le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈
  to→ rightarrow→ leftarrow← uparrow↑ downarrow↓ neg¬ lnot¬ land∧ lor∨ cup∪ cap∩ in∈ ast* star⋆
  prime′ circ∘ sqrt√ dots… ldots… mid| heartsuit♡ spadesuit♠ clubsuit♣ diamondsuit♢
  sum∑ prod∏ forall∀ exists∃ subset⊂ subseteq⊆ succ≻ prec≺ Rightarrow⇒ top⊤ partial∂ cdots⋯`);
const ACCENTS = table('bar\u0304 overline\u0304 hat\u0302 tilde\u0303 dot\u0307 vec\u20d7');
const LOWERED = table('0₀ 1₁ 2₂ 3₃ 4₄ 5₅ 6₆ 7₇ 8₈ 9₉ +₊ -₋ =₌ aₐ eₑ iᵢ jⱼ kₖ mₘ nₙ tₜ xₓ');
const RAISED = table('0⁰ 1¹ 2² 3³ 4⁴ 5⁵ 6⁶ 7⁷ 8⁸ 9⁹ +⁺ -⁻ iⁱ nⁿ ** ′′');
const STYLE = /^(?:text[a-z]*|math[a-z]+|operatorname|boldsymbol|left|right|displaystyle)$/;

export function lowered(text: string): string {
  return scripted(text, LOWERED, '_');
}

function scripted(text: string, forms: Map<string, string>, sign: string): string {
  const characters = Array.from(text, (character) => forms.get(character));
  if (characters.every(Boolean)) return characters.join('');
  return text.length > 1 ? `${sign}(${text})` : sign + text;
}

/** A part may hold one level of braces, as `x^{2}` has. */
const PART = String.raw`(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\d))`;
const FRACTION = new RegExp(String.raw`\\[dt]?frac ?${PART}${PART}`, 'g');
/** On one line, 1/2C could be half of C. */
const PRODUCT = /[\p{L}\d}]\{?\p{L}/u;

function plainTex(tex: string): string {
  return tex
    .replace(/\\([a-zA-Z]+)( ?)/g, (all, name: string, space: string, at: number) => {
      const symbol = SYMBOLS.get(name);
      if (!symbol) return STYLE.test(name) ? '' : all;
      // A space that only ends the command goes with it, but `2 \times n` keeps both of its own.
      return tex[at - 1] === ' ' || /^[-+=<>]/.test(tex.slice(at + all.length))
        ? symbol + space
        : symbol;
    })
    .replace(FRACTION, (_, ...parts: (string | undefined)[]) =>
      [parts[0] ?? parts[1]!, parts[2] ?? parts[3]!]
        .map((part, isBelow) =>
          /[-−+ ]/.test(part) || (isBelow && PRODUCT.test(part)) ? `(${part})` : part,
        )
        .join('/'),
    )
    .replace(
      /\\([a-z]+)(?:\{([^{}]*)\}| (\S))/g,
      (all, name: string, group?: string, one?: string) =>
        ACCENTS.has(name) ? `${group ?? one}${ACCENTS.get(name)}` : all,
    )
    .replace(
      /(?<!\\)([_^])(?:\{+([^{}]*)\}|([^{\\]))/gu,
      (_, sign: string, group?: string, one?: string) =>
        scripted(group ?? one!, sign === '_' ? LOWERED : RAISED, sign),
    )
    .replace(/\\[,;:! ]|~/g, ' ')
    .replace(/\\(.)|[{}]/g, '$1')
    .replaceAll("'", '′');
}
