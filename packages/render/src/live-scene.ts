import type { Answer, Claim, Reason } from '@payoffwiki/claims';
import type { AnyExample, Example, TreeExample } from '@payoffwiki/notation';
import type { Rational } from '@payoffwiki/solver';
import type { Behaviour } from '@payoffwiki/solver/tree';
import { wordAnswer } from './answer.ts';
import type { Inline } from './document.ts';
import { eitherScene, type AnyAnalysis } from './either-scene.ts';
import { wordClaim } from './parts/ask.ts';
import { wordReason } from './parts/reason.ts';
import type { Scene, ViewOptions } from './scene.ts';
import { wordTreeClaim, wordTreeReason } from './trees/ask.ts';
import { resultSentence } from './trees/plays.ts';
import type { TreeScene } from './trees/scene.ts';

interface Speaker {
  answer(answer: Answer): Inline;
  /** A claim as a sentence: "The value of the game is 20/7." */
  claim(claim: Claim, answer: Answer): Inline;
  /** Why a claim is wrong, where there is more to say than the right answer. */
  reason(reason: Reason): Inline | undefined;
}

interface TreeSpeaker extends Speaker {
  /** How the game goes under a profile, and what it pays. */
  result(behaviour: Behaviour, payoffs: readonly Rational[]): Inline;
}

/** A scene for code that words things outside a view, such as the reply to a reader's answer. */
export type LiveScene<Kind extends AnyExample = Example> = Kind extends TreeExample
  ? TreeScene & TreeSpeaker
  : Scene & Speaker;

export function liveSceneOf<Kind extends AnyExample>(
  example: Kind,
  analysis: AnyAnalysis,
  options?: ViewOptions,
  medium?: Scene['medium'],
): LiveScene<Kind> {
  const scene = eitherScene(example, analysis, options, medium);
  return ('tree' in scene ? ofTree(scene) : ofTable(scene)) as LiveScene<Kind>;
}

function ofTable(scene: Scene): LiveScene {
  return {
    ...scene,
    answer: (answer) => wordAnswer(answer, scene.example, scene.words),
    claim: (claim, answer) => wordClaim(scene, claim, answer),
    reason: (reason) => wordReason(scene, reason),
  };
}

function ofTree(scene: TreeScene): LiveScene<TreeExample> {
  const { example, words } = scene;
  return {
    ...scene,
    answer: (answer) => wordAnswer(answer, example, words),
    claim: (claim, answer) => wordTreeClaim(example, words, claim, answer),
    reason: (reason) => wordTreeReason(example, words, reason),
    result: (behaviour, payoffs) => resultSentence(scene, behaviour, payoffs),
  };
}
