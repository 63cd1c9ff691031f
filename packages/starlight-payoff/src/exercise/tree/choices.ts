import { button, create, freshId } from '../../interactive/dom.ts';
import { said, typeset } from '../../interactive/typeset.ts';
import type { Attempt } from '../progress/attempt.ts';
import type { Answer } from '../progress/record.ts';
import { actions, Feedback } from '../tasks/feedback.ts';
import { judgeChoices, judgeNone, type TreeScene } from './judge.ts';

/** A group of radio buttons for each information set. A press on a line of the picture works them too. */
export function choicesTask(scene: TreeScene, board: HTMLElement, attempt: Attempt): HTMLElement {
  const { tree, analysis, words, names } = scene;
  const feedback = new Feedback(scene);
  const memory = attempt.task('choices', feedback);
  const radios = tree.sets.map(({ moves }, set) => {
    const name = freshId();
    return moves.map((_, move) =>
      create('input', { type: 'radio', name, checked: memory.given[set] === String(move) }),
    );
  });
  const groups = tree.sets.map(({ player }, set) => {
    const title = words.say('practice.tree.set', {
      player: names.player(player),
      where: names.whereSet(set),
    });
    const labels = radios[set]!.map((radio, move) =>
      create('label', {}, radio, typeset(names.moveIn(set, move))),
    );
    return create(
      'fieldset',
      { class: 'payoff-choice' },
      create('legend', {}, typeset(title)),
      labels,
    );
  });
  const lines = [...board.querySelectorAll<SVGElement>('[data-move]')].map((line) => ({
    line,
    radio: radios[Number(line.dataset['set'])]![Number(line.dataset['move'])]!,
  }));
  const choices = () =>
    radios.map((own) => {
      const move = own.findIndex(({ checked }) => checked);
      return move < 0 ? undefined : move;
    });
  const show = (checked: Answer['checked']) => {
    for (const { line, radio } of lines) line.classList.toggle('payoff-picked', radio.checked);
    if (!checked) feedback.clear();
    else
      feedback.give(() => (checked === 'none' ? judgeNone(scene) : judgeChoices(scene, choices())));
  };
  const answer = (checked?: Answer['checked']) => {
    show(checked);
    memory.keep({ given: choices().map((move) => String(move ?? '')), checked });
  };
  show(memory.checked);
  const form = create(
    'form',
    {},
    create('p', { class: 'payoff-question' }, typeset(words.say('tree.exercise'))),
    create('p', { class: 'payoff-note' }, typeset(words.say('practice.tree.hint'))),
    groups,
    actions(
      create('button', { class: 'payoff-button' }, said(words, 'practice.check')),
      // With perfect information there always is one.
      !analysis.perfectInformation() &&
        button(said(words, 'practice.tree.none'), () => answer('none')),
    ),
    feedback.element,
  );
  for (const { line, radio } of lines) line.addEventListener('click', () => radio.click());
  form.addEventListener('change', () => answer());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    answer('given');
  });
  return form;
}
