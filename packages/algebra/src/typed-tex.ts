import { letterTex } from './letters.ts';
import { textTokens } from './text-tokens.ts';

const SIGNS: Readonly<Record<string, string>> = { '*': '·', '-': '−', '%': '\\%' };
const CLOSING: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': ')' };

/** TeX for text that `readExpression` can read, term by term as it was typed. */
export function typedTex(text: string, decimalMark = '.'): string {
  const rest = textTokens(text).toReversed();
  const next = (): string | undefined => rest.at(-1)?.text;

  /** Up to the bracket that closes the group, which it takes too. */
  function group(): string {
    let tex = '';
    while (rest.length > 0 && !/^[)\]}]$/.test(next()!)) {
      const isJoined = tex === '' || !/^[+\-*]$/.test(next()!);
      tex += isJoined ? term() : ` ${term()} `;
    }
    rest.pop();
    return tex;
  }

  function term(): string {
    const { kind, text: piece } = rest.pop()!;
    if (kind === 'number') return piece.replace('.', `{${decimalMark}}`);
    if (kind === 'letter') return letterTex(piece).replace(/^\\[a-z]+$/i, '{$&}');
    if (piece === 'frac') return `\\frac{${fractionPart()}}{${fractionPart()}}`;
    if (piece === '^') return `^{${exponent()}}`;
    if (piece in CLOSING) return `${piece === '{' ? '(' : piece}${group()}${CLOSING[piece]}`;
    return SIGNS[piece] ?? piece;
  }

  /** Without its brackets. */
  function argument(): string {
    if (rest.length === 0) return '';
    if (!(next()! in CLOSING)) return term();
    rest.pop();
    return group();
  }

  function exponent(): string {
    if (next() === '-' || next() === '+') return term() + exponent();
    return argument() + (next() === '^' ? term() : '');
  }

  /** As in TeX, `\frac12` takes one digit for each part. */
  function fractionPart(): string {
    const digits = next() ?? '';
    if (!/^\d{2,}$/.test(digits)) return argument();
    rest.push({ ...rest.pop()!, text: digits.slice(1) });
    return digits[0]!;
  }

  return group();
}
