import { judgeClaim, type Reason } from '@payoffwiki/claims';
import type { Scene } from '@payoffwiki/render/internal';
import type { Inline } from '../../interactive/typeset.ts';
import { right, unjudged, wrong, type Verdict } from './verdict.ts';

/** Judges the reader's answer as a claim: first as exact, and then as rounded. */
export function judgeStatement(
  scene: Scene,
  claim: string,
  answer: string,
  explain: (reason: Reason) => Inline | undefined,
): Verdict {
  const { example, analysis, words } = scene;
  const under = (relation: string) =>
    judgeClaim(`${claim} ${relation} ${answer}`, { example, analysis });
  const exact = under('=');
  if (exact.status === 'right') return right(scene);
  const rounded = under('≈');
  if (rounded.status === 'right') return right(scene, words.say('practice.rounded'));
  const refuted = rounded.status === 'wrong' ? rounded : exact;
  return refuted.status === 'wrong' ? wrong(scene, explain(refuted.reason)) : unjudged(scene);
}
