import { Rational } from '@payoffwiki/solver';
import type { Faults } from '../faults.ts';
import type { Table } from './table.ts';

const extreme = (sign: 1 | -1) => (values: readonly Rational[]) => {
  return values.reduce((best, value) => (value.compare(best) === sign ? value : best));
};

const SUMMARIES = [
  {
    label: /^(?:(?:grand )?totals?|sum|suma|合计|总计)$/i,
    keys: ['table.rowOfSums', 'table.columnOfSums'],
    of: (values: readonly Rational[]) => Rational.sum(values),
  },
  {
    label: /^(?:row min(?:imum|ima|s)?\.?|m[ií]nimo de fila|行最小值?)$/i,
    keys: ['table.rowOfMinima', 'table.columnOfMinima'],
    of: extreme(-1),
  },
  {
    label: /^(?:col(?:umn|\.)? max(?:imum|ima)?\.?|m[aá]ximo de columna|列最大值?)$/i,
    keys: ['table.rowOfMaxima', 'table.columnOfMaxima'],
    of: extreme(1),
  },
] as const;

/** A last row of totals, or a textbook's column of row minima, must not be solved as a move. */
export function checkSummaries({ moves, payoffs, placeOf }: Table, faults: Faults): void {
  const [height, width] = [moves[0]!.length, moves[1]!.length];
  for (const player of [0, 1] as const) {
    const labels = moves[player]!;
    const summary = SUMMARIES.find(({ label }) => label.test(labels.at(-1)!));
    if (!summary || labels.length < 3) continue;
    const cellAt = (own: number, other: number) =>
      player === 0 ? own * width + other : other * width + own;
    const agrees = Array.from({ length: player === 0 ? width : height }).every((_, other) => {
      const values = labels.map((_, own) => payoffs[0]![cellAt(own, other)]!);
      return summary.of(values.slice(0, -1)).equals(values.at(-1)!);
    });
    if (!agrees) continue;
    const values = { label: labels.at(-1)! };
    faults.report(placeOf(cellAt(labels.length - 1, 0)), { key: summary.keys[player], values });
  }
}
