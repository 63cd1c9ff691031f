import { Quotient, readExpression } from '@payoffwiki/algebra';
import { excerpt } from '@payoffwiki/messages';
import type { Rational } from '@payoffwiki/solver';
import type { Example, Spelling } from '../example.ts';
import { Fault, type Faults } from '../faults.ts';
import { readNumber } from '../numbers/read-number.ts';
import type { Layout } from '../table/captions.ts';
import { isEmptyCorner } from '../table/corner.ts';
import { cellSpan, isBlank, looksNumeric, type Line, type Matrix } from '../table/row.ts';
import { within, type Span } from '../text/span.ts';
import { splitOutside } from '../text/split.ts';
import type { Allowed, Formula } from './letters.ts';
import { formulaOf, readFormula, withPoints } from './read-formula.ts';
import { requireValue } from './read-let.ts';

export interface Entry extends Formula {
  readonly spelling?: Spelling | undefined;
}

const MOST_PAYOFFS = 2000;

/**
 * Lets the readers of tables, which know only numbers, read one with letters. Each payoff is taken
 * out and leaves a stand-in: 1/2 for the first, 1/3 for the second, and so on.
 */
export class StandIns {
  readonly #entries: Entry[] = [];
  readonly #allowed: Allowed;
  readonly #decimal: Example['decimal'];
  readonly #faults: Faults;

  constructor(allowed: Allowed, decimal: Example['decimal'], faults: Faults) {
    this.#allowed = allowed;
    this.#decimal = decimal;
    this.#faults = faults;
  }

  /** The payoff behind a stand-in, which the reader of the table may have negated. */
  entryOf({ denominator, sign }: Rational): Entry {
    const entry = this.#entries[Number(denominator) - 2]!;
    return sign > 0 ? entry : { ...formulaOf(entry.value.negated()), spelling: entry.spelling };
  }

  /** Rows with only `&` between their cells are read as rows with bars. */
  withBars(lines: readonly Line[]): readonly Line[] {
    if (lines.some(({ text }) => /\||\\begin|</.test(text))) return lines;
    const barred = (text: string) => text.replaceAll('&', '|').replace(/\\\\\s*$/, '');
    return lines.map((line) => ({ ...line, text: barred(line.text) }));
  }

  replaceIn({ matrices, separator }: Layout & { separator?: string }): Matrix[] {
    if (separator && ' ,;'.includes(separator)) matrices.forEach((each) => this.#refuse(each));
    return matrices.map((matrix) => {
      const [top, left] = this.#headersOf(matrix);
      const rows = matrix.rows.map((row, index) => {
        if (index < top) return row;
        const places = row.cells.map((_, at) => cellSpan(this.#faults.text, row, at));
        const cells = row.cells.map((cell, at) =>
          at < left || isBlank(cell) ? cell : this.#replace({ ...places[at]!, text: cell.trim() }),
        );
        return { ...row, cells, places, typed: row.cells };
      });
      return { ...matrix, rows };
    });
  }

  /** In `a -1`, nothing says whether there are two payoffs or one. */
  #refuse({ rows }: Matrix): void {
    for (const row of rows) {
      const at = row.cells.findIndex((cell) => !looksNumeric(cell) && this.#isPayoffs(cell));
      if (at < 0) continue;
      const span = cellSpan(this.#faults.text, row, at);
      throw new Fault(span, { key: 'let.needsBars', values: { text: excerpt(span.text) } });
    }
  }

  /** How many rows and columns hold labels. A move may have the name of a letter. */
  #headersOf({ rows, headed }: Matrix): [top: number, left: number] {
    const [corner = '', ...head] = rows[0]?.cells ?? [];
    const side = rows.slice(1).map(({ cells }) => cells[0] ?? '');
    if (side.length > 0 && (headed || isEmptyCorner(corner))) return [1, 1];
    const isLabel = (cell: string) => !this.#isPayoffs(cell) && !/[-+*/^(]/.test(cell);
    const areLabels = (cells: string[]) => cells.length > 0 && cells.every(isLabel);
    if (this.#isPayoffs(corner)) return areLabels(head) && areLabels(side) ? [1, 1] : [0, 0];
    const isRuled = rows[1]?.under === 'rule';
    const isShort = rows[1]?.cells.length === head.length + 2;
    const top = side.length > 0 && (isRuled || isShort || head.some(isLabel));
    return [+top, +(isShort || side.some(isLabel) || (side.length === 0 && isLabel(corner)))];
  }

  #isPayoffs(cell: string): boolean {
    const letters = this.#allowed.names;
    return splitPayoffs({ text: cell.trim(), at: 0 }, this.#decimal).every(
      ({ text }) =>
        looksNumeric(text) ||
        !('fault' in readExpression(withPoints(text, this.#decimal), { letters })),
    );
  }

  #replace(cell: Span): string {
    if (this.#entries.length >= MOST_PAYOFFS) {
      const values = { limit: { amount: MOST_PAYOFFS } };
      throw new Fault(cell, { key: 'let.largeTable', values }, 'too-large');
    }
    const standIns = splitPayoffs(cell, this.#decimal).map((part) => {
      const entry = this.#faults.attempt(() => this.#read(part)) ?? { value: Quotient.ZERO };
      return `1/${this.#entries.push(entry) + 1}`;
    });
    return standIns.join('; ');
  }

  #read(part: Span): Entry {
    const number = readNumber(part.text, this.#decimal);
    if (!number.fault) return { value: Quotient.of(number.value), spelling: number.spelling };
    if (number.fault !== 'not-a-number') throw new Fault(part, number.reason, number.fault);
    const formula = readFormula(part, this.#allowed.names, this.#decimal);
    requireValue(formula.divisors, this.#allowed, part);
    return { value: formula.value, text: formula.text };
  }
}

/** The payoffs of a cell or a leaf that may have letters. */
export function splitPayoffs(cell: Span, decimal: Example['decimal']): Span[] {
  const separator = decimal === 'comma' ? /[;；，]|(?<!\d),|,(?!\d)/y : /[;；，]|(?<!\\),/y;
  const split = (span: Span) => splitOutside(span, separator).map((part) => within(part));
  const bare = /^\$[^$]+\$$/.test(cell.text) ? within(cell, 1, cell.text.length - 1) : cell;
  const inside = /^\(.*\)$/.test(bare.text) ? split(within(bare, 1, bare.text.length - 1)) : [];
  const parts = split(bare);
  return parts.length === 1 && inside.length > 1 ? inside : parts;
}
