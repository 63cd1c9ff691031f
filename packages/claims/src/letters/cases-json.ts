import { writeText } from '@payoffwiki/algebra';
import type { Example } from '@payoffwiki/notation';
import { casesOf, type End } from './cases.ts';

/** The document of `solve --json` for a game with free letters. */
export function casesJson(example: Example): object {
  const { game, letters } = example;
  const cases = casesOf(example);
  return {
    kind: 'cases',
    players: game.players,
    moves: game.moves,
    costs: game.costs,
    letters: letters!.free,
    values: Object.fromEntries(
      [...letters!.values].map(([name, value]) => [name, value.toString()]),
    ),
    range: letters!.range.map(({ text }) => text),
    complete: cases !== undefined,
    cases: (cases ?? []).map(({ range, conditions, infinite, equilibria }) => ({
      ...(range ? { from: endJson(range.from), to: endJson(range.to) } : { conditions }),
      infinite,
      equilibria: equilibria.map(({ strategies, payoffs }) => ({
        strategies: strategies.map((mix) => mix.map(writeText)),
        payoffs: payoffs.map(writeText),
      })),
    })),
  };
}

function endJson(end: End | undefined): object | null {
  if (!end) return null;
  const { exact, close, polynomial, isIncluded } = end;
  const number = exact ? { exact: exact.toString() } : { rootOf: polynomial.map(String) };
  return { ...number, approx: close.toNumber(), included: isIncluded };
}
