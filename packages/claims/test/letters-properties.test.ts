// The deciders for letters share no code with the solver, so each checks the other.
import { splitIntoCases, splitLine } from '@payoffwiki/algebra';
import { exampleAt } from '@payoffwiki/notation';
import { analyse, Rational } from '@payoffwiki/solver';
import { expect, test } from 'vitest';
import { casesOf, judgeClaim, parseClaim } from '../src/index.ts';
import { writeStatement } from '../src/write.ts';
import { letteredTable } from '../src/letters/lettered-table.ts';
import { truthOf } from '../src/letters/truth.ts';
import { block } from './support.ts';

const GAMES = Number(process.env.LETTER_GAMES ?? 6);
const NEAR = Rational.of(1, 10 ** 9);

function randomFrom(seed: number) {
  let state = seed * 7919 + Number(process.env.SEED ?? 1) * 104_729;
  return (count: number) => ((state = (state * 48_271) % 2_147_483_647) >> 4) % count;
}

/** Small whole numbers give many ties, and so many degenerate games. */
function randomGame(seed: number, letters: string[], most: number): string {
  const random = randomFrom(seed);
  const kind = seed % 3;
  const rows = 2 + random(most - 1);
  const columns = kind === 1 ? rows : 2 + random(most - 1);
  const term = () => `${['', '-', '2'][random(3)]}${letters[random(letters.length)]} + `;
  const payoff = () => `${random(4) === 0 ? term() : ''}${random(4)}`;
  const cell = () => (kind === 2 ? `${payoff()}, ${payoff()}` : payoff());
  const moves = (count: number) => ['A', 'B', 'C', 'D'].slice(0, count);
  return [
    `let: ${letters.join(', ')}`,
    `payoffs: ${kind === 1 ? 'symmetric, ' : ''}${random(4) === 0 ? 'costs' : 'gains'}`,
    ['', '', 'dominance: weak', 'dominance: mixed', 'dominance: weak\nties: keep'][random(5)],
    `| | ${moves(columns).join(' | ')} |`,
    ...moves(rows).map((move) => `| ${move} | ${moves(columns).map(cell).join(' | ')} |`),
  ].join('\n');
}

const QUESTIONS =
  `value; favours; saddle; strategy(Row); strategy(Column, A); maximin(Row); minimax(Column)
maximin-move(Column); security(Column); worst(Row, A); best(Column, B); dominated-by(Row, A); survivors(Column)
dominant(Row); best-response(Row, B); payoff(Column, A | B); nash; unique-nash; equilibria; pure-nash; pareto
pure-equilibria; nash(Column); nash(Row, A); nash-payoff(Row); class; type; risk-dominant; ess; correlated
threshold(A | A then B | B)`.split(/; |\n/);
const STATED =
  `type = degenerate; type = dominance-solvable; type = symmetric; type = coordination; ess = A
ess = none; nash-payoff(Column) > 1; -maximin(Row) ≤ security(Column); equilibria > 1; nash(Row, B) ≥ 1/2
survivors(Row) = A, B; strategy(Row) = A; pure-nash ≠ none; nash-payoff(Row) ≈ 1.5`.split(/; |\n/);

function plainAt(game, values) {
  const example = { ...exampleAt(game.example, values), letters: undefined };
  return { example, analysis: analyse(example.game) };
}

/** The solver's answers at one point, which are right in some cases and wrong in others. */
function claimsAbout(game, seed: number): string[] {
  const random = randomFrom(seed + 1000);
  const values = game.example.letters.names.map((name) => [name, Rational.of(random(7) - 3)]);
  const context = plainAt(game, new Map(values));
  const answered = QUESTIONS.flatMap((question) => {
    const { answer } = judgeClaim(question, context);
    return answer ? [`${question} = ${writeStatement(answer, context)}`] : [];
  });
  return [...answered, ...STATED];
}

