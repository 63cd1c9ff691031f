import { Polynomial, Quotient, splitIntoCases, writeText, type Signs } from '@payoffwiki/algebra';
import { keyOf, rewritten, type Solution } from './solution.ts';
import type { Letters } from './table.ts';

const MOST_REGIONS = 16;

type Region = Solution & { readonly conditions: readonly string[] };

/** The cases of several letters, each with as few conditions as will set it apart. */
export function regionsOf(
  { free }: Letters,
  explore: (signs: Signs) => boolean,
  solve: (signs: Signs) => Solution | undefined,
): Region[] | undefined {
  const splits = [...splitIntoCases(free, explore)].flatMap((each) =>
    each.result ? each.splits! : [],
  );
  const tests = [
    ...new Map(
      splits.map((split) => Quotient.of(split)).map((test) => [writeText(test), test]),
    ).values(),
  ];
  // A second pass asks for every one of those signs everywhere, so that the cases can be compared.
  const run = (signs: Signs) => {
    const solution = solve(signs);
    return (
      solution && { solution, key: keyOf(solution), signs: tests.map((test) => signs.of(test)) }
    );
  };
  const pieces = [...splitIntoCases(free, run)].flatMap(({ result }) => result ?? []);
  type Piece = (typeof pieces)[number];
  const fits = (piece: Piece, model: Piece, kept: readonly number[]) =>
    kept.every((at) => piece.signs[at] === model.signs[at]);
  const regions: { model: Piece; kept: number[] }[] = [];
  for (const model of pieces) {
    if (
      regions.some(
        (region) => region.model.key === model.key && fits(model, region.model, region.kept),
      )
    )
      continue;
    const isEnough = (kept: number[]) =>
      pieces.every((piece) => piece.key === model.key || !fits(piece, model, kept));
    let kept = [...tests.keys()];
    if (!isEnough(kept) || regions.length === MOST_REGIONS) return undefined;
    for (const test of kept.toReversed()) {
      const fewer = kept.filter((at) => at !== test);
      if (isEnough(fewer)) kept = fewer;
    }
    regions.push({ model, kept });
  }
  return regions.map(({ model, kept }) => ({
    ...kept
      .filter((at) => model.signs[at] === 0)
      .reduce((solution, at) => simplified(solution, tests[at]!), model.solution),
    conditions: kept.map((at) => writeCondition(tests[at]!.numerator, model.signs[at]!)),
  }));
}

/** Where `C = V`, the expressions need only one of the two. */
function simplified(solution: Solution, zero: Quotient): Solution {
  const letter = zero.letters[0]!;
  const other = Quotient.letter(letter).minus(zero);
  if (other.letters.includes(letter)) return solution;
  return rewritten(solution, (term) => term.substitute(new Map([[letter, other]])) ?? term);
}

/** `V - C > 0` is written `V > C`. */
function writeCondition({ terms }: Polynomial, sign: number): string {
  const side = (wanted: number) =>
    Polynomial.of(terms.filter(({ coefficient }) => coefficient.sign === wanted));
  const [left, right] = [side(1), side(-1).negated()].map((each) => writeText(Quotient.of(each)));
  return `${left} ${['<', '=', '>'][sign + 1]} ${right}`;
}
