import type { Scene } from '@payoffwiki/render/internal';
import { button } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { judgeCells } from '../judge/cells.ts';
import { open } from '../judge/verdict.ts';
import type { Attempt } from '../progress/attempt.ts';
import type { Answer } from '../progress/record.ts';
import type { Board } from './board.ts';
import { actions, Feedback, task } from './feedback.ts';

export function cellsTask(scene: Scene, board: Board, attempt: Attempt): HTMLElement {
  const { game, words, analysis } = scene;
  const feedback = new Feedback(scene);
  const memory = attempt.task('cells', feedback);
  const chosen = new Set(memory.given.map(Number).filter((cell) => game.payoffs[0]![cell]));
  const show = (checked: Answer['checked']) => {
    if (checked === 'none') chosen.clear();
    board.showChosen(chosen);
    const isUnfinished = checked === 'given' && chosen.size === 0;
    if (!checked) feedback.clear();
    else if (isUnfinished) feedback.give(() => open(scene, 'practice.chooseFirst'));
    else feedback.give(() => judgeCells(scene, [...chosen]));
  };
  const answer = (checked?: Answer['checked']) => {
    show(checked);
    memory.keep({ given: [...chosen].map(String), checked });
  };
  show(memory.checked);
  board.onCell = (cell) => {
    if (!chosen.delete(cell)) chosen.add(cell);
    answer();
  };
  return task(
    words.say(analysis.constantSum() ? 'exercise.saddles' : 'exercise.pure'),
    words.say('practice.cellsHint'),
    actions(
      button(said(words, 'practice.checkCells'), () => answer('given')),
      button(said(words, 'practice.none'), () => answer('none')),
    ),
    feedback.element,
  );
}
