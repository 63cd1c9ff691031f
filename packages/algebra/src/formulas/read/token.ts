import type { Rational } from '@payoffwiki/solver';

/** Offsets in the formula. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A number in digits. */
export interface Decimal {
  readonly value: Rational;
  /** How many digits follow its decimal mark. */
  readonly places: number;
}

/** What a reader sees of a formula, without its fonts, colours and sizes. */
export interface Token {
  readonly kind:
    | 'number'
    | 'letter'
    | 'sign'
    | 'relation'
    | 'arrow'
    | 'word'
    | 'function'
    // These have `parts`. Those of a script are its superscript and its subscript.
    | 'fraction'
    | 'binomial'
    | 'root'
    | 'script'
    | 'matrix'
    | 'claim'
    // A thin space, a wide one, the end of a column of equations, and the end of a line.
    | 'space'
    | 'gap'
    | 'column'
    | 'row'
    | 'unknown';
  readonly text: string;
  /** Absent for what a macro wrote, and for most tokens that have parts. */
  readonly span?: Span | undefined;
  readonly parts?: readonly (readonly Token[])[];
  readonly columns?: number;
  readonly decimal?: Decimal;
}

export const UNKNOWN: Token = { kind: 'unknown', text: '?' };

export const isSign = (token: Token | undefined, ...texts: string[]): boolean =>
  token?.kind === 'sign' && texts.includes(token.text);

/** The tokens with all those inside them. */
export const allTokens = (tokens: readonly Token[]): Token[] =>
  tokens.flatMap((token) => (token.parts ? [token, ...allTokens(token.parts.flat())] : token));

export const spell = (tokens: readonly Token[]): string =>
  tokens
    .map(({ text, parts }) => text + (parts?.map((part) => `{${spell(part)}}`).join('') ?? ''))
    .join('');

const SHAPES: Partial<Record<Token['kind'], string>> = { letter: 'x', fraction: 'f', matrix: 'm' };

/** One character a token, to match against a pattern: `2(x + 0.5)` is `n(x+d)`. */
export const shapeOf = (tokens: readonly Token[]): string =>
  tokens
    .map(({ kind, text, decimal }) => {
      if (decimal) return decimal.places > 0 ? 'd' : 'n';
      return kind === 'sign' ? text : (SHAPES[kind] ?? '?');
    })
    .join('');