function truthFor(claim: string, game) {
  const { letters } = game.example;
  game.setting ??= letteredTable(game, letters).settingFor(letters.values);
  return truthOf(parseClaim(claim, game).claim, game.setting);
}

const TRUTHS = { right: 'true', wrong: 'false', error: 'no-answer' };
const seeds = Array.from({ length: GAMES }, (_, seed) => seed + 1);

/** Inside a stretch, and just beside each of its ends. */
function valuesIn({ from, to, sample }): Rational[] {
  const [low, high] = [from?.closeTo(10n ** 12n), to?.closeTo(10n ** 12n)];
  const beside = from && from === to ? [] : [low?.plus(NEAR), high?.minus(NEAR)];
  return [sample()?.get('x'), ...beside].filter(Boolean);
}

test.each(seeds)(
  'with one letter, each verdict is the solver’s at and beside each boundary (%i)',
  (seed) => {
    const text = randomGame(seed, ['x'], 4);
    const game = block(text);
    const contexts = new Map();
    const at = (value: Rational) => {
      if (!contexts.has(String(value)))
        contexts.set(String(value), plainAt(game, new Map([['x', value]])));
      return contexts.get(String(value));
    };
    for (const claim of claimsAbout(game, seed)) {
      const stretches = splitLine('x', truthFor(claim, game));
      for (const stretch of stretches) {
        for (const value of valuesIn(stretch)) {
          const plain = TRUTHS[judgeClaim(claim, at(value)).status];
          if (plain !== stretch.result)
            expect(stretch.result, `${text}\n${claim} at ${String(value)}`).toBe(plain);
        }
      }
      const results = new Set(stretches.map(({ result }) => result));
      const status = results.has('false') ? 'wrong' : results.has('no-answer') ? 'error' : 'right';
      expect(game.judge(claim).status, `${text}\n${claim}`).toBe(status);
    }
    for (const { range, equilibria, infinite } of casesOf(game.example)) {
      const { from, to } = range;
      const edge = (end, side) => (end?.isIncluded ? end.exact : end?.close.plus(side));
      for (const value of [edge(from, NEAR), edge(to, NEAR.negated())]) {
        if (!(value instanceof Rational)) continue;
        const plain = at(value).analysis.equilibria();
        const own = equilibria.map(({ strategies, payoffs }) =>
          [...strategies.flat(), ...payoffs]
            .map((term) => term.evaluate(new Map([['x', value]])))
            .join(),
        );
        const expected = plain.equilibria.map(({ strategies, payoffs }) =>
          [...strategies.flat(), ...payoffs].join(),
        );
        expect([infinite, own.sort()], `${text}\nat ${String(value)}`).toEqual([
          plain.infinite,
          expected.sort(),
        ]);
      }
    }
  },
);

test.each(seeds)('with two letters, each case is right and no values are missed (%i)', (seed) => {
  const text = randomGame(seed + 500, ['x', 'y'], 2);
  const game = block(text);
  const steps = [-3, -1, 0, 1, 2].map((step) => Rational.of(step));
  const grid = steps.flatMap((x) =>
    steps.map((y) =>
      plainAt(
        game,
        new Map([
          ['x', x],
          ['y', y],
        ]),
      ),
    ),
  );
  for (const claim of claimsAbout(game, seed)) {
    const cases = [...splitIntoCases(['x', 'y'], truthFor(claim, game))];
    for (const { result, sample } of cases) {
      const values = sample();
      if (values)
        expect(result, `${text}\n${claim} at ${[...values].join(' ')}`).toBe(
          TRUTHS[judgeClaim(claim, plainAt(game, values)).status],
        );
    }
    const seen = new Set(grid.map((context) => TRUTHS[judgeClaim(claim, context).status]));
    expect(
      cases.map(({ result }) => result),
      `${text}\n${claim}`,
    ).toEqual(expect.arrayContaining([...seen]));
  }
});
