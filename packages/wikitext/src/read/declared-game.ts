import type { Message } from '@payoffwiki/messages';
import { playersIn } from './frame.ts';
import type { Draft } from './games.ts';
import type { Grid } from './grid.ts';

/**
 * A table that says it is a game. It has one row of labels, and a column of them for each of the
 * later players and then the row player.
 */
export function declaredDraft(
  [header = [], ...rows]: Grid,
  count: number,
  settings: Omit<Draft, 'players' | 'moves' | 'tables'>,
): Draft | Message {
  const left = count - 1;
  if (!Number.isInteger(left) || left < 1 || left >= header.length || rows.length === 0)
    return { key: 'wikitext.noPayoffs' };
  const labels = (column: number) => [...new Set(rows.map((row) => row[column]!.text))];
  const later = header.slice(0, left - 1);
  const moves = [
    count === 2 ? rows.map((row) => row[0]!.text) : labels(left - 1),
    header.slice(left).map(({ text }) => text),
    ...later.map((_, at) => labels(at)),
  ];
  const columns = [...moves.slice(2), moves[0]!];
  const inOrder = rows.every((row, index) => {
    let rest = index;
    return columns.toReversed().every((own, back) => {
      const label = own[rest % own.length];
      rest = Math.floor(rest / own.length);
      return row[left - 1 - back]!.text === label;
    });
  });
  if (!inOrder || rows.length !== columns.reduce((product, { length }) => product * length, 1)) {
    return { key: 'wikitext.rowsOutOfOrder' };
  }
  const height = moves[0]!.length;
  const tables = Array.from({ length: rows.length / height }, (_, at) =>
    rows
      .slice(at * height, (at + 1) * height)
      .map((row) => row.slice(left).map(({ text }) => text)),
  );
  const [first, second] = playersIn(header[left - 1]!) ?? [];
  return { ...settings, players: [first, second, ...later.map(({ text }) => text)], moves, tables };
}
