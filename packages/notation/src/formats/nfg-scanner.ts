import { excerpt, type Message } from '@payoffwiki/messages';
import { Fault } from '../faults.ts';
import type { Span } from '../text/span.ts';
import { Scanner } from './scanner.ts';

const WORD = /[^\s,{}"]+/y;

/** The tokens of a `.nfg` or `.efg` file: braces, quoted labels and words. Commas count as space. */
export class NfgScanner extends Scanner {
  constructor(text: string) {
    super(text, /[\s,]*/y, 'nfg');
  }

  word(wanted: Message): Span {
    return this.token(WORD, wanted);
  }

  whole(wanted: Message): number {
    const span = this.word(wanted);
    if (/^\d+$/.test(span.text)) return Number(span.text);
    throw new Fault(span, { key: 'nfg.notWhole', values: { text: excerpt(span.text), wanted } });
  }

  label(wanted: Message): string {
    if (this.next !== '"') throw this.unexpected(wanted);
    return this.quoted().replace(/\\(["\\])/g, '$1');
  }

  /** Reads `{ item item … }`. */
  list<Item>(wanted: Message, readItem: (index: number) => Item): Item[] {
    if (!this.accept('{')) throw this.unexpected(wanted);
    const items: Item[] = [];
    while (!this.accept('}')) items.push(readItem(items.length));
    return items;
  }
}
