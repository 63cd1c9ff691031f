import type { Issue, Message } from '@payoffwiki/messages';
import { replacing } from '../faults.ts';
import { spanOfCell, spanOfRow, type Row } from './sheet.ts';

const MOST_REPORTED = 50;

/** What is wrong in a file of plays, and what was left unread. */
export class Findings {
  readonly issues: Issue[] = [];
  readonly notices: Issue[] = [];
  /** A cell is reported once at most, however often its row is read. */
  readonly #reported = new Set<string>();

  /** `correction` is the text that the cell should have, where that is certain. */
  report(row: Row, index: number, message: Message, correction?: string): undefined {
    this.#add('bad-plays', row, index, message, correction);
  }

  /** Without an `index`, the notice is about the whole row. */
  notice(row: Row, index: number | undefined, message: Message): void {
    this.#add('doubtful-reading', row, index, message);
  }

  /** Further faults would not be shown, so their messages need not be worked out. */
  get isFull(): boolean {
    return this.issues.length > MOST_REPORTED;
  }

  #add(
    rule: Issue['rule'],
    row: Row,
    index: number | undefined,
    said: Message,
    correction?: string,
  ): void {
    const isNotice = rule === 'doubtful-reading';
    const list = isNotice ? this.notices : this.issues;
    const place = `${rule} ${row.at} ${index}`;
    if (list.length > MOST_REPORTED || this.#reported.has(place)) return;
    this.#reported.add(place);
    const span = index === undefined ? spanOfRow(row) : spanOfCell(row, index);
    const range = { rule, start: span.at, end: span.at + span.text.length };
    if (list.length === MOST_REPORTED) {
      const key = isNotice ? 'reading.moreNotices' : 'plays.moreFaults';
      list.push({ ...range, message: { key, values: { count: MOST_REPORTED } } });
    } else {
      const fix = replacing(span, correction);
      list.push({ ...range, message: said, ...(fix && { fix }) });
    }
  }
}
