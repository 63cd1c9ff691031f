import type { Behaviour, ProfileTests, Tree } from '@payoffwiki/solver/tree';
import type { Numeral, Stated } from '../answer.ts';
import { mixesOf } from './profiles.ts';
import type { Failure } from './reason.ts';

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
