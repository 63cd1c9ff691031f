import type { Scene } from '@payoffwiki/render/internal';
import type { Inline } from '../../interactive/typeset.ts';

export interface Verdict {
  /** `open` is neither: the answer is unfinished, or cannot be judged. */
  readonly status: 'right' | 'wrong' | 'open';
  readonly words: Inline;
  /** No answer could be judged, so the task does not keep the exercise from being done. */
  readonly isBeyondSolver?: boolean;
}

export function right({ words }: Pick<Scene, 'words'>, remark?: Inline): Verdict {
  return { status: 'right', words: words.sentences(words.say('practice.right'), remark) };
}

export function wrong({ words }: Pick<Scene, 'words'>, reason?: Inline): Verdict {
  return { status: 'wrong', words: words.sentences(words.say('practice.wrong'), reason) };
}

export function open({ words }: Pick<Scene, 'words'>, key: string): Verdict {
  return { status: 'open', words: words.say(key) };
}

export function unjudged(scene: Pick<Scene, 'words'>): Verdict {
  return { ...open(scene, 'practice.unjudged'), isBeyondSolver: true };
}
