import type { PhrasingContent } from 'mdast';
import { quote } from '../account.ts';
import { rawOf, type Node } from '../syntax/nodes.ts';
import type { Template } from '../syntax/template.ts';
import { gridCell } from './grid.ts';
import type { Page } from './page.ts';
import { text } from './phrasing.ts';
import { gameOrTable } from './tables.ts';

const LAYOUT = [
  ['', '2L', '2R'],
  ['1U', 'UL', 'UR'],
  ['1D', 'DL', 'DR'],
];
const DEFAULTS: Readonly<Record<string, string>> = {
  '': '',
  '2L': 'Left',
  '2R': 'Right',
  '1U': 'Up',
  '1D': 'Down',
};
const KNOWN = /^(?:name|2[LR]|1[UD]|[UD][LR]c?|float|width)$/i;

/** Its block is left pending, so it adds nothing to its line. */
export function readPayoffMatrix(
  { node, named, unnamed }: Template,
  page: Page,
  inline: (nodes: readonly Node[]) => PhrasingContent[],
): [] {
  const parameters = new Map([...named].map(([key, value]) => [key.toUpperCase(), value]));
  const read = (key: string) => inline(parameters.get(key) ?? []);
  const grid = LAYOUT.map((keys, row) =>
    keys.map((key, column) => {
      const content = read(key);
      return gridCell(
        content.length > 0 ? content : [text(DEFAULTS[key] ?? '0, 0')],
        row === 0 || column === 0,
      );
    }),
  );
  // One number a cell, with some cells left out.
  const given = LAYOUT.slice(1).flatMap((keys, row) =>
    keys.slice(1).map((key, column) => [key, row + 1, column + 1] as const),
  );
  if (
    given.some(
      ([key, row, column]) => parameters.has(key) && /^[^,;，；]+$/.test(grid[row]![column]!.text),
    )
  ) {
    for (const [key, row, column] of given)
      if (!parameters.has(key)) grid[row]![column] = gridCell([text('0')], false);
  }
  const strays = [...unnamed.map(rawOf), ...[...named.keys()].filter((key) => !KNOWN.test(key))];
  for (const stray of strays.filter((each) => each.trim())) {
    page.account.note('undecided', node, {
      key: 'wikitext.matrixParameter',
      values: { name: quote(stray) },
    });
  }
  for (const block of gameOrTable(
    { grid, caption: read('NAME'), line: node.line, attributes: 'class=payoff' },
    page,
  )) {
    page.pending.push(block);
  }
  return [];
}
