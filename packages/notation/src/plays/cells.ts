import { nearest } from '@payoffwiki/messages';
import { readNumber } from '../numbers/read-number.ts';
import { excerpt } from '@payoffwiki/messages';
import { fold, remembering, type Problems, type Row } from './sheet.ts';

const MOST_NAMES_LISTED = 12;
const MOST_COUNT = 1e12;

/** The players, or one player's moves. A name matches as written, or else however it is cased or accented. */
export class Names {
  readonly #names: readonly string[];
  readonly #noun: string;
  readonly #exact = new Map<string, number | 'twice'>();
  readonly #folded = new Map<string, number | 'twice'>();
  readonly #lookUp = remembering((text) => this.#exact.get(text) ?? this.#folded.get(fold(text)));

  constructor(names: readonly string[], noun: string) {
    this.#names = names;
    this.#noun = noun;
    names.forEach((name, index) => {
      this.#exact.set(name, this.#exact.has(name) ? 'twice' : index);
      this.#folded.set(fold(name), this.#folded.has(fold(name)) ? 'twice' : index);
    });
  }

  find(text = ''): number | undefined {
    const found = this.#lookUp(text);
    return found === 'twice' ? undefined : found;
  }

  read(row: Row, index: number, problems: Problems): number | undefined {
    const text = row.cells[index] ?? '';
    return this.find(text) ?? problems.add(row, index, () => this.#unknown(text));
  }

  #unknown(text: string): string {
    if (this.#lookUp(text) === 'twice') {
      return `"${excerpt(text)}" names more than one ${this.#noun}. Give them different names.`;
    }
    const listed = this.#names
      .slice(0, MOST_NAMES_LISTED)
      .map((name) => excerpt(name))
      .join(', ');
    const expected = `Expected one of ${listed}${this.#names.length > MOST_NAMES_LISTED ? ', …' : '.'}`;
    if (text === '') return `This row has no ${this.#noun}. ${expected}`;
    const near = nearest(text, this.#names);
    return `"${excerpt(text)}" is not a ${this.#noun}. ${expected}${near ? ` Did you mean "${near}"?` : ''}`;
  }
}

/** `decimalMark` is the one that files with this delimiter usually have. */
export function readCount(
  row: Row,
  index: number,
  decimalMark: string,
  problems: Problems,
): number | undefined {
  const text = (row.cells[index] ?? '').normalize('NFKC');
  if (/^[1-9]\d{0,2}[.,]000$/.test(text) && text.includes(decimalMark)) {
    const [small, large] = [text.slice(0, -4), text.replace(/\D/, '')];
    return problems.add(
      row,
      index,
      () => `"${text}" could be ${small} or ${large}. Write the one that you mean.`,
    );
  }
  const grouped = /^[1-9]\d{0,2}(?:[.,' ]\d{3})+$/.test(text);
  const { value } = readNumber(grouped ? text.replace(/\D/g, '') : text);
  const count = value?.denominator === 1n && !text.includes('%') ? value.toNumber() : -1;
  if (count >= 0 && count <= MOST_COUNT) return count;
  const found = text === '' ? 'This row has no count' : `"${excerpt(text)}" is not a count`;
  return problems.add(
    row,
    index,
    () => `${found}. Expected a whole number of plays, from 0 to 1e12.`,
  );
}
