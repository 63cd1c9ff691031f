import { Rational } from '@payoffwiki/solver';
import { giveUp, lettersOf, type Expression, type Operation } from './expression.ts';
import type { Reading } from './readings.ts';
import { isSign, shapeOf, spell, type Token } from './token.ts';

const BRACKETS: Record<string, readonly [close: string, Operation?]> = {
  '(': [')'],
  '[': [']'],
  '|': ['|', 'abs'],
  '⌊': ['⌋', 'floor'],
  '⌈': ['⌉', 'ceiling'],
};
const FACTORS = new Set(['letter', 'fraction', 'binomial', 'root', 'matrix', 'claim', 'function']);

const apply = (kind: Operation, ...of: Expression[]): Expression => ({ kind, of });
const whole = (n: number): Expression => ({ kind: 'number', value: Rational.of(n), places: 0 });

/** Gives up on anything that is not plain algebra. */
export function parseSide(tokens: readonly Token[], reading: Reading): Expression {
  return new Parser(tokens, reading).all();
}

class Parser {
  readonly #tokens: readonly Token[];
  readonly #reading: Reading;
  #at = 0;
  #openBars = 0;

  constructor(tokens: readonly Token[], reading: Reading) {
    this.#tokens = tokens;
    this.#reading = reading;
  }

  all(): Expression {
    const sum = this.#sum();
    return this.#next ? giveUp() : sum;
  }

