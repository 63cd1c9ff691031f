import { exampleAt, type Example } from '@payoffwiki/notation';
import { renderExample } from '@payoffwiki/render';
import { plain, type Scene } from '@payoffwiki/render/internal';
import { analyse, Rational } from '@payoffwiki/solver';
import { create, replaceContent } from '../../interactive/dom.ts';
import { said, toFragment, typeset } from '../../interactive/typeset.ts';
import type { Editor } from '../editor.ts';
import { sliderRange } from '../slider-range.ts';

/** A fraction of a second, since the game is solved on the page's own thread at every step of a drag. */
const BUDGET = 100_000_000;

/** A slider for each letter, and the game at their values. The block itself is left as it is. */
export function connectLetters(editor: Editor): void {
  const section = editor.part('letters');
  let values = new Map<string, Rational>();
  let declared = '';

  const show = (example: Example) => {
    const plainGame = exampleAt({ ...example, expects: [], asks: [] }, values);
    const output = editor.part('letters-output');
    replaceContent(
      editor.part('letters-status'),
      !plainGame && said(editor.wording, 'playground.outside'),
    );
    if (!plainGame) return output.replaceChildren();
    const shown: Example = { ...plainGame, title: undefined, show: ['marks', 'solution'] };
    const options = { ...editor.words, id: 'payoff-at', idPrefix: 'at', math: 'plain' } as const;
    output.replaceChildren(
      toFragment(renderExample(shown, analyse(shown.game, { budget: BUDGET }), options)),
    );
  };

  editor.watch(() => {
    const { example } = editor.draft;
    const { scene } = editor;
    section.inert = !example;
    section.hidden = editor.kind === 'tree' || !scene?.example.letters;
    if (!example?.letters || !scene) return;
    // The sliders stay where they are until `let` changes.
    const { sample, range } = example.letters;
    const now = JSON.stringify([[...sample], range.map(({ text }) => text)]);
    if (now !== declared) [values, declared] = [new Map(sample), now];
    const rows = example.letters.names.map((name) =>
      sliderRow(scene, name, values.get(name)!, (value) => {
        values.set(name, value);
        show(example);
      }),
    );
    editor.part('letter-sliders').replaceChildren(...rows);
    show(example);
  });
}

function sliderRow(
  { example, numerals }: Scene,
  name: string,
  first: Rational,
  onDrag: (value: Rational) => void,
): HTMLElement {
  const { low, step, steps } = sliderRange(example, name);
  const letter = numerals.expression(name);
  const value = Math.round(first.minus(low).dividedBy(step).toNumber());
  const slider = create('input', {
    type: 'range',
    min: 0,
    max: steps,
    value,
    'aria-label': plain(letter),
  });
  const readout = create('span', { 'aria-hidden': 'true' });
  const decimals = String(step.denominator).length - 1;
  const write = (number: Rational) => {
    const isShort = number.times(Rational.of(step.denominator)).denominator === 1n;
    slider.ariaValueText = plain(
      isShort ? numerals.decimal(number, decimals) : numerals.exact(number),
    );
    readout.textContent = slider.ariaValueText;
  };
  write(first);
  slider.addEventListener('input', () => {
    const number = low.plus(step.times(Rational.of(slider.valueAsNumber)));
    write(number);
    onDrag(number);
  });
  return create(
    'div',
    {},
    create('span', { 'aria-hidden': 'true' }, typeset(letter)),
    slider,
    readout,
  );
}
