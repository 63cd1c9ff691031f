import type { Numeral, Stated } from '../answer.ts';
import type { Exact } from '../exact.ts';
import { exactOf, isRounded } from '../numerals.ts';
import type { Reason } from '../reason.ts';
import { refuteDistribution } from '../tables/payoffs-of.ts';
import { assessmentOf, failureOf, mapMixes, mixesIn, type Concept } from './assessment.ts';
import { testsOf } from './profiles.ts';
import type { TreeQuestion } from './question.ts';
import { reasonOf } from './reason.ts';
import { refuteRounded } from './rounded.ts';

/** Why the profile is no such equilibrium, however it was rounded. */
export function refuteEquilibrium(
  concept: Concept,
  written: Stated<'profile'>,
  question: TreeQuestion,
): Reason | undefined {
  const { tree } = question.example;
  const typed = assessmentOf(written, tree);
  const noMix = mixesIn(typed).map(refuteDistribution).find(Boolean);
  if (noMix) return noMix;
  if (mixesIn(typed).some(isRounded)) return refuteRounded(concept, typed, question);
  const { behaviour, beliefs } = mapMixes<Numeral, Exact>(typed, (mix) => mix.map(exactOf));
  const failure = failureOf(concept, testsOf(tree, behaviour), beliefs);
  return failure && reasonOf(failure);
}
