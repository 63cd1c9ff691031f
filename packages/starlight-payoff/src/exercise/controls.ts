import { button, create, replaceContent } from '../interactive/dom.ts';
import { said } from '../interactive/typeset.ts';
import type { Attempt } from './progress/attempt.ts';
import { LAST_SEED } from './progress/record.ts';
import type { AnyScene } from './sheet.ts';

/**
 * A seed gives every reader the same game, so a class can be set "number 17". These stand above the
 * board: nothing before them changes with the numbers, so the page does not move.
 */
export class SeedControls {
  readonly element: HTMLElement;
  readonly #scene: AnyScene;
  readonly #field = create('input', { type: 'number', dir: 'ltr', min: 0, max: LAST_SEED });
  readonly #status = create('span', { role: 'status', class: 'sr-only' });
  #seed = 0;

  /** `choose` gets no seed when the reader asks for any new game. */
  constructor(scene: AnyScene, choose: (seed?: number) => void) {
    const { words } = (this.#scene = scene);
    const field = this.#field;
    field.addEventListener('change', () => {
      if (field.value !== '' && field.validity.valid) choose(field.valueAsNumber);
      else this.show(this.#seed);
    });
    this.element = create(
      'div',
      { class: 'payoff-actions payoff-seed' },
      button(said(words, 'practice.new'), () => choose()),
      create('label', {}, said(words, 'practice.seed'), field),
      this.#status,
    );
  }

  show(seed: number): void {
    this.#seed = seed;
    this.#field.value = String(seed);
  }

  announce(): void {
    const { words, example } = this.#scene;
    const key = 'tree' in example ? 'practice.tree.drawn' : 'practice.drawn';
    this.#status.replaceChildren(said(words, key, { number: this.#seed }));
  }
}

/** The exercise's last line, which says how much of this game is right. */
export class Tally {
  readonly element: HTMLElement = create('p', { class: 'payoff-tally', role: 'status' });
  readonly #scene: AnyScene;

  constructor(scene: AnyScene) {
    this.#scene = scene;
  }

  show({ right, total }: Attempt['tally'], isUnsaved: boolean): void {
    const { words } = this.#scene;
    const count = said(words, right === total ? 'practice.solved' : 'practice.tally', {
      right,
      total,
    });
    const warning = isUnsaved ? create('small', {}, said(words, 'practice.unsaved')) : undefined;
    // A screen reader would say it again at each key.
    if (this.element.textContent === count.textContent + (warning?.textContent ?? '')) return;
    this.element.toggleAttribute('data-solved', right === total);
    replaceContent(this.element, count, warning);
  }
}
