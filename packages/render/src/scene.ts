import type { Example } from '@payoffwiki/notation';
import type { Analysis, Game } from '@payoffwiki/solver';
import { Amounts } from './words/amounts.ts';
import { Names } from './words/names.ts';
import { Numerals } from './words/numerals.ts';
import { Wording, type LanguageOptions } from './words/wording.ts';

export interface ViewOptions extends LanguageOptions {
  /** In a constant-sum game of any size, list every extreme optimal mix. */
  readonly all?: boolean | undefined;
}

/** All that a view needs: the game, its answers, and the words to put them in. */
export interface Scene {
  readonly example: Example;
  readonly game: Game;
  readonly analysis: Analysis;
  readonly medium: 'page' | 'terminal';
  readonly all: boolean;
  readonly words: Wording;
  readonly names: Names;
  readonly numerals: Numerals;
  readonly amounts: Amounts;
  /** What an example says only once, and has said. */
  readonly said: Set<'title' | 'file'>;
}

export function sceneOf(
  example: Example,
  analysis: Analysis,
  options: ViewOptions = {},
  medium: Scene['medium'] = 'page',
): Scene {
  const { game } = example;
  const words = new Wording(options, game.costs);
  const numerals = new Numerals(words.locale);
  const names = new Names(example, words);
  const amounts = new Amounts(example, numerals);
  return {
    example,
    game,
    analysis,
    medium,
    all: options.all ?? false,
    words,
    names,
    numerals,
    amounts,
    said: new Set(),
  };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function allMoves(game: Game): number[][] {
  return game.moves.map((moves) => range(moves.length));
}

export function cellCount(game: Game): number {
  return game.payoffs[0]!.length;
}

export function isConstantSum({ analysis, example }: Pick<Scene, 'analysis' | 'example'>): boolean {
  // With free letters, the analysis is only of one sample.
  if (example.letters?.free.length) return example.single;
  return analysis.constantSum() !== undefined;
}
