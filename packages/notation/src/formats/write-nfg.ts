import type { Example } from '../example.ts';
import { writeNumber } from '../numbers/write-number.ts';
import type { Written } from '../reading.ts';
import { asciiNames, commentWith, sameNames } from './nfg-labels.ts';
import { gambitPlaces } from './nfg-order.ts';

export function writeNfg({ title = '', game, spellings }: Example): Written {
  const names = { title, players: game.players, moves: game.moves };
  const ascii = asciiNames(names);
  const changed = !sameNames(ascii, names);
  const list = (labels: readonly string[]) => `{ ${labels.map(quote).join(' ')} }`;
  const places = gambitPlaces(game.moves.map(({ length }) => length));
  const cells = places.map(() => '');
  for (const [cell, place] of places.entries()) {
    const numbers = game.payoffs.map((own, player) => {
      const spelling = spellings[player]?.[cell];
      return writeNumber(own[cell]!, spelling?.form === 'decimal' ? spelling : undefined);
    });
    cells[place] = numbers.join(' ');
  }
  const text = [
    `NFG 1 R ${quote(ascii.title)} ${list(ascii.players)}`,
    `{ ${ascii.moves.map(list).join('\n  ')} }`,
    quote(changed ? commentWith(names) : ''),
    '',
    `${cells.join('\n')}\n`,
  ].join('\n');
  return { text, reasons: changed ? [{ key: 'write.asciiLabels' }] : [] };
}

export function quote(label: string): string {
  return `"${label.replaceAll('"', '\\"')}"`;
}
