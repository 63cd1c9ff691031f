import { excerpt, type Message } from '@payoffwiki/messages';
import type { Example } from '../example.ts';
import { readLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitOnce, splitOutside } from '../text/split.ts';
import type { Block } from './block.ts';
import { nearestLabelFix, unknownLabel } from './label-kinds.ts';

export interface NamedMove {
  readonly player: number;
  readonly move: number;
  readonly span: Span;
}

/** Reads `O1, O3` or `Row: 1, 2; Column: A`. A player's name holds for the moves after it. */
export function readMoves(list: Span, example: Example, { faults }: Block): NamedMove[] {
  const { game } = example;
  const meanings = indexMoves(example);
  const named = new Map<string, NamedMove>();
  let current: number | undefined;
  for (const item of splitOutside(list, /[,;，；、|]/y).map((item) => within(item))) {
    const [owner, span] = (!meanings.has(readLabel(item.text)) && splitOnce(item, /[:：]/y)) || [
      undefined,
      item,
    ];
    if (owner) current = findPlayer(readLabel(owner.text), example);
    if (owner && current === undefined) {
      const fix = nearestLabelFix(owner, game.players);
      faults.report(owner, unknownLabel('player', owner.text, game.players), 'bad-block', fix);
      continue;
    }
    const name = readLabel(span.text);
    const all = meanings.get(name) ?? [];
    const own = all.filter(({ player }) => player === current);
    const [found, other] = owner || own.length > 0 ? own : all;
    if (!found) {
      const known = owner ? game.moves[current!]! : game.moves.flat();
      faults.report(
        span,
        unknownLabel('move', name, known),
        'bad-block',
        nearestLabelFix(span, known),
      );
    } else if (other) {
      faults.report(
        span,
        twoMeanings(name, game.players[found.player]!, game.players[other.player]!),
      );
    } else {
      named.set(`${found.player} ${found.move}`, { ...found, span });
    }
  }
  return [...named.values()];
}

function twoMeanings(label: string, first: string, second: string): Message {
  const name = excerpt(label);
  if (first === second) return { key: 'from.moveInBothLanguages', values: { name } };
  return {
    key: 'from.moveOfTwoPlayers',
    values: { name, first: excerpt(first), second: excerpt(second) },
  };
}

function findPlayer(name: string, { game, sourceLabels }: Example): number | undefined {
  return [game.players, sourceLabels?.players ?? [], ['Row', 'Column']]
    .map((players) => players.indexOf(name))
    .find((player) => player >= 0);
}

function indexMoves({ game, sourceLabels }: Example): Map<string, Omit<NamedMove, 'span'>[]> {
  const meanings = new Map<string, Omit<NamedMove, 'span'>[]>();
  for (const [player, labels] of game.moves.entries()) {
    for (const [move, label] of labels.entries()) {
      for (const name of new Set([label, sourceLabels?.moves[player]![move] ?? label])) {
        meanings.set(name, [...(meanings.get(name) ?? []), { player, move }]);
      }
    }
  }
  return meanings;
}
