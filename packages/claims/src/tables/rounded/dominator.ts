import { Rational } from '@payoffwiki/solver';
import { Budget, cellOf, maximise, outcomeOf, pureMix } from '@payoffwiki/solver/internal';
import type { Numeral } from '../../answer.ts';
import type { Question } from '../../judge.ts';
import { boxConstraints, type Constraint } from './box.ts';

/** The most that a mix which rounds to this one always gains on the move. Undefined if each can lose. */
export function bestMargin(
  mix: readonly Numeral[],
  { analysis, game, player, move }: Question,
): Rational | undefined {
  const payoffs = game.payoffs[player]!;
  const margins = payoffs.flatMap((own, cell): Constraint[] => {
    const outcome = outcomeOf(game, cell);
    if (outcome[player] !== move) return [];
    const gains = mix.map((_, other) =>
      payoffs[cellOf(game, outcome.with(player, other))]!.minus(own),
    );
    const coefficients = [
      ...gains.map((gain) => (game.costs ? gain.negated() : gain)),
      Rational.of(-1),
    ];
    return [{ coefficients, relation: '>=', bound: Rational.ZERO }];
  });
  // The last variable is the margin.
  const objective = pureMix(mix.length + 1, mix.length);
  const constraints = [...margins, ...boxConstraints(mix, mix.length + 1)];
  const result = maximise({ objective, constraints }, new Budget(analysis.options));
  return result.status === 'optimal' ? result.value : undefined;
}
