import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import { nameList } from '../faults.ts';
import { readNumber } from '../numbers/read-number.ts';
import type { Findings } from './findings.ts';
import { fold, remembering, type Row } from './sheet.ts';

const MOST_COUNT = 1e12;

/** The players, or one player's moves. A name matches as written, or else however it is cased or accented. */
export class Names {
  readonly #names: readonly string[];
  /** The player whose moves these are. */
  readonly #owner: string | undefined;
  readonly #exact = new Map<string, number | 'twice'>();
  readonly #folded = new Map<string, number | 'twice'>();
  readonly #lookUp = remembering((text) => this.#exact.get(text) ?? this.#folded.get(fold(text)));

  constructor(names: readonly string[], owner?: string) {
    this.#names = names;
    this.#owner = owner;
    names.forEach((name, index) => {
      this.#exact.set(name, this.#exact.has(name) ? 'twice' : index);
      this.#folded.set(fold(name), this.#folded.has(fold(name)) ? 'twice' : index);
    });
  }

  find(text = ''): number | undefined {
    const found = this.#lookUp(text);
    return found === 'twice' ? undefined : found;
  }

  read(row: Row, index: number, findings: Findings): number | undefined {
    const text = row.cells[index] ?? '';
    const found = this.find(text);
    if (found !== undefined || findings.isFull) return found;
    if (this.#lookUp(text) === 'twice')
      return findings.report(row, index, this.#about('twice', text));
    const near = text ? nearest(text, this.#names) : undefined;
    const message = sentences(
      this.#about(text ? 'unknown' : 'missing', text),
      { key: 'plays.expected', values: { names: nameList(this.#names) } },
      near !== undefined && { key: 'common.didYouMean', values: { name: excerpt(near) } },
    );
    // A name that holds a separator would need quotes, which the cell may or may not have.
    const correction = near !== undefined && /[",;|，]/.test(near) ? undefined : near;
    return findings.report(row, index, message, correction);
  }

  #about(fault: 'twice' | 'unknown' | 'missing', typed: string): Message {
    const text = excerpt(typed);
    if (this.#owner === undefined) {
      return fault === 'missing'
        ? { key: 'plays.player.missing' }
        : { key: `plays.player.${fault}`, values: { text } };
    }
    const player = excerpt(this.#owner);
    return fault === 'missing'
      ? { key: 'plays.move.missing', values: { player } }
      : { key: `plays.move.${fault}`, values: { text, player } };
  }
}

/** `decimalMark` is the one that files with this delimiter usually have. */
export function readCount(
  row: Row,
  index: number,
  decimalMark: string,
  findings: Findings,
): number | undefined {
  const text = (row.cells[index] ?? '').normalize('NFKC');
  if (/^[1-9]\d{0,2}[.,]000$/.test(text) && text.includes(decimalMark)) {
    const values = { text, small: text.slice(0, -4), large: text.replace(/\D/, '') };
    return findings.report(row, index, { key: 'plays.ambiguousCount', values });
  }
  const count = countIn(text);
  if (count !== undefined) return count;
  const found: Message = text
    ? { key: 'plays.notCount', values: { text: excerpt(text) } }
    : { key: 'plays.noCount' };
  return findings.report(row, index, sentences(found, { key: 'plays.expectedCount' }));
}

export function countIn(text: string): number | undefined {
  const grouped = /^[1-9]\d{0,2}(?:[.,' ]\d{3})+$/.test(text);
  const { value } = readNumber(grouped ? text.replace(/\D/g, '') : text);
  const count = value?.denominator === 1n && !text.includes('%') ? value.toNumber() : -1;
  return count >= 0 && count <= MOST_COUNT ? count : undefined;
}
