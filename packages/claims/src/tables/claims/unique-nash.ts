import type { Equilibrium } from '@payoffwiki/solver';
import type { Play } from '../../answer.ts';
import { CannotJudge } from '../../cannot-judge.ts';
import type { Exact } from '../../exact.ts';
import type { Judge, Question } from '../../judge.ts';
import { mixOf, standsFor } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { hasManyOptimalMixes, listOfEquilibria, playOf, unlisted } from '../equilibria.ts';
import { pureEquilibrium, someEquilibrium } from '../some-equilibrium.ts';
import { judge as nash } from './nash.ts';

/** Two or more exact equilibria, or `infinite`. Undefined when there is proven to be only one. */
function several(question: Question): readonly Equilibrium[] | 'infinite' | undefined {
  const { analysis } = question;
  const pure = analysis.pureEquilibria().slice(0, 2);
  if (pure.length > 1) return pure.map((outcome) => pureEquilibrium(outcome, question));
  if (analysis.constantSum()) return hasManyOptimalMixes(question) ? 'infinite' : undefined;
  const found = analysis.equilibria();
  const exact = found.equilibria.filter(({ kind }) => kind !== 'approximate');
  if (exact.length > 1) return exact;
  if (found.infinite) return 'infinite';
  if (!found.complete) throw unlisted(found);
  return undefined;
}

export const judge: Judge<'unique-nash'> = {
  solve(question) {
    if (several(question)) throw new CannotJudge({ key: 'unique.several' });
    return { kind: 'profile', plays: someEquilibrium(question).strategies.map(playOf) };
  },
  evidence: listOfEquilibria,
  suggest: (question) => nash.suggest!(question) && judge.solve(question),
  refute: (written, question) => nash.refute(written, question) ?? another(written.plays, question),
};

function another(plays: readonly Play[], question: Question): Reason | undefined {
  const found = several(question);
  if (found === 'infinite') return { kind: 'infinitely-many' };
  if (!found) return undefined;
  const isWritten = (mix: readonly Exact[], player: number) =>
    mixOf(plays[player]!, mix.length).every((numeral, move) => standsFor(numeral, mix[move]!));
  for (const other of found) {
    if (other.kind === 'rational' && !other.strategies.every(isWritten))
      return { kind: 'another-equilibrium', plays: other.strategies };
  }
  return { kind: 'differs' };
}
