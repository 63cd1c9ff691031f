import { judgeLine } from '@payoffwiki/claims';
import type { AnyExample } from '@payoffwiki/notation';
import type { Scene } from '@payoffwiki/render/internal';
import { button, freshId, setAttributes } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { unjudged, type Verdict } from '../judge/verdict.ts';
import type { Attempt } from '../progress/attempt.ts';
import { askFingerprint } from '../progress/fingerprint.ts';
import { actions, Feedback } from './feedback.ts';

const ANSWERS = ['true', 'false'];

/** Puts two buttons in place of each true-or-false question's folded answer. */
export function askQuestions(sheet: HTMLElement, scene: Scene<AnyExample>, attempt: Attempt): void {
  for (const question of sheet.querySelectorAll<HTMLElement>('[data-ask]')) {
    const line = scene.example.asks[Number(question.dataset['ask'])]!;
    const feedback = new Feedback(scene);
    const memory = attempt.task(`ask ${askFingerprint(scene.example, line)}`, feedback);
    const show = (answer: string | undefined) => {
      for (const [at, choice] of choices.entries())
        choice.ariaPressed = String(ANSWERS[at] === answer);
      if (answer) feedback.give(() => judgeAnswer(scene, line, answer === 'true'));
    };
    const choices = ANSWERS.map((answer) =>
      button(said(scene.words, `practice.${answer}`), () => {
        show(answer);
        memory.keep({ given: [answer], checked: 'given' });
      }),
    );
    show(ANSWERS.find((answer) => memory.given.includes(answer)));
    const group = actions(choices);
    const id = (question.firstElementChild!.id = freshId());
    setAttributes(group, { role: 'group', 'aria-labelledby': id });
    question.querySelector('details')!.replaceWith(group, feedback.element);
  }
}

function judgeAnswer(
  scene: Scene<AnyExample>,
  line: AnyExample['asks'][number],
  answer: boolean,
): Verdict {
  const { example, analysis, words } = scene;
  const judgement = judgeLine(line, example, analysis);
  if (judgement.status === 'error') return unjudged(scene);
  const status = (judgement.status === 'right') === answer ? 'right' : 'wrong';
  // After "Right.", the renderer's bare "False." would read as a contradiction.
  const truth = words.say(judgement.status === 'right' ? 'practice.isTrue' : 'practice.isFalse');
  const verdict = words.sentences(
    words.say(`practice.${status}`),
    truth,
    judgement.status === 'wrong' && scene.reason(judgement.reason),
    judgement.status === 'wrong' &&
      judgement.right &&
      scene.claim(judgement.claim, judgement.right),
  );
  return { status, words: verdict };
}
