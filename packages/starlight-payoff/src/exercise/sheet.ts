import { newNumbers } from '@payoffwiki/claims';
import type { AnyExample } from '@payoffwiki/notation';
import { renderExample } from '@payoffwiki/render';
import { sceneOf, type Scene } from '@payoffwiki/render/internal';
import { analyse } from '@payoffwiki/solver';
import { analyseTree } from '@payoffwiki/solver/tree';
import { create } from '../interactive/dom.ts';
import { toFragment } from '../interactive/typeset.ts';
import type { Words } from '../interactive/words.ts';
import type { Attempt } from './progress/attempt.ts';
import { askQuestions } from './tasks/asks.ts';
import { Board } from './tasks/board.ts';
import { cellsTask } from './tasks/cells.ts';
import { mixesTask } from './tasks/mixes.ts';
import { strikeTask } from './tasks/strike.ts';
import { choicesTask } from './tree/choices.ts';

/** A second or two. Answers are judged on the page's own thread, which must not hang. */
const BUDGET = 2_000_000_000;

export type AnyScene = Scene<AnyExample>;

/** Seed 0 is the author's own game. */
export function sceneFor(original: AnyExample, seed: number, words: Words): AnyScene {
  const options = { budget: BUDGET };
  const example = newNumbers(original, seed);
  return 'tree' in example
    ? sceneOf(example, analyseTree(example.tree, options), words)
    : sceneOf(example, analyse(example.game, options), words);
}

/** Takes all but the title out of a static exercise. */
export function takeSheet(exercise: Element): HTMLElement {
  return create('div', {}, [
    ...exercise.querySelectorAll(':scope > :is(.payoff-board, .payoff-board ~ *)'),
  ]);
}

/** A static sheet for the exercise's new game. Its link to the playground then opens that game. */
export function drawSheet(
  exercise: Element,
  { example, analysis }: AnyScene,
  words: Words,
): HTMLElement {
  const options = { ...words, math: 'plain', playground: '' } as const;
  const drawn = toFragment(renderExample({ ...example, show: ['exercise'] }, analysis, options));
  const [link, fresh] = [exercise.closest('.payoff'), drawn].map((within) =>
    within?.querySelector<HTMLAnchorElement>('.payoff-open a'),
  );
  // Any other views still show the first numbers.
  if (link && fresh && example.show.length === 1) link.hash = fresh.getAttribute('href')!;
  return takeSheet(drawn.querySelector('.payoff-exercise')!);
}

export function enliven(sheet: HTMLElement, scene: AnyScene, attempt: Attempt): void {
  // The tasks on the board need numbers, so a game with free letters has only its questions.
  if (!scene.example.letters?.free.length) {
    const board = sheet.querySelector<HTMLElement>('.payoff-board')!;
    const tasks =
      'tree' in scene ? choicesTask(scene, board, attempt) : tableTasks(scene, board, attempt);
    sheet.querySelector('.payoff-tasks')!.replaceChildren(tasks);
  }
  askQuestions(sheet, scene, attempt);
}

function tableTasks(scene: Scene, element: HTMLElement, attempt: Attempt): HTMLElement {
  const board = new Board(element, scene);
  return create(
    'ol',
    {},
    strikeTask(scene, board, attempt),
    cellsTask(scene, board, attempt),
    mixesTask(scene, attempt),
  );
}
