import type { Scene } from '@payoffwiki/render/internal';
import { Rational } from '@payoffwiki/solver';
import { judgeStatement } from './statement.ts';
import { isCoarse, rescaled, roundedFrom, type TypedNumber } from './typed-number.ts';
import { open, type Verdict } from './verdict.ts';

const [TEN, HUNDRED] = [Rational.of(10), Rational.of(100)];

export function judgeValue(scene: Scene, typed: TypedNumber): Verdict {
  const { analysis, game, words, names } = scene;
  const number = inTableUnits(scene, typed);
  const { value } = analysis.solution();
  // The solver's own reason would give the optimal mixes away, so this only says which way to look.
  const verdict = judgeStatement(scene, 'value', number.text, () => {
    const isHigher = value.compare(number.value) > 0;
    const player = names.player(isHigher === game.costs ? 1 : 0);
    return words.say(isHigher ? 'practice.higher' : 'practice.lower', { player });
  });
  const { low, high } = roundedFrom(number);
  const needsDigits = isCoarse(number) && value.compare(low) >= 0 && value.compare(high) <= 0;
  return verdict.status === 'wrong' && needsDigits ? open(scene, 'practice.moreDigits') : verdict;
}

/** A table of percentages may be written with or without the sign, and so may its value. */
function inTableUnits({ example, game }: Scene, number: TypedNumber): TypedNumber {
  const entries = game.payoffs[0]!;
  const hasSign = number.spelling?.form === 'percent';
  if (example.spellings[0]?.some((spelling) => spelling?.form === 'percent')) {
    const size = number.value.abs();
    const isBeyondTable = [Rational.ONE, ...entries].every(
      (entry) => size.compare(entry.abs()) > 0,
    );
    return !hasSign && isBeyondTable ? rescaled(number, 'percent') : number;
  }
  const mayBePercentages =
    entries.every((entry) => entry.sign >= 0 && entry.compare(HUNDRED) <= 0) &&
    entries.some((entry) => entry.compare(TEN) > 0);
  return hasSign && mayBePercentages ? rescaled(number, 'decimal') : number;
}
