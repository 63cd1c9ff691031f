import { giveUp, lettersOf, type Expression } from '../read/expression.ts';
import { isReadable, sidesOf } from '../read/link-sides.ts';
import type { Reading } from '../read/readings.ts';
import type { Link, Statement } from '../read/statements.ts';
import { allTokens, shapeOf } from '../read/token.ts';
import { judgeInequalityStep } from './inequalities.ts';
import { judgeEquationStep, type Condition } from './steps.ts';
import { underAllReadings, type Verdict } from './verdict.ts';

export interface Step {
  readonly first: readonly Link[];
  readonly second: readonly Link[];
  readonly verdict: Verdict;
}

const MOST_LINES = 12;

const isArrow = (after: string | undefined) => after === '⇒' || after === '⇔';
const isEquation = ({ relation }: Link | Condition) => relation === '=' || relation === '≈';
/** `p^*` is the value of p that solves the equation. */
const unstarred = (name: string) => name.replace(/\*$/, '');
const unknownsOf = (side: Link['left']) =>
  allTokens(side).flatMap(({ kind, text }) => (kind === 'letter' ? unstarred(text) : []));

/** Judges each statement that follows from the one before it, in one unknown. */
export function judgeSteps(
  statements: readonly Statement[],
  variables: ReadonlySet<string>,
): Step[] {
  return statements.flatMap((statement, at) => {
    const previous = statements[at - 1];
    if (!previous || !(isArrow(statement.after) || leadsToSolution(statements, at))) return [];
    const [first, second] = [conditionsIn(previous), conditionsIn(statement)];
    if (first.length === 0 || second.length === 0) return [];
    // Of several equations and several solutions, we cannot tell which belong together.
    const [earlier, later] = [statements[at - 2], statements[at + 1]];
    if (earlier?.links[0] && !isArrow(previous.after) && later?.after === 'comma' && later.links[0])
      return [];
    const areEquations = [...first, ...second].every(isEquation);
    // Beside another condition, an inequality is only part of the story.
    const standsAlone = (at === 1 || isArrow(previous.after)) && later?.after !== 'comma';
    if (!areEquations && (!standsAlone || !isArrow(statement.after) || second.some(isEquation)))
      return [];
    const judge = (reading: Reading) => {
      const [before, after] = [first, second].map((links) =>
        links.map((link) => read(link, reading)),
      );
      const letters = lettersOf(
        ...[...before!, ...after!].flatMap(({ left, right }) => [left, right]),
      );
      if (letters.length !== 1) giveUp();
      if (areEquations) return judgeEquationStep(before![0]!, after![0]!, letters[0]!);
      return judgeInequalityStep(before!, after!, letters[0]!, statement.after === '⇔');
    };
    const verdict = underAllReadings(variables, judge);
    return { first, second, verdict };
  });
}

/** The links that say something of the unknown. In `3p + (1-p) = 2p + 1 = 2` that is the last. */
function conditionsIn({ links }: Statement): Link[] {
  const withLetters = links.filter(({ left, right }) => unknownsOf([...left, ...right]).length > 0);
  const usable = withLetters.filter(
    ({ left, right }) =>
      isReadable(left) && isReadable(right) && new Set(unknownsOf([...left, ...right])).size === 1,
  );
  if (links.every(isEquation))
    return usable.slice(-1).filter(({ rewrites }) => !rewrites || usable.length === 1);
  return usable.length === withLetters.length ? usable : [];
}

/** Lines in one unknown are steps, and not a list of equations, if they end with a value for it. */
function leadsToSolution(statements: readonly Statement[], at: number): boolean {
  const unknownOf = (statement: Statement | undefined) => {
    const link = statement && statement.after !== 'comma' ? conditionsIn(statement)[0] : undefined;
    return link && isEquation(link) ? unknownsOf([...link.left, ...link.right])[0] : undefined;
  };
  const isSolution = ({ links: [link] }: Statement) =>
    link !== undefined && shapeOf(link.left) === 'x' && unknownsOf(link.right).length === 0;
  const unknown = unknownOf(statements[at - 1]);
  if (!unknown || isSolution(statements[at - 1]!)) return false;
  for (let next = at; next < at + MOST_LINES && unknownOf(statements[next]) === unknown; next++)
    if (isSolution(statements[next]!)) return true;
  return false;
}

function read(link: Link, reading: Reading): Condition {
  const [left, right] = sidesOf(link, reading).map(withoutStars);
  return { left: left!, relation: link.relation, right: right! };
}

function withoutStars(part: Expression): Expression {
  if (part.kind === 'letter') return { ...part, name: unstarred(part.name) };
  return part.kind === 'number' ? part : { ...part, of: part.of.map(withoutStars) };
}
