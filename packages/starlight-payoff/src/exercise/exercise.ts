import { readGame, type AnyExample } from '@payoffwiki/notation';
import { addStyles, create } from '../interactive/dom.ts';
import type { Words } from '../interactive/words.ts';
import { SeedControls, Tally } from './controls.ts';
import styles from './exercise.css?inline';
import { Attempt } from './progress/attempt.ts';
import { unseenSeed } from './progress/deal.ts';
import { gameFingerprint } from './progress/fingerprint.ts';
import { Progress } from './progress/progress.ts';
import { drawSheet, enliven, sceneFor, takeSheet, type AnyScene } from './sheet.ts';

addStyles(styles);

/** Brings the renderer's static exercise to life, as the reader left it. */
export class Exercise {
  readonly #element: HTMLElement;
  readonly #words: Words;
  readonly #original: AnyExample;
  readonly #progress: Progress;
  readonly #controls: SeedControls;
  readonly #tally: Tally;
  #shown: { seed: number; scene: AnyScene };
  /** The board, the tasks and the worked solution: all that changes with the numbers. */
  #sheet: HTMLElement = create('div');
  #attempt: Attempt;

  constructor(element: HTMLElement, words: Words) {
    const { example, tree } = readGame(element.dataset['payoffExercise']!);
    const original = (this.#original = tree ?? example!);
    this.#element = element;
    this.#words = words;
    this.#progress = new Progress(element.dataset['progress']);
    const { seed } = this.#progress.record;
    const scene = sceneFor(original, seed, words);
    this.#shown = { seed, scene };
    this.#tally = new Tally(scene);
    this.#controls = new SeedControls(scene, (chosen) => {
      this.#show(chosen ?? unseenSeed(original, this.#progress.record));
      this.#attempt.save();
      this.#controls.announce();
    });
    // The page's own sheet has its formulas typeset, so it is kept for the author's game.
    const own = takeSheet(element);
    // New numbers would no longer be what the letters give.
    if (!original.letters) element.append(this.#controls.element);
    element.append(this.#sheet, this.#tally.element);
    this.#attempt = this.#present(seed === 0 ? own : this.#drawLike(own));
    this.#progress.watch(() => this.#show(this.#progress.record.seed));
  }

  /** For a reader who has just pressed the start button, which is about to go. */
  begin(): void {
    this.#attempt.save();
    const first = this.#sheet.querySelector<HTMLElement>('button:not(.payoff-start), input');
    first?.focus({ preventScroll: true });
    (first?.closest('.payoff-ask') ?? this.#sheet.firstElementChild!).scrollIntoView({
      block: 'nearest',
    });
  }

  #show(seed: number): void {
    const isSameGame = seed === this.#shown.seed;
    if (!isSameGame) this.#shown = { seed, scene: sceneFor(this.#original, seed, this.#words) };
    this.#attempt = this.#present(this.#drawLike(isSameGame ? this.#sheet : undefined));
  }

  /** The worked solution stays open if it is open in the `earlier` sheet. */
  #drawLike(earlier: HTMLElement | undefined): HTMLElement {
    const sheet = drawSheet(this.#element, this.#shown.scene, this.#words);
    const foldOf = (each?: HTMLElement) =>
      each?.querySelector<HTMLDetailsElement>('.payoff-worked > details');
    foldOf(sheet)?.toggleAttribute('open', foldOf(earlier)?.open === true);
    return sheet;
  }

  /** Saved answers are judged before the sheet is in the page, so their verdicts do not scroll it. */
  #present(sheet: HTMLElement): Attempt {
    const { seed, scene } = this.#shown;
    const attempt = new Attempt(this.#progress, seed, gameFingerprint(scene.example));
    enliven(sheet, scene, attempt);
    this.#sheet.replaceWith(sheet);
    this.#sheet = sheet;
    this.#controls.show(seed);
    attempt.onSave = () => this.#tally.show(attempt.tally, this.#progress.isUnsaved);
    attempt.onSave();
    return attempt;
  }
}
