import type { Scene } from '@payoffwiki/render/internal';
import { button } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { dominanceKind, judgeReduced, judgeStrike, type Move } from '../judge/dominance.ts';
import type { Attempt } from '../progress/attempt.ts';
import type { Board } from './board.ts';
import { actions, Feedback, task } from './feedback.ts';

const nameOf = ({ player, move }: Move) => `${player} ${move}`;

export function strikeTask(scene: Scene, board: Board, attempt: Attempt): HTMLElement {
  const { game, words } = scene;
  const [onMove, onFinish] = [new Feedback(scene), new Feedback(scene)];
  const memory = attempt.task('strike', onFinish);
  const struck: Move[] = [];
  const press = (chosen: Move) => {
    const index = struck.map(nameOf).indexOf(nameOf(chosen));
    onFinish.clear();
    if (index >= 0) {
      // Later strikes may have rested on this one.
      struck.length = index;
      onMove.clear();
    } else if (onMove.give(() => judgeStrike(scene, struck, chosen)) === 'right') {
      struck.push(chosen);
    }
    board.showStruck(struck);
  };
  const finish = () => {
    onMove.clear();
    onFinish.give(() => judgeReduced(scene, struck));
  };

  const moves = game.moves.flatMap((own, player) => own.map((_, move) => ({ player, move })));
  for (const name of memory.given) moves.filter((move) => nameOf(move) === name).forEach(press);
  if (memory.checked) finish();

  // The reader is looking at the table, and on a phone the task may be a screen below it.
  board.element.after(onMove.element);
  board.onMove = (chosen) => {
    press(chosen);
    memory.keep({ given: struck.map(nameOf) });
  };
  const finisher = button(said(words, 'practice.noMore'), () => {
    finish();
    memory.keep({ given: struck.map(nameOf), checked: 'given' });
  });
  return task(
    words.say('exercise.dominated'),
    words.sentences(
      words.say('practice.strikeHint'),
      words.say(`dominance.${dominanceKind(scene)}`),
    ),
    actions(finisher),
    onFinish.element,
  );
}
