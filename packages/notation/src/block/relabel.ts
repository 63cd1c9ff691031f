import { excerpt } from '@payoffwiki/messages';
import type { Labels } from '../example.ts';
import { tooManyPlayers } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { splitList } from '../text/split.ts';
import type { Block } from './block.ts';
import { nearestLabelFix, unknownLabel, type LabelKind } from './label-kinds.ts';
import { applyList, isKeyed } from './label-list.ts';

export interface Relabelled extends Labels {
  /** Some list of moves went by position rather than by key. */
  readonly positional: boolean;
}

/**
 * Applies `players`, `rows`, `columns` and `moves`. Keys name the `current` labels or, in a
 * translation, those of the `source`.
 */
export function relabel(current: Labels, block: Block, source?: Labels): Relabelled {
  const { draft, settings, faults } = block;
  const rule = source ? 'game-mismatch' : 'bad-block';
  const itemsOf = (span: Span) => splitList(span, settings.decimal);
  const apply = (
    span: Span | undefined,
    kind: LabelKind,
    labels: readonly string[],
    keys: readonly string[],
  ) => {
    if (!span) return labels;
    const items = itemsOf(span);
    if (kind === 'player' && items.length > LIMITS.players) throw tooManyPlayers(span);
    return applyList({ span, items, kind, labels, keys, rule }, faults);
  };
  const keys = source ?? current;
  const players = apply(draft.settings.players, 'player', current.players, keys.players);
  const spans = listsOfMoves(block, players, keys.players);
  const moves = current.moves.map((labels, player) => {
    const kind = (['row', 'column'] as const)[player] ?? 'move';
    return apply(spans[player], kind, labels, keys.moves[player]!);
  });
  return { players, moves, positional: spans.some((span) => span && !isKeyed(itemsOf(span))) };
}

/** For each player, the setting that labels their moves. */
function listsOfMoves(
  { draft, faults }: Block,
  players: readonly string[],
  keys: readonly string[],
): (Span | undefined)[] {
  const spans = [draft.settings.rows, draft.settings.columns];
  for (const { player, labels } of draft.moves) {
    const name = readLabel(player.text);
    const index = players.includes(name) ? players.indexOf(name) : keys.indexOf(name);
    if (index < 0) {
      const fix = nearestLabelFix(player, players);
      faults.report(player, unknownLabel('player', name, players), 'bad-block', fix);
    } else if (spans[index]) {
      faults.report(player, { key: 'labels.movesTwice', values: { name: excerpt(name) } });
    } else {
      spans[index] = labels;
    }
  }
  return spans;
}
