import { describe, expect, test } from 'vitest';
import { Rational, type Profile } from '../src/index.ts';
import { correlatedWithin, equilibriumWithin, optimalMixWithin } from '../src/within.ts';
import { CHICKEN, of, plain, regret, rows } from './support/games.ts';

const between = (low: string, high: string) => ({
  low: Rational.parse(low),
  high: Rational.parse(high),
});

describe('answers within the bounds of a rounded claim', () => {
  test('an optimal mix that is not extreme', () => {
    const analysis = of(rows('1 1 0', '0 0 1'));
    const found = optimalMixWithin(analysis, 1, [between('0.195', '0.205'), undefined, undefined]);
    expect(plain(analysis.guarantee(1, found!).payoff)).toBe('-1/2');
    expect(found![0]!.toNumber()).toBeCloseTo(0.2, 1);
    expect(optimalMixWithin(analysis, 1, [between('0.55', '0.65')])).toBeUndefined();
  });

  test('an equilibrium inside a segment', () => {
    const analysis = of(rows('1 1', '0 2'), rows('1 1', '1 0'));
    const near = (low: string, high: string) =>
      equilibriumWithin(analysis, [[], [between(low, high)]]);
    expect(regret(analysis.game, near('0.7', '0.8')!.strategies as Profile).sign).toBe(0);
    expect(near('0.3', '0.4')).toBeUndefined();
  });

  test('a correlated equilibrium', () => {
    expect(correlatedWithin(of(...CHICKEN), [between('0.495', '0.505')])).toBeDefined();
    expect(correlatedWithin(of(...CHICKEN), [between('0.505', '0.515')])).toBeUndefined();
  });
});
