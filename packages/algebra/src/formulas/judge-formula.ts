import type { Polynomial } from '../polynomial.ts';
import { difference } from './calculate/expand.ts';
import { judgeArithmetic, judgeRemainders } from './judge/arithmetic.ts';
import { holdsForBits, isContradiction, isOtherNotation } from './judge/conventions.ts';
import { correction } from './judge/fix.ts';
import { judgeEquation } from './judge/rewriting.ts';
import { judgeSteps } from './judge/statement-steps.ts';
import { agreed, show, type Mistake, type Verdict } from './judge/verdict.ts';
import { attempt, lettersOf } from './read/expression.ts';
import type { Parsed } from './read/flatten.ts';
import { readFormula, type Formula } from './read/formula.ts';
import { isReadable, sidesOf } from './read/link-sides.ts';
import { underEveryReading, type Reading } from './read/readings.ts';
import { spanOf } from './read/spans.ts';
import type { Link, Statement } from './read/statements.ts';
import { allTokens, type Span, type Token } from './read/token.ts';
import { OTHER_RULES } from './read/words.ts';

/** These are asked for only when something looks wrong. */
export interface Surroundings {
  /** The words around the formula. */
  readonly prose: () => string;
  /** The formulas before it, whose equations it may use. */
  readonly earlier: () => readonly Parsed[];
}

export interface Finding {
  readonly mistake: Mistake;
  /** The two sides of a link, or the two statements of a step. */
  readonly first: Span;
  readonly second: Span;
  /** The right value in plain text, where there is one. */
  readonly correct?: string | undefined;
  readonly fix?: (Span & { readonly text: string }) | undefined;
}

export interface Judgement {
  readonly findings: readonly Finding[];
  /** The numbers in the links and steps that got a verdict, right or wrong. */
  readonly judged: readonly Span[];
}

interface Judged {
  readonly first: readonly Token[];
  readonly second: readonly Token[];
  /** The side that a fix replaces. */
  readonly result: readonly Token[];
  readonly verdict: Verdict;
}

/** Finds the wrong arithmetic, rewriting and steps in a formula that KaTeX has parsed. */
export function judgeFormula(source: Parsed, surroundings: Surroundings): Judgement {
  const readings = readFormula(source).map((formula) => judgeReading(formula, surroundings));
  const wrongIn = (all: readonly Judged[]) => all.filter(({ verdict }) => verdict !== 'right');
  const [best = []] = readings.sort((a, b) => wrongIn(a).length - wrongIn(b).length);
  const wrong = wrongIn(best);
  if (wrong.length > 0 && OTHER_RULES.test(`${source.tex} ${surroundings.prose()}`))
    return { findings: [], judged: [] };
  const tokens = new Set(best.flatMap(({ first, second }) => allTokens([...first, ...second])));
  return {
    findings: wrong.map((judged) => findingOf(judged, source.tex)),
    judged: [...tokens].flatMap(({ kind, span }) => (kind === 'number' && span) || []),
  };
}

function judgeReading(formula: Formula, { earlier }: Surroundings): Judged[] {
  const { statements, variables, modulus } = formula;
  const links = statements.flatMap((statement, at) => {
    const next = statements[at + 1];
    if (isContradiction(statement) || (next && next.after !== 'comma' && isContradiction(next)))
      return [];
    const given = () => [
      ...equationsIn(
        statements.filter((other) => other !== statement),
        variables,
      ),
      ...earlier()
        .flatMap(readFormula)
        .flatMap((other) => equationsIn(other.statements, other.variables)),
    ];
    return statement.links.map((link) => {
      const judge = (reading: Reading) => attempt(() => judgeLink(link, reading, modulus, given));
      const isWorthReading =
        isReadable(link.left) && isReadable(link.right) && !isOtherNotation(link);
      const verdict = isWorthReading ? agreed(underEveryReading(variables, judge)) : undefined;
      return { first: link.left, second: link.right, result: link.right, verdict };
    });
  });
  const tokensOf = (own: readonly Link[]) => own.flatMap(({ left, right }) => [...left, ...right]);
  const steps = (modulus ? [] : judgeSteps(statements, variables)).map(
    ({ first, second, verdict }) => {
      return {
        first: tokensOf(first),
        second: tokensOf(second),
        result: second[0]!.right,
        verdict,
      };
    },
  );
  return [...links, ...steps].filter(({ verdict }) => verdict);
}

function judgeLink(
  link: Link,
  reading: Reading,
  modulus: bigint | undefined,
  given: () => Polynomial[],
): Verdict {
  const [left, right] = sidesOf(link, reading);
  const { relation, rewrites } = link;
  if (modulus) return /[=≡]/.test(relation) ? judgeRemainders(left, right, modulus) : undefined;
  if (lettersOf(left, right).length > 0)
    return relation === '=' ? judgeEquation([left, right], rewrites, given) : undefined;
  const verdict = judgeArithmetic(left, relation, right);
  return verdict !== 'right' && holdsForBits(link, left, right) ? undefined : verdict;
}

/** Each equation as a polynomial that is zero. `x = 0` is left out: it would excuse any coefficient of x. */
function equationsIn(
  statements: readonly Statement[],
  variables: ReadonlySet<string>,
): Polynomial[] {
  return statements
    .flatMap(({ links }) => links.filter(({ relation, rewrites }) => relation === '=' && !rewrites))
    .flatMap(
      (link) =>
        attempt(() => difference(...sidesOf(link, { variables, chooses: () => false })).top) ?? [],
    )
    .filter(({ terms }) => terms.length > 1);
}

function findingOf({ first, second, result, verdict }: Judged, tex: string): Finding {
  const mistake = verdict as Mistake;
  const whole = { start: 0, end: tex.length };
  const spans = { first: spanOf(first, tex) ?? whole, second: spanOf(second, tex) ?? whole };
  if (!('correct' in mistake) || !mistake.correct) return { mistake, ...spans };
  const span = spanOf(result, tex);
  // Part of a side that a macro wrote has no place of its own.
  const isAsTyped = span && allTokens(result).every((token) => token.span ?? token.parts);
  const inDecimals = mistake.left.includes('.');
  const text =
    isAsTyped && correction(tex.slice(span.start, span.end), mistake.correct, inDecimals);
  return {
    mistake,
    ...spans,
    correct: show(mistake.correct),
    fix: text ? { ...span, text } : undefined,
  };
}
