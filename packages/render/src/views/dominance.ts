import type { Domination, Reduction, Remaining, Round } from '@payoffwiki/solver';
import { cellOf } from '@payoffwiki/solver/internal';
import {
  bullets,
  formula,
  heading,
  joined,
  paragraph,
  strong,
  type Block,
  type Inline,
} from '../document.ts';
import { inRowTerms, relationOf } from '../parts/algebra.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import { dominator, playsProfile } from '../parts/mixes.ts';
import { payoffTables, sizeOf } from '../parts/payoff-table.ts';
import { stepBlocks } from '../parts/steps.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: dominanceView, mostCells: MOST_CELLS };

const OPEN_ROUNDS = 4;

export function dominanceView(scene: Scene): Block[] {
  const { analysis, example, words } = scene;
  const reduction = analysis.reduction(example.dominance);
  const { kind, rounds } = reduction;
  const title = heading(words.say(`dominance.title.${kind}`));
  const definition = words.say(
    `dominance.${kind === 'weak' && scene.game.keepTies ? 'weak.keep' : kind}`,
  );
  if (rounds.length === 0)
    return [title, paragraph(words.sentences(definition, words.say('dominance.none')))];
  const steps = rounds.map((round, index) => ({
    cells: sizeOf(round.before),
    blocks: () => roundBlocks(scene, round, index),
  }));
  return [
    title,
    paragraph(words.sentences(definition, example.single && directions(scene))),
    ...stepBlocks(scene, steps, OPEN_ROUNDS, (count) => words.say('dominance.more', { count })),
    ...conclusion(scene, reduction),
  ];
}

/** With one number a cell, the two players read the same table in opposite directions. */
export function directions({ words, names }: Scene): Inline {
  return words.say('table.directions', { player: names.player(0), other: names.player(1) });
}

function roundBlocks(scene: Scene, { player, before, removed }: Round, index: number): Block[] {
  const { words, names } = scene;
  const moves = removed.map(({ move }) => move);
  const struck = new Set(moves);
  const caption = words.say('dominance.round', {
    number: index + 1,
    player: names.player(player),
    moves: names.moves(player, moves),
  });
  const isStruck = (owner: number, move: number) => owner === player && struck.has(move);
  return [
    ...payoffTables(scene, { caption, remaining: before, isStruck }),
    bullets(removed.map((domination) => reason(scene, domination, before))),
  ];
}

function reason(scene: Scene, domination: Domination, remaining: Remaining): Inline {
  const { game, example, words, names, amounts, numerals } = scene;
  const { player, move, by, relation } = domination;
  const shown = example.single ? 0 : player;
  const entries = scene.analysis
    .comparisons(domination, remaining)
    .map(({ against, dominated, dominating }) => {
      const [worse, better] = [dominated, dominating].map((payoff) =>
        example.single ? inRowTerms(scene, player, payoff) : payoff,
      );
      const typed = (own: number) => amounts.typed(shown, cellOf(game, against.with(player, own)));
      const other = typeof by === 'number' ? typed(by) : amounts.working(better!);
      const others = against.flatMap((choice, who) =>
        who === player
          ? []
          : [game.players.length === 2 ? names.amongNumbers(who, choice) : names.move(who, choice)],
      );
      return words.say('dominance.entry', {
        comparison: formula(typed(move), ` ${relationOf(worse!, better!)} `, other),
        against: others.length === 1 ? others : formula('(', joined(others, ', '), ')'),
      });
    });
  const said = words.say(`dominance.by.${relation}`, {
    move: names.amongNumbers(player, move),
    by: typeof by === 'number' ? names.amongNumbers(player, by) : dominator(scene, player, by),
    entries:
      numerals.usesComma && amounts.hasDecimals
        ? words.clauses(entries)
        : words.clauseList(entries),
  });
  return words.capitalised(said);
}

function conclusion(scene: Scene, { survivors, kind }: Reduction): Block[] {
  const { words, names, analysis } = scene;
  const left = survivors.map((moves, player) =>
    words.say('dominance.keeps', {
      player: names.player(player),
      moves: names.moves(player, moves),
    }),
  );
  const end =
    sizeOf(survivors) === 1
      ? words.say('dominance.solved', { outcome: strong(names.outcome(survivors.flat())) })
      : words.say('dominance.stops', { left: words.clauses(left) });
  const dropped = kind === 'weak' ? analysis.droppedEquilibrium(kind) : undefined;
  return [
    ...payoffTables(scene, { caption: words.say('dominance.reduced'), remaining: survivors }),
    paragraph(end),
    ...(dropped
      ? [
          paragraph(
            words.say('dominance.dropped', { plays: playsProfile(scene, dropped.strategies) }),
          ),
        ]
      : []),
  ];
}
