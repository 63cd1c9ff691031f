import type { Scene } from '@payoffwiki/render/internal';
import { button, create, type Child } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { judgeMix, judgeMixedEquilibrium, judgeNoneMixed } from '../judge/mixes.ts';
import { judgeValue } from '../judge/value.ts';
import { open } from '../judge/verdict.ts';
import type { Attempt } from '../progress/attempt.ts';
import type { Answer } from '../progress/record.ts';
import { actions, Feedback, task } from './feedback.ts';
import { NumberFields, type Judge } from './number-fields.ts';

export function mixesTask(scene: Scene, attempt: Attempt): HTMLElement {
  const { analysis, words } = scene;
  const hint = words.say('practice.numbersHint');
  return analysis.constantSum()
    ? task(words.say('exercise.value'), hint, solutionForm(scene, attempt))
    : task(words.say('exercise.mixed'), hint, equilibriumForm(scene, attempt));
}

function mixFields(scene: Scene, attempt: Attempt, player: number, judge?: Judge): NumberFields {
  const { game, words, names } = scene;
  return new NumberFields(scene, attempt, {
    name: `mix ${player}`,
    legend: words.say('practice.mix', { player: names.player(player) }),
    labels: game.moves[player]!.map((_, move) => names.move(player, move)),
    judge,
  });
}

/** Each part that is filled in gets its own verdict, so a reader can work one at a time. */
function solutionForm(scene: Scene, attempt: Attempt): HTMLElement {
  const feedback = new Feedback(scene);
  const value = new NumberFields(scene, attempt, {
    name: 'value',
    labels: [scene.words.say('practice.value')],
    judge: ([number]) => judgeValue(scene, number!),
  });
  const mixes = [0, 1].map((player) =>
    mixFields(scene, attempt, player, (mix) => judgeMix(scene, player, mix)),
  );
  const parts = [value, ...mixes];
  const element = form(scene, parts, feedback, () => {
    const filled = parts.filter(({ isBlank }) => !isBlank);
    if (filled.length === 0) feedback.give(() => open(scene, 'practice.typeFirst'));
    for (const part of filled) part.check();
  });
  element.addEventListener('input', () => feedback.clear());
  return element;
}

function equilibriumForm(scene: Scene, attempt: Attempt): HTMLElement {
  const feedback = new Feedback(scene);
  const memory = attempt.task('equilibrium', feedback);
  const mixes = scene.game.players.map((_, player) => mixFields(scene, attempt, player));
  const check = () => {
    const typed = mixes.map((mix) => mix.read());
    if (mixes.some(({ isBlank }) => isBlank)) feedback.give(() => open(scene, 'practice.typeAll'));
    else if (typed.every((mix) => mix !== undefined)) {
      feedback.give(() => judgeMixedEquilibrium(scene, typed));
    }
  };
  const show = (checked: Answer['checked']) => {
    feedback.clear();
    if (checked === 'given') check();
    if (checked === 'none') feedback.give(() => judgeNoneMixed(scene));
  };
  const answer = (checked?: Answer['checked']) => {
    show(checked);
    memory.keep({ given: [], checked });
  };
  show(memory.checked);
  const none = button(said(scene.words, 'practice.noneMixed'), () => answer('none'));
  const element = form(scene, mixes, feedback, () => answer('given'), none);
  element.addEventListener('input', () => answer());
  return element;
}

function form(
  { words }: Scene,
  parts: readonly NumberFields[],
  feedback: Feedback,
  check: () => void,
  otherAction?: Child,
): HTMLElement {
  const submit = create('button', { class: 'payoff-button' }, said(words, 'practice.check'));
  const fields = parts.map(({ element }) => element);
  const element = create('form', {}, fields, actions(submit, otherAction), feedback.element);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    check();
  });
  return element;
}
