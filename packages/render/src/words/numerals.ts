import { typedTex } from '@payoffwiki/algebra';
import type { Numeral } from '@payoffwiki/claims';
import { Rational } from '@payoffwiki/solver';
import { formula, joined, type Inline } from '../document.ts';
import type { Locale } from './locale.ts';
import { plain } from './plain.ts';

type Root = NonNullable<Numeral['root']>;

const HUNDRED = Rational.of(100);

/** Sets numbers in one language's convention. Digits come from exact arithmetic, never from Intl. */
export class Numerals {
  readonly #locale: Locale;

  constructor(locale: Locale) {
    this.#locale = locale;
  }

  get usesComma(): boolean {
    return this.#locale.decimalSign === ',';
  }

  exact(value: Rational): Inline {
    return fraction(value.numerator, value.denominator);
  }

  decimal(value: Rational, decimals: number): string {
    return this.#localised(value.toFixed(decimals));
  }

  percent(value: Rational, decimals: number): string {
    const [before, after] = this.#locale.percent;
    return before + this.decimal(value.times(HUNDRED), decimals) + after;
  }

  spelt(value: Rational, spelling: Numeral['spelling']): Inline {
    if (!spelling) return this.exact(value);
    if (spelling.form !== 'fraction') {
      const digits = this[spelling.form](value, spelling.decimals);
      return spelling.continues ? digits.replace(/\d(?=\D*$)/, '$&…') : digits;
    }
    const { denominator } = spelling;
    const scaled = value.times(Rational.of(denominator));
    if (scaled.denominator !== 1n) return this.exact(value);
    return (spelling.mixed ? mixedNumber : fraction)(scaled.numerator, denominator);
  }

  /** For what was never exact: a statistic, or the result of a numerical search. */
  float(value: number, decimals: number): string {
    if (!Number.isFinite(value)) return value < 0 ? '−∞' : '∞';
    return this.#localised(value.toFixed(decimals).replace(/^-(?=[0.]*$)/, ''));
  }

  floatPercent(value: number, decimals: number): string {
    const [before, after] = this.#locale.percent;
    return before + this.float(100 * value, decimals) + after;
  }

  /** Two significant digits, as in 3.1 × 10⁻¹². */
  scientific(value: number): string {
    if (value === 0) return '0';
    const [digits, power] = value.toExponential(1).split('e') as [string, string];
    const raised = power.replace('+', '').replace(/./g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[+sign] ?? '⁻');
    return `${this.#localised(digits)}\u00a0×\u00a010${raised}`;
  }

  root(root: Root): Inline {
    const terms = rootTerms(root, (radicand): Inline => ({ kind: 'radical', radicand }));
    if (root.denominator === 1n) return formula(terms);
    return { kind: 'fraction', top: terms, bottom: String(root.denominator) };
  }

  /** Such as `20(1 - p)`, typeset as it was typed. */
  expression(text: string): Inline {
    return { kind: 'label', text: `$${typedTex(text, this.#locale.decimalSign)}$` };
  }

  /** A comma cannot both part numbers and stand inside them. */
  separatorFor(numbers: readonly Inline[]): string {
    const clash = this.usesComma && numbers.some((item) => /\d,\d/.test(plain(item)));
    return clash ? '; ' : ', ';
  }

  series(numbers: readonly Inline[]): Inline {
    return joined(numbers, this.separatorFor(numbers));
  }

  tuple(numbers: readonly Inline[]): Inline {
    return formula('(', this.series(numbers), ')');
  }

  #localised(digits: string): string {
    return digits.replace('-', '−').replace('.', this.#locale.decimalSign);
  }
}

function fraction(numerator: bigint, denominator: bigint): Inline {
  const top = String(numerator < 0n ? -numerator : numerator);
  if (denominator === 1n) return numerator < 0n ? `−${top}` : top;
  const stacked: Inline = { kind: 'fraction', top, bottom: String(denominator) };
  return numerator < 0n ? formula('−', stacked) : stacked;
}

/** The space keeps 2 6/7 from reading as 26/7 in plain text. */
function mixedNumber(numerator: bigint, denominator: bigint): Inline {
  const rest = (numerator < 0n ? -numerator : numerator) % denominator;
  return formula(fraction(numerator / denominator, 1n), '\u202f', fraction(rest, denominator));
}

/** The positive term leads, as in √601 − 13. */
function rootTerms<T>(
  { whole, factor, radicand }: Root,
  radical: (radicand: string) => T,
): (string | T)[] {
  const size = factor < 0n ? -factor : factor;
  const surd = [size === 1n ? '' : String(size), radical(String(radicand))];
  if (whole === 0n) return [factor < 0n ? '−' : '', ...surd];
  if (whole < 0n && factor > 0n) return [...surd, ` − ${-whole}`];
  return [String(whole).replace('-', '−'), factor < 0n ? ' − ' : ' + ', ...surd];
}

/** How many decimals write the number exactly, if `most` or fewer do. */
export function decimalsOf(value: Rational, most: number): number | undefined {
  for (let decimals = 0, power = 1n; decimals <= most; decimals++, power *= 10n) {
    if (power % value.denominator === 0n) return decimals;
  }
  return undefined;
}
