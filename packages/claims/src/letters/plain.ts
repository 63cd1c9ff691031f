import type { Values } from '@payoffwiki/algebra';
import { Rational } from '@payoffwiki/solver';
import type { Numeral, Play } from '../answer.ts';
import { CannotJudge } from '../cannot-judge.ts';
import type { AnyContext } from '../context.ts';
import { divisorsIn, expressionsIn, functionOf } from '../expressions.ts';
import type { Reading } from '../parse-claim.ts';
import type { LetteredGame } from './truth.ts';

/**
 * The claim and the game at these values, as ordinary ones. Undefined if the claim divides by zero.
 * It throws `CannotJudge` if a mix in the claim's question is then no mix.
 */
export function plainAt(
  values: Values,
  { reading, context, game }: { reading: Reading; context: AnyContext; game: LetteredGame },
): [Reading, AnyContext] | undefined {
  const { claim } = reading;
  if (divisorsIn(claim, context).some((divisor) => divisor.evaluate(values)?.sign === 0))
    return undefined;
  const numbers = new Map<unknown, Numeral>();
  for (const numeral of expressionsIn(claim)) {
    const value = functionOf(numeral, context).evaluate(values);
    if (!value) return undefined;
    numbers.set(numeral, { value });
  }
  for (const play of [...claim.plays, ...(claim.against?.plays ?? [])]) requireMix(play, numbers);
  const copy = (part: unknown): unknown => {
    if (typeof part !== 'object' || part === null || part instanceof Rational) return part;
    if (Array.isArray(part)) return part.map(copy);
    return (
      numbers.get(part) ??
      Object.fromEntries(Object.entries(part).map(([name, field]) => [name, copy(field)]))
    );
  };
  const { names } = game.letters;
  const own = new Map([...values].filter(([name]) => names.includes(name)));
  return [
    { ...reading, claim: copy({ ...claim, condition: undefined }) as Reading['claim'] },
    { ...game.solvedAt(own), decimal: context.decimal },
  ];
}

/** The reader of claims tests a mix of numbers, but cannot test one with letters. */
function requireMix(play: Play, numbers: ReadonlyMap<unknown, Numeral>): void {
  if ('move' in play || !play.mix.some((numeral) => numbers.has(numeral))) return;
  const chances = play.mix.map((numeral) => (numbers.get(numeral) ?? numeral).value);
  if (chances.every(({ sign }) => sign >= 0) && Rational.sum(chances).equals(Rational.ONE)) return;
  throw new CannotJudge({ key: 'letters.notMix', values: { mix: chances.join(', ') } });
}
