import { button, create, freshId } from '../../interactive/dom.ts';
import { typeset } from '../../interactive/typeset.ts';
import { actions, Feedback } from '../tasks/feedback.ts';
import { judgeChoices, judgeNone, type TreeScene } from './judge.ts';

/** A group of radio buttons for each information set. A press on a line of the picture works them too. */
export function choicesTask(scene: TreeScene, board: HTMLElement): HTMLElement {
  const { tree, analysis, words, names } = scene;
  const feedback = new Feedback(scene);
  const radios = tree.sets.map(({ moves }) => {
    const name = freshId();
    return moves.map(() => create('input', { type: 'radio', name }));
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
  const form = create(
    'form',
    {},
    create('p', { class: 'payoff-question' }, typeset(words.say('tree.exercise'))),
    create('p', { class: 'payoff-note' }, typeset(words.say('practice.tree.hint'))),
    groups,
    actions(
      create('button', { class: 'payoff-button' }, words.text('practice.check')),
      // With perfect information there always is one.
      !analysis.perfectInformation() &&
        button(words.text('practice.tree.none'), () => void feedback.give(() => judgeNone(scene))),
    ),
    feedback.element,
  );
  for (const { line, radio } of lines) line.addEventListener('click', () => radio.click());
  form.addEventListener('change', () => {
    for (const { line, radio } of lines) line.classList.toggle('payoff-picked', radio.checked);
    feedback.clear();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    feedback.give(() => judgeChoices(scene, choices()));
  });
  return form;
}
