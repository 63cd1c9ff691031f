import type { Quotient } from '@payoffwiki/algebra';
import type { Cases } from '@payoffwiki/claims';
import { Rational } from '@payoffwiki/solver';
import type { Inline } from '../document.ts';
import { range } from '../scene.ts';

type Case = Cases[number];
export type End = NonNullable<NonNullable<Case['range']>['from']>;

/** One quantity, which has a curve for each equilibrium. */
export interface Series {
  readonly stroke: string;
  readonly player: number;
  readonly name: Inline;
  /** Written beside its curves, where the stroke does not tell it from the others. */
  readonly tag?: Inline | undefined;
  of(equilibrium: Case['equilibria'][number]): Quotient;
}

const STEPS = 32;
const TWO = Rational.of(2);

export function endsOf(cases: Cases): End[] {
  const ends = cases.flatMap(({ range: each }) => [each!.from ?? [], each!.to ?? []].flat());
  return ends.filter((end, at) => at === 0 || !end.close.equals(ends[at - 1]!.close));
}

/** The values that are drawn: all the boundaries, and some way past them where the range goes on. */
export function windowOf(cases: Cases): [Rational, Rational] {
  const ends = endsOf(cases).map(({ close }) => close);
  const [first = Rational.ZERO, last = first] = [ends[0], ends.at(-1)];
  const reach = first.equals(last) ? Rational.of(3) : last.minus(first).dividedBy(TWO);
  const { from } = cases[0]!.range!;
  const { to } = cases.at(-1)!.range!;
  const tidy = (edge: Rational) =>
    reach.compare(Rational.ONE) >= 0 ? Rational.parse(edge.toFixed(0)) : edge;
  return [from ? first : tidy(first.minus(reach)), to ? last : tidy(last.plus(reach))];
}

export interface Curve {
  readonly series: Series;
  readonly points: readonly (readonly [Rational, Rational])[];
}

export function curvesOf(letter: string, cases: Cases, all: readonly Series[]): Curve[] {
  const [low, high] = windowOf(cases);
  return cases.flatMap(({ range: ends, equilibria }) => {
    const [from, to] = [ends!.from?.close ?? low, ends!.to?.close ?? high];
    const places = range(from.equals(to) ? 1 : STEPS + 1).map((step) =>
      from.plus(to.minus(from).times(Rational.of(step, STEPS))),
    );
    return all.flatMap((series) => {
      const distinct = equilibria
        .map((equilibrium) => series.of(equilibrium))
        .filter((value, at, values) => values.findIndex((other) => other.equals(value)) === at);
      return distinct.map((value) => ({
        series,
        points: places.flatMap((at) => {
          const height = value.evaluate(new Map([[letter, at]]));
          return height ? [[at, height] as const] : [];
        }),
      }));
    });
  });
}
