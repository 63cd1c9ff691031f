import { Rational } from '@payoffwiki/solver';
import type { Stated } from '../../answer.ts';
import type { Judge, Question } from '../../judge.ts';
import { hasManyOptimalMixes, listOfEquilibria, unlisted } from '../equilibria.ts';

function countOf(question: Question): Stated<'number' | 'infinite'> {
  if (hasManyOptimalMixes(question)) return { kind: 'infinite' };
  const found = question.analysis.equilibria();
  if (found.infinite) return { kind: 'infinite' };
  if (!found.complete) throw unlisted(found);
  return { kind: 'number', number: { value: Rational.of(found.equilibria.length) } };
}

export const judge: Judge<'equilibria'> = {
  solve: countOf,
  evidence: listOfEquilibria,
  refute(written, question) {
    const right = countOf(question);
    const same =
      right.kind === 'number' && written.kind === 'number'
        ? right.number.value.equals(written.number.value)
        : right.kind === written.kind;
    return same ? undefined : { kind: 'differs' };
  },
};
