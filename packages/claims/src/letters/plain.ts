import type { Values } from '@payoffwiki/algebra';
import { exampleAt } from '@payoffwiki/notation';
import { analyse, Rational } from '@payoffwiki/solver';
import type { Numeral } from '../answer.ts';
import type { ClaimContext } from '../context.ts';
import { expressionsIn, functionOf } from '../expressions.ts';
import type { Reading } from '../parse-claim.ts';

/** The claim and the game at these values, as ordinary ones. Undefined if the claim divides by zero. */
export function plainAt(
  values: Values,
  reading: Reading,
  context: ClaimContext,
): [Reading, ClaimContext] | undefined {
  const { claim } = reading;
  const numbers = new Map<unknown, Numeral>();
  for (const numeral of expressionsIn(claim)) {
    const value = functionOf(numeral, context).evaluate(values);
    if (!value) return undefined;
    numbers.set(numeral, { value });
  }
  const copy = (part: unknown): unknown => {
    if (typeof part !== 'object' || part === null || part instanceof Rational) return part;
    if (Array.isArray(part)) return part.map(copy);
    return (
      numbers.get(part) ??
      Object.fromEntries(Object.entries(part).map(([name, field]) => [name, copy(field)]))
    );
  };
  const { names } = context.example.letters!;
  const own = new Map([...values].filter(([name]) => names.includes(name)));
  const example = { ...exampleAt(context.example, own)!, letters: undefined };
  return [
    { ...reading, claim: copy({ ...claim, condition: undefined }) as Reading['claim'] },
    { ...context, example, analysis: analyse(example.game, context.analysis.options) },
  ];
}
