import type { Example } from '@payoffwiki/notation';
import { writeName } from '@payoffwiki/notation/internal';
import { Rational, type Analysis } from '@payoffwiki/solver';
import type { Numeral } from '../answer.ts';
import type { ClaimContext } from '../context.ts';
import { judgeClaim } from '../judge-claim.ts';
import { exactOf, numeralOf, numeralsIn, standsFor } from '../numerals.ts';
import { writeNumeral } from '../write-numeral.ts';
import { writeStatement } from '../write.ts';

/** Solving a larger game costs too much for a suggestion. */
const MOST_CELLS = 400;
const MOST_CELLS_FOR_EQUILIBRIA = 64;

export function claimsWithAnswer(numeral: Numeral, { example, analysis }: ClaimContext): string[] {
  // While a letter is free, the analysis is of one sample only.
  if (example.letters?.free.length) return [];
  const written = writeNumeral(numeral, { example, decimal: example.decimal });
  const exact = { value: numeral.value };
  // A whole number in prose is seldom a rounded one.
  const rounded =
    numeral.spelling && numeral.value.sign !== 0 && !numeral.value.equals(Rational.ONE)
      ? numeral
      : exact;
  const single = answersOf(example, analysis).flatMap(([question, answer]) => {
    if (standsFor(exact, exactOf(answer))) return [`${question} = ${written}`];
    return standsFor(rounded, exactOf(answer)) ? [`${question} ≈ ${written}`] : [];
  });
  return single.length > 0 ? single : equilibriaWith(rounded, example, analysis);
}

/** With several equilibria, a probability can be claimed only as part of a whole one. */
function equilibriaWith(numeral: Numeral, example: Example, analysis: Analysis): string[] {
  if (analysis.constantSum() || !isListable(example) || numeral.value.denominator === 1n) return [];
  return analysis.equilibria().equilibria.flatMap((found) => {
    if (
      found.kind === 'approximate' ||
      !found.strategies.flat().some((chance) => standsFor(numeral, chance))
    )
      return [];
    const plays = found.strategies.map((mix) => ({ mix: mix.map(numeralOf) }));
    return [
      `nash = ${writeStatement({ kind: 'profile', plays }, { example, decimal: example.decimal })}`,
    ];
  });
}

function isListable({ game }: Example): boolean {
  return game.payoffs[0]!.length <= (game.players.length === 2 ? MOST_CELLS_FOR_EQUILIBRIA : 8);
}

const known = new WeakMap<Example, [string, Numeral][]>();

function answersOf(example: Example, analysis: Analysis): [string, Numeral][] {
  let answers = known.get(example);
  if (answers) return answers;
  const context = { example: { ...example, digits: undefined }, analysis };
  answers = questionsOf(example, analysis).flatMap((question): [string, Numeral][] => {
    const judgement = judgeClaim(question, context);
    const answer = judgement.status === 'right' ? numeralsIn(judgement.answer)[0] : undefined;
    // The negated questions are losses, which prose states as positive numbers.
    return answer && (question[0] !== '-' || answer.value.sign > 0) ? [[question, answer]] : [];
  });
  known.set(example, answers);
  return answers;
}

function questionsOf(example: Example, analysis: Analysis): string[] {
  const { game } = example;
  if (game.payoffs[0]!.length > MOST_CELLS) return [];
  const players = game.players.map(writeName);
  const ofEach = (name: string) => players.map((player) => `${name}(${player})`);
  const probabilities = players.flatMap((player, index) =>
    game.moves[index]!.map((move) => `strategy(${player}, ${writeName(move)})`),
  );
  if (analysis.constantSum()) {
    const losses = ['value', ...ofEach('maximin')].map((question) => `-${question}`);
    return ['value', ...probabilities, ...ofEach('maximin'), ...ofEach('minimax'), ...losses];
  }
  return [
    ...(isListable(example) ? probabilities : []),
    ...ofEach('security'),
    ...ofEach('maximin'),
  ];
}