  get #next(): Token | undefined {
    return this.#tokens[this.#at];
  }

  #take(...signs: string[]): boolean {
    return isSign(this.#next, ...signs) && ++this.#at > 0;
  }

  #comes(shape: string): boolean {
    return shapeOf(this.#tokens.slice(this.#at, this.#at + shape.length)) === shape;
  }

  #sum(): Expression {
    for (let sum = this.#product(); ;) {
      if (this.#take('+')) sum = apply('plus', sum, this.#product());
      else if (this.#take('-')) sum = apply('minus', sum, this.#product());
      else return sum;
    }
  }

  #product(): Expression {
    for (let product = this.#factor(); ;) {
      if (this.#take('/', '÷')) product = apply('over', product, this.#divisor());
      else if (this.#take('×', '*')) product = apply('cross', product, this.#factor());
      else if (this.#take('·') || this.#startsFactor())
        product = apply('times', product, this.#factor());
      else return product;
    }
  }

  #divisor(): Expression {
    // In `1/2 / 1/4`, only the second slash may have a fraction after it.
    const isFraction =
      this.#comes('n/n') && !this.#comes('n/n/n') && this.#reading.chooses('fraction-divisor');
    let divisor = this.#factor();
    if (isFraction && this.#take('/')) divisor = apply('over', divisor, this.#factor());
    while (this.#startsFactor() && this.#reading.chooses('long-divisor'))
      divisor = apply('times', divisor, this.#factor());
    return divisor;
  }

  #startsFactor(): boolean {
    const next = this.#next;
    if (next?.kind === 'number') return /[)\]f]/.test(shapeOf([this.#tokens[this.#at - 1]!]));
    if (isSign(next, '|')) return this.#openBars === 0;
    return FACTORS.has(next?.kind ?? '') || isSign(next, '(', '[', '⌊', '⌈');
  }

  #factor(): Expression {
    if (this.#take('-')) return apply('negative', this.#factor());
    if (this.#take('+')) return this.#factor();
    const isFraction = this.#next?.kind === 'fraction';
    let factor = this.#atom();
    if (this.#take('!')) factor = apply('factorial', factor);
    if (this.#next?.kind === 'script')
      factor = isFraction ? giveUp() : this.#raised(factor, this.#tokens[this.#at++]!);
    if (!this.#take('%')) return factor;
    if (this.#startsFactor() && this.#next?.kind === 'letter') giveUp();
    return this.#reading.chooses('percent-unit') ? factor : apply('percent', factor);
  }

  #raised(base: Expression, script: Token): Expression {
    const [above = [], below = []] = script.parts!;
    const mark = spell(above).replace('_', '');
    if (below.length > 0) giveUp();
    if (base.kind === 'matrix' && /^[T⊤t']$/.test(mark)) return apply('transpose', base);
    // These mark a transpose, a complement or an index more often than a power.
    const isMark = /^[THc]$/.test(mark) || (mark === 't' && /[A-Z]/.test(lettersOf(base).join('')));
    const isComplex = above.some(({ text }) => text === 'i' || text === 'j');
    return isMark || isComplex ? giveUp() : apply('power', base, parseSide(above, this.#reading));
  }

  #atom(): Expression {
    const token = this.#tokens[this.#at++] ?? giveUp();
    const parts = () => token.parts!.map((part) => parseSide(part, this.#reading));
    switch (token.kind) {
      case 'number':
        return this.#number(token);
      case 'letter':
        return this.#letter(token);
      case 'fraction':
        return apply('over', ...parts());
      case 'binomial':
        return apply('binomial', ...parts());
      case 'claim':
        return parts()[0]!;
      case 'root': {
        const [body = [], index = []] = token.parts!;
        const degree = index.length > 0 ? parseSide(index, this.#reading) : whole(2);
        return apply('power', parseSide(body, this.#reading), apply('over', whole(1), degree));
      }
      case 'matrix': {
        const matrix = { kind: 'matrix', of: parts(), columns: token.columns } as const;
        return token.text === '|' ? apply('determinant', matrix) : matrix;
      }
      case 'function': {
        const items = this.#take('(') ? this.#list(')') : this.#take('{') ? this.#list('}') : [];
        return items.length < 2
          ? giveUp()
          : apply(token.text === '\\max' ? 'max' : 'min', ...items);
      }
      default:
        return this.#bracketed(token);
    }
  }

  #number({ decimal }: Token): Expression {
    const number = { kind: 'number', ...decimal! } as const;
    const isMixed = number.places === 0 && /^fraction\{\d+\}\{\d+\}$/.test(spell(this.#ahead(1)));
    if (!isMixed || this.#reading.chooses('not-mixed')) return number;
    return apply('plus', number, this.#atom());
  }

  #ahead(count: number): readonly Token[] {
    return this.#tokens.slice(this.#at, this.#at + count);
  }

  #letter({ text: name }: Token): Expression {
    const start = this.#at;
    if (this.#next?.kind === 'script') this.#at++;
    const inside = this.#skipBrackets();
    // Only a sum is surely a factor: `p(1-p)` is a product, but `p(0)` may be anything.
    const isFactor = this.#reading.variables.has(name) && /.[-+]/.test(inside ?? '');
    if (
      inside?.includes(',') ||
      (inside !== undefined && !isFactor && !this.#reading.chooses('product'))
    )
      return { kind: 'letter', name: name + spell(this.#tokens.slice(start, this.#at)) };
    this.#at = start;
    return { kind: 'letter', name };
  }

  /** Passes over brackets, if they come next, and gives the shape of their outer level. */
  #skipBrackets(): string | undefined {
    if (!this.#take('(', '[')) return undefined;
    const outer: Token[] = [];
    for (let depth = 1; depth > 0;) {
      const token = this.#tokens[this.#at++] ?? giveUp();
      depth += Number(isSign(token, '(', '[')) - Number(isSign(token, ')', ']'));
      if (depth === 1) outer.push(token);
    }
    return shapeOf(outer);
  }

  #bracketed({ kind, text }: Token): Expression {
    const [close, operation] = (kind === 'sign' && BRACKETS[text]) || giveUp();
    this.#openBars += Number(text === '|');
    const items = this.#list(close);
    this.#openBars -= Number(text === '|');
    if (items.length > 1) return operation ? giveUp() : { kind: 'matrix', of: items };
    // `[3]` may be a class of numbers, and `[7/2]` an integer part.
    if (text === '[' && /number|letter|over/.test(items[0]!.kind)) giveUp();
    return operation ? apply(operation, items[0]!) : items[0]!;
  }

  #list(close: string): Expression[] {
    const items = [this.#sum()];
    while (this.#take(',', ';')) items.push(this.#sum());
    return this.#take(close) ? items : giveUp();
  }
}
