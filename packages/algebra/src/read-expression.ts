import { OutOfBudget, Rational } from '@payoffwiki/solver';
import type { Polynomial } from './polynomial.ts';
import { Quotient } from './quotient.ts';
import { textTokens, type TextToken } from './text-tokens.ts';

export interface Expression {
  readonly value: Quotient;
  /** As written, so with those that cancel. */
  readonly letters: string[];
  /** What it divides by, before cancelling. It has no value where one of these is zero. */
  readonly divisors: Polynomial[];
}

export interface Unreadable {
  /** `power`: an exponent is no whole number. `ambiguous`: `3/2x` may be `(3/2)x` or `3/(2x)`. */
  readonly fault:
    'syntax' | 'unknown-letter' | 'division-by-zero' | 'power' | 'ambiguous' | 'too-large';
  readonly start: number;
  readonly end: number;
}

const LONGEST = 1000;
const CLOSING: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Reads `(V - C)/2`, `2p(1-p)`, `δ²` or `\frac{a}{2}`. With `letters`, no others may stand in it. */
export function readExpression(
  text: string,
  { letters }: { readonly letters?: readonly string[] | undefined } = {},
): Expression | Unreadable {
  const tooLarge = { fault: 'too-large', start: 0, end: text.length } as const;
  if (text.length > LONGEST) return tooLarge;
  const tokens = textTokens(text, letters);
  const written = tokens.flatMap(({ kind, text: name }) => (kind === 'letter' ? [name] : []));
  const reader = new Reader(tokens);
  try {
    const value = reader.whole();
    return { value, letters: [...new Set(written)].sort(), divisors: reader.divisors };
  } catch (error) {
    if (error instanceof OutOfBudget) return tooLarge;
    if (error instanceof Fault) return error.found;
    throw error;
  }
}

class Fault extends Error {
  readonly found: Unreadable;

  constructor(fault: Unreadable['fault'], first?: TextToken, last = first) {
    super(fault);
    this.found = { fault, start: first?.start ?? 0, end: last?.end ?? 0 };
  }
}

class Reader {
  readonly divisors: Polynomial[] = [];
  /** A stack, with the next token on top. */
  readonly #rest: TextToken[];
  #last: TextToken | undefined;

  constructor(tokens: TextToken[]) {
    this.#rest = tokens.toReversed();
  }

  whole(): Quotient {
    const value = this.#sum();
    if (this.#next) throw new Fault('syntax', this.#next);
    return value;
  }

  get #next(): TextToken | undefined {
    return this.#rest.at(-1);
  }

  #take(sign: string): boolean {
    const isNext = this.#next?.kind === 'sign' && this.#next.text === sign;
    if (isNext) this.#last = this.#rest.pop();
    return isNext;
  }

  #sum(): Quotient {
    for (let total = this.#product(); ;) {
      if (this.#take('+')) total = total.plus(this.#product());
      else if (this.#take('-')) total = total.minus(this.#product());
      else return total;
    }
  }

  #product(): Quotient {
    const first = this.#next;
    for (let total = this.#factor(); ;) {
      if (this.#take('/')) {
        total = total.times(this.#reciprocal(this.#factor(), first));
        // `1/2 p` is half of p, as its space shows.
        const isJoined = this.#next?.start === this.#last!.end;
        if (this.#startsFactor() && isJoined) throw new Fault('ambiguous', first, this.#next);
      } else if (this.#take('*')) total = total.times(this.#factor());
      else if (this.#startsFactor()) {
        const isMixedNumber = this.#last?.kind === 'number' && this.#next?.text === 'frac';
        if (isMixedNumber) throw new Fault('ambiguous', this.#last, this.#next);
        total = total.times(this.#factor());
      } else return total;
    }
  }

  #startsFactor(): boolean {
    const { kind = 'sign', text = '' } = this.#next ?? {};
    return kind === 'sign' ? text in CLOSING || text === 'frac' : kind !== 'number';
  }

  #factor(): Quotient {
    if (this.#take('-')) return this.#factor().negated();
    if (this.#take('+')) return this.#factor();
    const first = this.#next;
    const base = this.#atom();
    if (this.#take('%')) return base.times(Quotient.of(Rational.of(1, 100)));
    if (!this.#take('^')) return base;
    const exponent = this.#factor().constant;
    if (exponent?.denominator !== 1n) throw new Fault('power', first, this.#last);
    const times = Number(exponent.abs().numerator);
    if (!Number.isSafeInteger(times)) throw new Fault('too-large', first, this.#last);
    return (exponent.sign < 0 ? this.#reciprocal(base, first) : base).power(times);
  }

  #atom(): Quotient {
    const token = this.#rest.pop();
    if (!token) throw new Fault('syntax', this.#last);
    this.#last = token;
    const { kind, text } = token;
    if (kind === 'number') return Quotient.of(Rational.parse(`0${text}`));
    if (kind === 'letter') return Quotient.letter(text);
    if (kind === 'unknown-letter') throw new Fault(kind, token);
    if (text === 'frac') return this.#argument().times(this.#reciprocal(this.#argument(), token));
    const closing = CLOSING[text];
    if (!closing) throw new Fault('syntax', token);
    const inside = this.#sum();
    if (!this.#take(closing)) throw new Fault('syntax', this.#next ?? token);
    return inside;
  }

  /** As in TeX, `\frac12` takes one digit for each argument. */
  #argument(): Quotient {
    const next = this.#next;
    if (next?.kind === 'number' && /^\d{2,}$/.test(next.text) && next.end - next.start > 1) {
      const rest = { ...next, text: next.text.slice(1), start: next.start + 1 };
      this.#rest.splice(-1, 1, rest, { ...next, text: next.text[0]!, end: rest.start });
    }
    return this.#atom();
  }

  #reciprocal(divisor: Quotient, first: TextToken | undefined): Quotient {
    if (divisor.isZero) throw new Fault('division-by-zero', first, this.#last);
    if (!divisor.numerator.constant) this.divisors.push(divisor.numerator);
    return Quotient.ONE.dividedBy(divisor);
  }
}
