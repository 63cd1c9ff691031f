import type { Example } from '../example.ts';
import { suggest } from '../faults.ts';
import { excerpt } from '@payoffwiki/messages';
import { readLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitOnce, splitOutside } from '../text/split.ts';
import type { Block } from './block.ts';

export interface NamedMove {
  readonly player: number;
  readonly move: number;
  readonly at: number;
}

/** Reads `O1, O3` or `Row: 1, 2; Column: A`. A player's name holds for the moves after it. */
export function readMoves(list: Span, example: Example, { faults }: Block): NamedMove[] {
  const { game } = example;
  const meanings = indexMoves(example);
  const named = new Map<string, NamedMove>();
  let current: number | undefined;
  for (const item of splitOutside(list, /[,;，；、|]/y).map((item) => within(item))) {
    const [owner, { text, at }] = (!meanings.has(readLabel(item.text)) &&
      splitOnce(item, /[:：]/y)) || [undefined, item];
    if (owner) current = findPlayer(readLabel(owner.text), example);
    if (owner && current === undefined) {
      faults.report(
        owner.at,
        `There is no player "${excerpt(owner.text)}". ${suggest(owner.text, game.players, 'players')}`,
      );
      continue;
    }
    const name = readLabel(text);
    const all = meanings.get(name) ?? [];
    const own = all.filter(({ player }) => player === current);
    const [found, other] = owner || own.length > 0 ? own : all;
    if (!found) {
      const known = owner ? game.moves[current!]! : game.moves.flat();
      faults.report(at, `There is no move "${excerpt(name)}". ${suggest(name, known, 'moves')}`);
    } else if (other) {
      faults.report(
        at,
        twoMeanings(name, game.players[found.player]!, game.players[other.player]!),
      );
    } else {
      named.set(`${found.player} ${found.move}`, { ...found, at });
    }
  }
  return [...named.values()];
}

function twoMeanings(label: string, first: string, second: string): string {
  const name = excerpt(label);
  if (first === second)
    return `"${name}" names one move here and another in the source. Relabel one of them.`;
  return `Both ${excerpt(first)} and ${excerpt(second)} have a move "${name}". Name the player, as in "${excerpt(first)}: ${name}".`;
}

function findPlayer(name: string, { game, sourceLabels }: Example): number | undefined {
  return [game.players, sourceLabels?.players ?? [], ['Row', 'Column']]
    .map((players) => players.indexOf(name))
    .find((player) => player >= 0);
}

function indexMoves({ game, sourceLabels }: Example): Map<string, Omit<NamedMove, 'at'>[]> {
  const meanings = new Map<string, Omit<NamedMove, 'at'>[]>();
  for (const [player, labels] of game.moves.entries()) {
    for (const [move, label] of labels.entries()) {
      for (const name of new Set([label, sourceLabels?.moves[player]![move] ?? label])) {
        meanings.set(name, [...(meanings.get(name) ?? []), { player, move }]);
      }
    }
  }
  return meanings;
}
