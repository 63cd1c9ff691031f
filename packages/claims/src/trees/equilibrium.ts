import type { Behaviour, ProfileTests, Tree } from '@payoffwiki/solver/tree';
import type { Numeral, Stated } from '../answer.ts';
import type { Exact } from '../exact.ts';
import { exactOf, isRounded } from '../numerals.ts';
import type { Reason } from '../reason.ts';
import { refuteDistribution } from '../tables/payoffs-of.ts';
import { mixesOf, testsOf } from './profiles.ts';
import type { TreeQuestion } from './question.ts';
import { reasonOf, type Failure } from './reason.ts';
import { refuteRounded } from './rounded.ts';

export type Concept = 'nash' | 'spe' | 'pbe';

/** A profile with its beliefs, which are by set. */
export interface Assessment<Amount> {
  readonly behaviour: Behaviour<Amount>;
  readonly beliefs: ReadonlyMap<number, readonly Amount[]>;
}

export function assessmentOf(written: Stated<'profile'>, tree: Tree): Assessment<Numeral> {
  const beliefs = new Map(written.beliefs?.map(({ set, mix }) => [set, mix]));
  return { behaviour: mixesOf(written.plays, tree), beliefs };
}

export function mapMixes<From, To>(
  { behaviour, beliefs }: Assessment<From>,
  change: (mix: readonly From[]) => readonly To[],
): Assessment<To> {
  const believed = [...beliefs].map(([set, mix]) => [set, change(mix)] as const);
  return { behaviour: behaviour.map((mix) => change(mix)), beliefs: new Map(believed) };
}

export function mixesIn<Amount>({ behaviour, beliefs }: Assessment<Amount>): (readonly Amount[])[] {
  return [...behaviour, ...beliefs.values()];
}

export function failureOf<Amount>(
  concept: Concept,
  tests: ProfileTests<Amount>,
  beliefs: Assessment<Amount>['beliefs'],
): Failure<Amount> | undefined {
  return concept === 'pbe' ? tests.pbe(beliefs) : tests[concept]();
}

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
