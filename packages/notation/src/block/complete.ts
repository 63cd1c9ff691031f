import type { Game } from '@payoffwiki/solver';
import type { ClaimLine, Example, Labels } from '../example.ts';
import type { Span } from '../text/span.ts';
import type { AnyExample } from '../tree/example.ts';
import { tableViewsOf } from '../tree/settings.ts';
import type { Block } from './block.ts';
import { readObserved } from './observed.ts';
import type { Settings } from './settings.ts';

/** The game under the block's `payoffs: costs` and `ties`. */
export function withRules(game: Game, { costs = game.costs, keepTies }: Settings): Game {
  const isChanged = keepTies !== undefined && keepTies !== (game.keepTies ?? false);
  return { ...game, costs, ...(isChanged && { keepTies }) };
}

/** Puts a block's labels, settings and claims over what it got from its table, parent or source. */
export function complete(base: Example, { players, moves }: Labels, block: Block): Example {
  const { settings, faults } = block;
  const game = { ...withRules(base.game, settings), players, moves };
  return {
    ...base,
    ...commonSettings(base, block),
    game,
    namedPlayers:
      base.namedPlayers || players.some((name, player) => name !== base.game.players[player]),
    show: tableViewsOf(block) ?? base.show,
    dominance: settings.dominance ?? base.dominance,
    observed: faults.attempt(() => readObserved(block, game)) ?? base.observed,
  };
}

type Common = Pick<Example, 'id' | 'title' | 'showAt' | 'digits' | 'decimal' | 'expects' | 'asks'>;

/** The settings and claims that mean the same for a table and for a tree. */
export function commonSettings(base: AnyExample, { draft, settings, faults }: Block): Common {
  const claim = ({ text, at }: Span): ClaimLine => {
    return { text, ...faults.pointAt(at), decimal: settings.decimal, inherited: false };
  };
  return {
    id: settings.id ?? base.id,
    title: settings.title ?? base.title,
    showAt: draft.settings.show && faults.pointAt(draft.settings.show.at),
    digits: settings.digits ?? base.digits,
    decimal: settings.decimal,
    expects: [...base.expects, ...draft.expects.map(claim)],
    // A translation that words the questions itself should not ask each of them twice.
    asks: draft.asks.length > 0 ? draft.asks.map(claim) : base.asks,
  };
}
