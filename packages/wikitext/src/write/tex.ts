// MediaWiki knows less TeX than KaTeX does, and shows a red error for the rest.
import type { Account } from '../account.ts';
import { mathTag } from './escape.ts';
import { MEDIAWIKI_COMMANDS } from './mediawiki-commands.ts';

const pairs = (list: string): Map<string, string> =>
  new Map(list.split(/;\s+/).map((pair) => [pair.split(' ', 1)[0]!, pair.replace(/^\S+ ?/, '')]));

/** Commands and signs, each with what says the same in MediaWiki. */
const SPELLINGS = pairs(String.raw`\lvert |; \rvert |; \lVert \|; \rVert \|; \lt <; \gt >; \: \,;
  \> \,; \coloneqq :=; \coloneq :=; \eqqcolon =:; \argmax \operatorname*{arg\,max};
  \argmin \operatorname*{arg\,min}; \impliedby \Longleftarrow; \bm \boldsymbol; \mathscr \mathcal;
  \boxed \underline; \enspace \ ; \thinspace \,; \medspace \,; \thickspace \ ; \space \ ; \middle;
  \nonumber; \notag; \textnormal \text; \mathnormal \mathit; \lbrack [; \rbrack ]; \lparen (; \rparen );
  \senh \operatorname{senh}; \arcsen \operatorname{arcsen}; \tgh \operatorname{tgh};
  \arccotg \operatorname{arccotg};
  ≥ \geq; ≤ \leq; ≠ \neq; ≈ \approx; × \times; · \cdot; ⋅ \cdot; − -; – -; ± \pm; ÷ \div; ∞ \infty;
  → \to; ← \gets; ⇒ \Rightarrow; ⇔ \Leftrightarrow; ∈ \in; ∉ \notin; ⊂ \subset; ⊆ \subseteq; ∪ \cup;
  ∩ \cap; ∑ \sum; ∏ \prod; ∀ \forall; ∃ \exists; ≻ \succ; ≺ \prec; … \ldots; ′ '; ’ '; ° ^\circ;
  α \alpha; β \beta; γ \gamma; δ \delta; ε \varepsilon; θ \theta; λ \lambda; μ \mu; π \pi; ρ \rho;
  σ \sigma; τ \tau; φ \varphi; ω \omega; Δ \Delta; Σ \Sigma; Ω \Omega`);

const ENVIRONMENTS = new Set(
  'matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix array cases aligned alignedat'.split(
    ' ',
  ),
);
const RENAMED =
  pairs(`gathered matrix; gather matrix; align aligned; split aligned; equation aligned;
  alignat alignedat; dcases cases; darray array`);

/** Text, an environment's edge, a command, or a sign that is not ASCII. */
const PIECE =
  /\\(?:text(?:rm|bf|it|sf|tt|normal)?|mbox)\s*\{([^{}]*)\}|\\(begin|end)\s*\{([a-zA-Z]+)\*?\}|\\[a-zA-Z]+|\\[^]|\P{ASCII}/gu;

/** A `<math>` tag, rewritten as far as MediaWiki needs. What it would still refuse is noted. */
export function writeFormula(
  tex: string,
  isDisplayed: boolean,
  line: number,
  account: Account,
): string {
  const { text, unknown } = forMediaWiki(tex);
  if (unknown.length > 0) {
    account.note(
      'undecided',
      { line },
      { key: 'wikitext.unknownTex', values: { pieces: { join: 'and', items: unknown } } },
    );
  }
  return mathTag(text, isDisplayed);
}

export function forMediaWiki(tex: string): { text: string; unknown: string[] } {
  const unknown = new Set<string>();
  const text = tex
    .replace(/(?<!\\)%.*/g, '')
    .replace(/\\label\s*\{[^{}]*\}/g, '')
    .replace(/\\[hm]space\*?\s*\{[^{}]*\}/g, '\\quad ')
    .replace(/\\tag(\*?)\s*\{([^{}]*)\}/g, (_, bare, tag) =>
      bare ? `\\qquad\\text{${tag}}` : `\\qquad\\text{(${tag})}`,
    )
    .replace(/\\textcolor\s*(\{\w+\})\s*\{([^{}]*)\}/g, '{\\color$1$2}')
    .replace(PIECE, (piece, words?: string, edge?: string, environment?: string) => {
      if (words !== undefined) return inText(piece, words, unknown);
      if (edge) {
        const name = RENAMED.get(environment!) ?? environment!;
        if (!ENVIRONMENTS.has(name)) unknown.add(name);
        return `\\${edge}{${name}}`;
      }
      if (SPELLINGS.has(piece)) return `${SPELLINGS.get(piece)} `;
      if (/^\p{L}$/u.test(piece)) return `\\text{${piece}}`;
      const isKnown = /^\\[\\,;!\s{}|%#$&_]$/.test(piece) || MEDIAWIKI_COMMANDS.has(piece.slice(1));
      if (!isKnown) unknown.add(piece);
      return piece;
    });
  return {
    text: breaksOutsideEnvironments(text) ? `\\begin{matrix}${text}\\end{matrix}` : text,
    unknown: [...unknown],
  };
}

/** MediaWiki's `\text` takes no command and no formula, so an escaped sign moves outside it. */
function inText(piece: string, words: string, unknown: Set<string>): string {
  const command = /^\\\w+/.exec(piece)![0].replace('\\textnormal', '\\text');
  const parts = words.replace(/\\[ ,]|~/g, ' ').split(/(\\[%&#_$]|\$[^$]+\$)/);
  return parts
    .map((part, at) => {
      if (at % 2 === 1) return part.startsWith('$') ? forMediaWiki(part.slice(1, -1)).text : part;
      for (const [inner] of part.matchAll(/\\\w*/g)) unknown.add(inner);
      return part && `${command}{${part}}`;
    })
    .join('');
}

function breaksOutsideEnvironments(tex: string): boolean {
  let depth = 0;
  for (const [mark] of tex.matchAll(/\\(?:\\|begin\b|end\b)/g)) {
    if (mark === '\\\\' && depth === 0) return true;
    if (mark !== '\\\\') depth += mark === '\\begin' ? 1 : -1;
  }
  return false;
}
