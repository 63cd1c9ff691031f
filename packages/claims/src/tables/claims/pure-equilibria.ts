import { Rational } from '@payoffwiki/solver';
import type { Judge, Question } from '../../judge.ts';
import { shorten, writeStatement } from '../../write.ts';

const MOST_WRITTEN = 100;

function countOf({ analysis }: Question): Rational {
  return Rational.of(analysis.pureEquilibria().length);
}

export const judge: Judge<'pure-equilibria'> = {
  solve: (question) => ({ kind: 'number', number: { value: countOf(question) } }),
  evidence(question) {
    const outcomes = question.analysis.pureEquilibria().slice(0, MOST_WRITTEN);
    const list = shorten(writeStatement({ kind: 'outcomes', outcomes }, question));
    return { key: 'pure.listed', values: { list, count: outcomes.length } };
  },
  refute(written, question) {
    const count = countOf(question);
    if (written.kind === 'number' && written.number.value.equals(count)) return undefined;
    return { kind: count.sign === 0 ? 'no-pure-equilibrium' : 'differs' };
  },
};
