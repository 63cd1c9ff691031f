import type { Scene } from '@payoffwiki/render/internal';
import { create, freshId, setAttributes, textField } from '../../interactive/dom.ts';
import { typeset, type Inline } from '../../interactive/typeset.ts';
import { inPageNotation, readTyped, type TypedNumber } from '../judge/typed-number.ts';
import type { Verdict } from '../judge/verdict.ts';
import type { Attempt, Memory } from '../progress/attempt.ts';
import { Feedback } from './feedback.ts';

export type Judge = (numbers: readonly TypedNumber[]) => Verdict;

interface Row {
  /** Of its task in a saved record. */
  readonly name: string;
  readonly legend?: Inline;
  readonly labels: readonly Inline[];
  /** Absent where the row is judged together with others. */
  readonly judge?: Judge | undefined;
}

/** A row of fields that are judged together: a value, or one player's mix. */
export class NumberFields {
  readonly element: HTMLElement;
  readonly #feedback: Feedback;
  readonly #scene: Scene;
  readonly #judge: Judge | undefined;
  readonly #memory: Memory;
  readonly #inputs: HTMLInputElement[];

  constructor(scene: Scene, attempt: Attempt, { name, legend, labels, judge }: Row) {
    this.#scene = scene;
    this.#judge = judge;
    this.#feedback = new Feedback(scene);
    const { given, checked, decimal } = (this.#memory = attempt.task(
      name,
      judge && this.#feedback,
    ));
    const id = (this.#feedback.element.id = freshId());
    this.#inputs = labels.map((_, at) => {
      const value = inPageNotation(scene, given[at] ?? '', decimal === 'comma');
      return textField({ dir: 'ltr', 'aria-describedby': id, value });
    });
    const fields = labels.map((label, at) => create('label', {}, typeset(label), this.#inputs[at]));
    this.element = create(
      legend ? 'fieldset' : 'div',
      { class: 'payoff-fields' },
      legend && create('legend', {}, typeset(legend)),
      create('div', {}, fields),
      this.#feedback.element,
    );
    this.element.addEventListener('input', ({ target }) => {
      (target as Element).removeAttribute('aria-invalid');
      this.#feedback.clear();
      this.#keep(undefined);
    });
    if (checked) this.#giveVerdict();
  }

  get isBlank(): boolean {
    return this.#inputs.every(({ value }) => value.trim() === '');
  }

  check(): void {
    this.#giveVerdict();
    this.#keep('given');
  }

  /** An empty field is 0. Where one holds no number, this says so there and gives nothing. */
  read(): TypedNumber[] | undefined {
    const readings = this.#inputs.map(({ value }) => readTyped(this.#scene, value.trim() || '0'));
    for (const [index, reading] of readings.entries()) {
      const input = this.#inputs[index]!;
      setAttributes(input, { 'aria-invalid': typeof reading === 'string' && 'true' });
      if (typeof reading !== 'string') continue;
      const words = this.#scene.words.say(reading, { text: input.value.trim() });
      this.#feedback.give(() => ({ status: 'open', words }));
    }
    return readings.every((reading) => typeof reading !== 'string') ? readings : undefined;
  }

  #giveVerdict(): void {
    const [numbers, judge] = [this.read(), this.#judge];
    if (numbers && judge) this.#feedback.give(() => judge(numbers));
  }

  #keep(checked: 'given' | undefined): void {
    const decimal = this.#scene.numerals.usesComma ? 'comma' : undefined;
    this.#memory.keep({ given: this.#inputs.map(({ value }) => value), checked, decimal });
  }
}
