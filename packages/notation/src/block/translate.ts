import type { Example, Labels } from '../example.ts';
import { Faults } from '../faults.ts';
import { defaultPlayers } from '../text/label.ts';
import { openBlock, type Block } from './block.ts';
import { compareGames } from './compare-games.ts';
import { complete } from './complete.ts';
import { checkSettings, inherit } from './inherit.ts';
import { readOwnTable, type OwnGame } from './own-game.ts';
import { relabel } from './relabel.ts';

export interface Translated {
  readonly example: Example;
  readonly positional: boolean;
}

/** The source's game under this block's labels. `labels` are the ones that it starts from. */
export function translate(block: Block, source: Example, labels: Labels): Translated {
  const renamed = labels.players.some((name, player) => name !== source.game.players[player]);
  const { positional, ...own } = relabel(labels, block, source.game);
  const example = complete(inherit(source, labels, renamed), own, block);
  checkSettings(example, source, block);
  return { example, positional };
}

/** A block that repeats the table, or the steps from another block, must reach the same numbers. */
export function translateCopy(
  block: Block,
  source: Example,
  copy: OwnGame,
): Translated | undefined {
  const differences = compareGames({ ...copy.example, decimal: block.settings.decimal }, source);
  for (const { cell, message } of differences)
    block.faults.report(copy.placeOf(cell ?? 0), message, 'game-mismatch');
  if (differences.length > 0) return undefined;
  const { players, moves } = copy.example.game;
  const defaults = defaultPlayers(players.length);
  return translate(
    block,
    { ...source, title: copy.example.title ?? source.title },
    {
      players: players.map((name, player) =>
        name === defaults[player] ? source.game.players[player]! : name,
      ),
      moves: moves.map((labels, player) =>
        copy.labelled[player] ? labels : source.game.moves[player]!,
      ),
    },
  );
}

/**
 * `3,0` is doubtful in Spanish, but not in the copy of a table of pairs. Nor is `1.125`, where the
 * source has that very number.
 */
export function verbatimCopy({ faults, settings }: Block, source: Example): OwnGame | undefined {
  const trial = new Faults(faults.text);
  const block = settings.decimal ? undefined : openBlock(trial, 'block');
  const ofSettings = trial.notices.length;
  const copy = block && trial.attempt(() => readOwnTable(block, undefined, source));
  if (!copy) return undefined;
  const hasPairs = ({ single, implied }: Example) => !single && !implied;
  const pairs = hasPairs(source) && hasPairs(copy.example) && !/\d\.\d{3}/.test(faults.text);
  if (!pairs && compareGames(copy.example, source).length > 0) return undefined;
  faults.notices.push(...trial.notices.slice(ofSettings));
  return copy;
}
