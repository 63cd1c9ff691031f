import type { Scene } from '@payoffwiki/render/internal';
import { create, freshId, setAttributes, textField } from '../../interactive/dom.ts';
import { typeset, type Inline } from '../../interactive/typeset.ts';
import { readTyped, type TypedNumber } from '../judge/typed-number.ts';
import { Feedback } from './feedback.ts';

/** A row of fields that are judged together: a value, or one player's mix. */
export class NumberFields {
  readonly element: HTMLElement;
  readonly feedback: Feedback;
  readonly #scene: Scene;
  readonly #inputs: HTMLInputElement[];

  constructor(scene: Scene, legend: Inline | undefined, labels: readonly Inline[]) {
    this.#scene = scene;
    this.feedback = new Feedback(scene);
    const id = (this.feedback.element.id = freshId());
    this.#inputs = labels.map(() => textField({ dir: 'ltr', 'aria-describedby': id }));
    const fields = labels.map((label, at) => create('label', {}, typeset(label), this.#inputs[at]));
    this.element = create(
      legend ? 'fieldset' : 'div',
      { class: 'payoff-fields' },
      legend && create('legend', {}, typeset(legend)),
      create('div', {}, fields),
      this.feedback.element,
    );
    this.element.addEventListener('input', ({ target }) => {
      (target as Element).removeAttribute('aria-invalid');
      this.feedback.clear();
    });
  }

  get isBlank(): boolean {
    return this.#inputs.every(({ value }) => value.trim() === '');
  }

  /** An empty field is 0. Where one holds no number, this says so there and gives nothing. */
  read(): TypedNumber[] | undefined {
    const readings = this.#inputs.map(({ value }) => readTyped(this.#scene, value.trim() || '0'));
    for (const [index, reading] of readings.entries()) {
      const input = this.#inputs[index]!;
      setAttributes(input, { 'aria-invalid': typeof reading === 'string' && 'true' });
      if (typeof reading !== 'string') continue;
      const words = this.#scene.words.say(reading, { text: input.value.trim() });
      this.feedback.give(() => ({ status: 'open', words }));
    }
    return readings.every((reading) => typeof reading !== 'string') ? readings : undefined;
  }
}
