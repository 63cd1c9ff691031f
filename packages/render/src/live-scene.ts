import type { Answer, Claim, Reason } from '@payoffwiki/claims';
import type { Example } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';
import { wordAnswer } from './answer.ts';
import type { Inline } from './document.ts';
import { wordClaim } from './parts/ask.ts';
import { wordReason } from './parts/reason.ts';
import { sceneOf, type Scene, type ViewOptions } from './scene.ts';

/** A scene for code that words things outside a view, such as the reply to a reader's answer. */
export interface LiveScene extends Scene {
  answer(answer: Answer): Inline;
  /** A claim as a sentence: "The value of the game is 20/7." */
  claim(claim: Claim, answer: Answer): Inline;
  /** Why a claim is wrong, where there is more to say than the right answer. */
  reason(reason: Reason): Inline | undefined;
}

export function liveSceneOf(
  example: Example,
  analysis: Analysis,
  options?: ViewOptions,
  medium?: Scene['medium'],
): LiveScene {
  const scene = sceneOf(example, analysis, options, medium);
  return {
    ...scene,
    answer: (answer) => wordAnswer(answer, example, scene.words),
    claim: (claim, answer) => wordClaim(scene, claim, answer),
    reason: (reason) => wordReason(scene, reason),
  };
}
