import { newNumbers } from '@payoffwiki/claims';
import { readGame, writeBlock, type AnyExample } from '@payoffwiki/notation';
import { renderExample } from '@payoffwiki/render';
import { sceneOf, type Scene } from '@payoffwiki/render/internal';
import { analyse } from '@payoffwiki/solver';
import { analyseTree } from '@payoffwiki/solver/tree';
import { button, create } from '../interactive/dom.ts';
import { toFragment } from '../interactive/typeset.ts';
import type { Words } from '../interactive/words.ts';
import { askQuestions } from './tasks/asks.ts';
import { Board } from './tasks/board.ts';
import { cellsTask } from './tasks/cells.ts';
import { mixesTask } from './tasks/mixes.ts';
import { strikeTask } from './tasks/strike.ts';
import { choicesTask } from './tree/choices.ts';

/** A second or two. Answers are judged on the page's own thread, which must not hang. */
const BUDGET = 2_000_000_000;
const LAST_SEED = 999_999;

type AnyScene = Scene<AnyExample>;

/** Brings the renderer's static exercise to life. */
export function startExercise(element: HTMLElement, words: Words): void {
  const { example, tree } = readGame(element.dataset['payoffExercise']!);
  const original = tree ?? example!;
  const first = sceneFor(original, 0, words);
  // The tasks on the board need numbers, so a game with free letters has only its questions.
  if (original.letters?.free.length) {
    askQuestions(element, first);
    return element.querySelector<HTMLElement>('[data-ask] button')?.focus();
  }
  const sheet = create('div', {}, [...element.childNodes]);
  enliven(sheet, first);
  const controls = seedControls(first, (seed) => {
    const scene = sceneFor(original, seed, words);
    sheet.replaceChildren(...staticForm(scene, words));
    enliven(sheet, scene);
    relink(element, scene.example);
    turnToBoard(sheet);
  });
  // New numbers would no longer be what the letters give.
  element.append(sheet, ...(original.letters ? [] : [controls]));
  turnToBoard(sheet);
}

/** Seed 0 is the author's own game. */
function sceneFor(original: AnyExample, seed: number, words: Words): AnyScene {
  const options = { budget: BUDGET };
  const example = newNumbers(original, seed);
  return 'tree' in example
    ? sceneOf(example, analyseTree(example.tree, options), words)
    : sceneOf(example, analyse(example.game, options), words);
}

function turnToBoard(sheet: HTMLElement): void {
  const board = sheet.querySelector('.payoff-board')!;
  sheet
    .querySelector<HTMLElement>('.payoff-board button, .payoff-choice input')
    ?.focus({ preventScroll: true });
  board.scrollIntoView({ block: 'nearest' });
}

function enliven(sheet: HTMLElement, scene: AnyScene): void {
  const board = sheet.querySelector<HTMLElement>('.payoff-board')!;
  const tasks = 'tree' in scene ? choicesTask(scene, board) : tableTasks(scene, board);
  sheet.querySelector('.payoff-tasks')!.replaceChildren(tasks);
  askQuestions(sheet, scene);
}

function tableTasks(scene: Scene, element: HTMLElement): HTMLElement {
  const board = new Board(element, scene);
  return create('ol', {}, strikeTask(scene, board), cellsTask(scene, board), mixesTask(scene));
}

function staticForm({ example, analysis }: AnyScene, words: Words): Node[] {
  const options = { ...words, math: 'plain' } as const;
  const drawn = toFragment(renderExample({ ...example, show: ['exercise'] }, analysis, options));
  return [...drawn.querySelector('.payoff-exercise')!.childNodes];
}

/** The playground opens the numbers on show, unless other views still show the first ones. */
function relink(element: HTMLElement, example: AnyExample): void {
  const link = element.closest('.payoff')?.querySelector<HTMLAnchorElement>('.payoff-open a');
  if (link && example.show.length === 1) {
    link.hash = `game=${encodeURIComponent(writeBlock(example))}`;
  }
}

/** A seed gives every reader the same game, so a class can be set "number 17". */
function seedControls({ words, example }: AnyScene, draw: (seed: number) => void): HTMLElement {
  const field = create('input', { type: 'number', min: 0, max: LAST_SEED, value: 0 });
  const status = create('span', { role: 'status', class: 'sr-only' });
  let seed = 0;
  const choose = (next: number) => {
    seed = next;
    field.value = String(seed);
    draw(seed);
    status.textContent = words.text('tree' in example ? 'practice.tree.drawn' : 'practice.drawn', {
      number: seed,
    });
  };
  field.addEventListener('change', () => {
    if (field.value !== '' && field.validity.valid) choose(field.valueAsNumber);
    else field.value = String(seed);
  });
  return create(
    'div',
    { class: 'payoff-actions payoff-seed' },
    button(words.text('practice.new'), () => choose((seed % LAST_SEED) + 1)),
    create('label', {}, words.text('practice.seed'), field),
    status,
  );
}
