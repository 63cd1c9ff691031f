import { letterName } from '../../letters.ts';
import type { Token } from './token.ts';

/** Each line gives one symbol, and then its other spellings. */
const SPELLINGS = {
  sign: String.raw`
    +
    - − –
    · \cdot ⋅ \cdotp
    × \times
    * ∗ \ast \star
    /
    ÷ \div
    ( \lparen （
    ) \rparen ）
    [ \lbrack
    ] \rbrack
    { \{ \lbrace \langle ⟨
    } \} \rbrace \rangle ⟩
    ⌊ \lfloor
    ⌋ \rfloor
    ⌈ \lceil
    ⌉ \rceil
    | \vert \lvert \rvert
    % \% ％
    $ \$
    !
    . 。
    , ，
    ; ；
    : ：
    ' \prime
    ⊤ \top \intercal
    … \ldots \cdots \@cdots`,
  relation: String.raw`
    = ＝
    ≈ \approx
    ≠
    < \lt
    > \gt
    ≤ \le \leq \leqslant \leqq ⩽
    ≥ \ge \geq \geqslant \geqq ⩾
    ≡ \equiv`,
  arrow: String.raw`
    ⇒ \Rightarrow \Longrightarrow ⟹ \therefore ∴
    ⇔ \Leftrightarrow \Longleftrightarrow ⟺`,
} as const;

const SYMBOLS = new Map<string, Token>(
  (['sign', 'relation', 'arrow'] as const).flatMap((kind) =>
    SPELLINGS[kind].split('\n').flatMap((line) => {
      const spellings = line.match(/\S+/g) ?? [];
      return spellings.map((spelling) => [spelling, { kind, text: spellings[0]! }] as const);
    }),
  ),
);

/** These are more often operators, or the identity matrix, than numbers. */
const NOT_NUMBERS = new Set(['Δ', 'Σ', 'Π', 'I', 'O']);

export function symbolToken(text: string): Token {
  if (/^\d$/.test(text)) return { kind: 'number', text };
  const symbol = SYMBOLS.get(text);
  if (symbol) return symbol;
  const name = letterName(text);
  if (name === undefined || NOT_NUMBERS.has(name)) return { kind: 'unknown', text };
  // An author may use both `\phi` and `\varphi`.
  return { kind: 'letter', text: text.startsWith('\\var') ? `${name}\u{FE00}` : name };
}
