import type { Scene } from '@payoffwiki/render/internal';
import { Rational, type Interval } from '@payoffwiki/solver';
import { equilibriumWithin } from '@payoffwiki/solver/internal';
import { isCoarse, isFine, roundedFrom, type TypedNumber } from './typed-number.ts';
import { right, type Verdict } from './verdict.ts';

export type TypedMix = readonly TypedNumber[];

/** 0.26 is no rounding of 1/4, and an interval includes its ends. */
const UNDER_ONE = Rational.of(999, 1000);

/**
 * A second look at mixes that are wrong as they stand. They may have been rounded so as to add up to
 * 1, or to too few digits. An empty mix stands for any mix of that player.
 */
export function reconsider(scene: Scene, mixes: readonly TypedMix[], verdict: Verdict): Verdict {
  const { analysis, words } = scene;
  const isNear = (boxOf: (mix: TypedMix) => Interval[]) =>
    equilibriumWithin(analysis, mixes.map(boxOf)) !== undefined;
  if (verdict.status !== 'wrong') return verdict;
  if (mixes.some(mayBeAdjusted) && isNear(adjustedBox)) {
    return right(scene, words.say('practice.rounded'));
  }
  const needsDigits = mixes.flat().some(isCoarse) && isNear(coarseBox);
  const advice = needsDigits && words.say('practice.ifRounded');
  return { ...verdict, words: words.sentences(verdict.words, advice) };
}

/** Three thirds become 0.33, 0.33, 0.34. Two rounded numbers add up to 1 without such help. */
function mayBeAdjusted(mix: TypedMix): boolean {
  const total = Rational.sum(mix.map(({ value }) => value));
  return mix.filter(isFine).length > 2 && total.equals(Rational.ONE);
}

/** Either some numbers were rounded the other way, or the last one is whatever the others left. */
function adjustedBox(mix: TypedMix): Interval[] {
  const rounded = mix.filter(isFine).length;
  const last = mix.findLastIndex(isFine);
  return mix.map((number, move) => {
    if (!isFine(number)) return roundedFrom(number, Rational.ZERO);
    if (!mayBeAdjusted(mix)) return roundedFrom(number);
    return roundedFrom(
      number,
      move === last && rounded > 3 ? Rational.of(rounded - 1, 2) : UNDER_ONE,
    );
  });
}

function coarseBox(mix: TypedMix): Interval[] {
  return mix.map((number) =>
    isFine(number) || isCoarse(number) ? roundedFrom(number) : roundedFrom(number, Rational.ZERO),
  );
}
