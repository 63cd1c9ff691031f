import { word, type Message } from '@payoffwiki/messages';

/** Something that an import did beyond converting, or could not do. */
export interface Note {
  readonly kind: 'repaired' | 'set-aside' | 'undecided';
  /** In the text that was imported, from 1. */
  readonly line: number;
  /** In English. */
  readonly message: string;
  /** The same message as data, which can be worded in any language. */
  readonly reason: Message;
}

type Thing = 'heading' | 'link' | 'formula' | 'game' | 'table' | 'list' | 'footnote';

const LONGEST_QUOTE = 70;

export class Account {
  readonly #counts = new Map<Thing, number>();
  readonly #notes = new Map<string, Note>();

  /** In the order of the text. A line that is in both languages' pages is noted once. */
  get notes(): Note[] {
    return [...this.#notes.values()].sort((a, b) => a.line - b.line);
  }

  /** How many of each thing have been converted so far. */
  totals(): { converted: Map<string, number>; tally: Message[] } {
    const tally = [...this.#counts].map(([thing, count]): Message => {
      return { key: `account.${thing}`, values: { count } };
    });
    return { converted: new Map(this.#counts), tally };
  }

  count(thing: Thing): void {
    this.#counts.set(thing, (this.#counts.get(thing) ?? 0) + 1);
  }

  note(kind: Note['kind'], { line }: { readonly line: number }, reason: Message): void {
    const message = word(reason);
    this.#notes.set(`${line} ${message}`, { kind, line, message, reason });
  }
}

/** The start of some markup, on one line and in quotation marks. */
export function quote(markup: string): Message {
  const whole = markup.trim();
  const start = whole.slice(0, LONGEST_QUOTE + 1).replace(/\s+/g, ' ');
  const text = whole.length > LONGEST_QUOTE ? `${start.slice(0, -1)}…` : start;
  return { key: 'common.quoted', values: { text } };
}
