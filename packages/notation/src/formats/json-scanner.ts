import { Fault } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { tooDeep } from '../text/depth.ts';
import type { Span } from '../text/span.ts';
import { Scanner } from './scanner.ts';

const BARE = /[^\s,:[\]{}"]+/y;

/** Walks JSON without building it. `JSON.parse` would round each number and lose every place. */
export class JsonScanner extends Scanner {
  #depth = 0;

  constructor(text: string) {
    super(text, /\s*/y, 'json');
  }

  array(readItem: (index: number) => void): void {
    this.#items('[', ']', readItem);
  }

  object(readValue: (name: string, key: Span) => void): void {
    this.#items('{', '}', () => {
      if (this.next !== '"') throw this.unexpected({ key: 'json.wanted.key' });
      const { text, at } = this.scalar();
      const key = this.since(at);
      this.#take(':');
      readValue(text, key);
    });
  }

  /** A string's value, or a number's or a literal's own characters. */
  scalar(): Span {
    if (this.next !== '"') return this.token(BARE, { key: 'json.wanted.scalar' });
    const { at } = this;
    const inside = this.quoted();
    try {
      return { text: inside.includes('\\') ? (JSON.parse(`"${inside}"`) as string) : inside, at };
    } catch {
      throw new Fault(this.since(at), { key: 'json.badEscape' });
    }
  }

  /** A label. A program writes `null` where it has none. */
  label(): string {
    const isString = this.next === '"';
    const { text } = this.scalar();
    return !isString && text === 'null' ? '' : text;
  }

  skip(): void {
    if (this.next === '[') this.array(() => this.skip());
    else if (this.next === '{') this.object(() => this.skip());
    else this.scalar();
  }

  #items(open: string, close: string, readItem: (index: number) => void): void {
    const { at } = this;
    this.#take(open);
    if (++this.#depth > LIMITS.depth) throw tooDeep(at);
    for (let index = 0; !this.accept(close); index++) {
      readItem(index);
      if (!this.accept(',') && this.next !== close)
        throw this.unexpected({ key: 'json.wanted.comma', values: { close } });
    }
    this.#depth--;
  }

  #take(sign: string): void {
    if (!this.accept(sign)) throw this.unexpected({ key: 'json.wanted.sign', values: { sign } });
  }
}
