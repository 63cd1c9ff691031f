import type { Message } from '@payoffwiki/messages';
import { Fault } from '../faults.ts';
import { checkOpeners } from '../text/depth.ts';
import type { Span } from '../text/span.ts';

/** A place in a text of tokens, for the readers of JSON and `.nfg`. Its patterns are sticky. */
export abstract class Scanner {
  readonly #text: string;
  readonly #space: RegExp;
  readonly #format: 'json' | 'nfg';
  #index = 0;
  /** Just past the last token that was read. */
  #end = 0;

  constructor(text: string, space: RegExp, format: 'json' | 'nfg') {
    this.#format = format;
    this.#text = text;
    this.#space = space;
  }

  /** The offset of the next token. */
  get at(): number {
    this.#space.lastIndex = this.#index;
    this.#space.test(this.#text);
    return (this.#index = this.#space.lastIndex);
  }

  /** The first character of the next token, or nothing at the end. */
  get next(): string | undefined {
    return this.#text[this.at];
  }

  /** The text up to the next space, to point at. It is empty at the end. */
  get ahead(): Span {
    const { at } = this;
    return { text: /^\S{0,20}/.exec(this.#text.slice(at, at + 20))![0], at };
  }

  /** All that was read from an offset on. */
  since(at: number): Span {
    return { text: this.#text.slice(at, this.#end), at };
  }

  unexpected(wanted: Message): Fault {
    const { at, ahead } = this;
    checkOpeners({ text: this.#text.slice(at, at + 1000), at });
    if (!ahead.text) return new Fault(at, { key: `${this.#format}.ended`, values: { wanted } });
    const values = { found: ahead.text, wanted };
    return new Fault(ahead, { key: `${this.#format}.unexpected`, values });
  }

  /** Passes the character if it comes next. */
  protected accept(character: string): boolean {
    if (this.next !== character) return false;
    this.#end = ++this.#index;
    return true;
  }

  protected token(pattern: RegExp, wanted: Message): Span {
    const { at } = this;
    pattern.lastIndex = at;
    if (!pattern.test(this.#text)) throw this.unexpected(wanted);
    this.#end = this.#index = pattern.lastIndex;
    return this.since(at);
  }

  /** What stands inside the quotes that come next. A backslash hides the character after it. */
  protected quoted(): string {
    const { at } = this;
    for (let index = at + 1; index < this.#text.length; index++) {
      if (this.#text[index] === '\\') index++;
      else if (this.#text[index] === '"') {
        this.#end = this.#index = index + 1;
        return this.#text.slice(at + 1, index);
      }
    }
    throw new Fault(this.ahead, { key: 'scan.openQuote' });
  }
}
