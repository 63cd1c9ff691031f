import { givenFor } from './given.ts';
import { isContradiction, isRanking } from './judge/conventions.ts';
import { correction } from './judge/fix.ts';
import { judgeLink } from './judge/links.ts';
import { judgeSteps } from './judge/statement-steps.ts';
import { show, type Mistake, type Verdict } from './judge/verdict.ts';
import type { Parsed } from './read/flatten.ts';
import { readFormula, type Formula } from './read/formula.ts';
import { spanOf } from './read/spans.ts';
import type { Link } from './read/statements.ts';
import { allTokens, shapeOf, type Span, type Token } from './read/token.ts';
import { DOUBT, NUMBERED, OPERATOR, OTHER_RULES, UNIT } from './read/words.ts';

/** The words around a formula. */
export interface Prose {
  readonly before: string;
  readonly after: string;
  readonly isInline: boolean;
}

/** These are asked for only when something looks wrong. */
export interface Surroundings {
  readonly prose: () => Prose;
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
  const readings = readFormula(source).map((formula) =>
    [...linksOf(formula, surroundings), ...stepsOf(formula)].filter(({ verdict }) => verdict),
  );
  const wrongIn = (all: readonly Judged[]) => all.filter(({ verdict }) => verdict !== 'right');
  const [best = []] = readings.sort((a, b) => wrongIn(a).length - wrongIn(b).length);
  const wrong = wrongIn(best);
  const prose = wrong.length > 0 && surroundings.prose();
  if (prose && isExcused(source.tex, prose)) return { findings: [], judged: [] };
  const tokens = new Set(best.flatMap(({ first, second }) => allTokens([...first, ...second])));
  return {
    findings: wrong.map((judged) => findingOf(judged, source.tex)),
    judged: [...tokens].flatMap(({ kind, span }) => (kind === 'number' && span) || []),
  };
}

const isExcused = (tex: string, { before, after, isInline }: Prose) =>
  OTHER_RULES.test(`${before} ${tex} ${after}`) ||
  // After a display, a capital letter starts a new sentence.
  (DOUBT.test(after) && (isInline || !/^ ?[\p{Lu}¿]/u.test(after)));

const takesNumber = ({ before, isInline }: Prose) =>
  isInline && (OPERATOR.test(before) || NUMBERED.test(before));

function linksOf(
  { statements, variables, modulus }: Formula,
  { earlier, prose }: Surroundings,
): Judged[] {
  const [firstLink, lastLink] = [statements[0]?.links[0], statements.at(-1)?.links.at(-1)];
  return statements.flatMap((statement, at) => {
    const next = statements[at + 1];
    const leadsToContradiction = next && next.after !== 'comma' && isContradiction(next);
    if (leadsToContradiction || isContradiction(statement) || isRanking(statement)) return [];
    const given = () => givenFor(at, statements, variables, earlier());
    return statement.links.flatMap((link) => {
      const hasUnit = () => link === lastLink && UNIT.test(prose().after);
      const verdict = judgeLink(link, { variables, modulus, given, hasUnit });
      const mayStartInProse =
        typeof verdict === 'object' && link === firstLink && shapeOf(link.left).length === 1;
      if (mayStartInProse && takesNumber(prose())) return [];
      return { first: link.left, second: link.right, result: link.right, verdict };
    });
  });
}

function stepsOf({ statements, variables, modulus }: Formula): Judged[] {
  const tokensOf = (links: readonly Link[]) =>
    links.flatMap(({ left, right }) => [...left, ...right]);
  return (modulus ? [] : judgeSteps(statements, variables)).map(({ first, second, verdict }) => {
    return { first: tokensOf(first), second: tokensOf(second), result: second[0]!.right, verdict };
  });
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
