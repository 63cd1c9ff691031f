import type { Polynomial } from '../polynomial.ts';
import { difference } from './calculate/expand.ts';
import { attempt } from './read/expression.ts';
import type { Parsed } from './read/flatten.ts';
import { readFormula } from './read/formula.ts';
import { sidesOf } from './read/link-sides.ts';
import type { Statement } from './read/statements.ts';

/** How many equations back a rewriting may reach for one that it uses. */
const MOST_GIVEN = 30;

const ofFormula = new WeakMap<Parsed, Polynomial[]>();
const ofStatement = new WeakMap<Statement, Polynomial[]>();

/** The equations near a statement, each as a polynomial that is zero. */
export function givenFor(
  at: number,
  statements: readonly Statement[],
  variables: ReadonlySet<string>,
  earlier: readonly Parsed[],
): Polynomial[] {
  const near = statements.slice(Math.max(0, at - MOST_GIVEN), at + MOST_GIVEN);
  return [
    ...earlier.flatMap(equationsOfFormula).slice(-MOST_GIVEN),
    ...near.flatMap((other) => (other === statements[at] ? [] : equationsOf(other, variables))),
  ];
}

function equationsOfFormula(parsed: Parsed): Polynomial[] {
  if (!ofFormula.has(parsed)) {
    const equations = readFormula(parsed)
      .slice(0, 1)
      .flatMap(({ statements, variables }) =>
        statements.flatMap((each) => equationsOf(each, variables)),
      );
    ofFormula.set(parsed, equations);
  }
  return ofFormula.get(parsed)!;
}

function equationsOf(statement: Statement, variables: ReadonlySet<string>): Polynomial[] {
  if (!ofStatement.has(statement)) {
    const reading = { variables, chooses: () => false };
    const equations = statement.links
      .filter(({ relation, rewrites }) => relation === '=' && !rewrites)
      .flatMap((link) => attempt(() => difference(...sidesOf(link, reading)).top) ?? [])
      // `x = 0` would excuse any coefficient of x.
      .filter(({ terms }) => terms.length > 1);
    ofStatement.set(statement, equations);
  }
  return ofStatement.get(statement)!;
}
