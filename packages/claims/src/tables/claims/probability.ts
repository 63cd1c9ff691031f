import type { Judge } from '../../judge.ts';
import { exactOf, intervalOf, numeralOf, standsFor } from '../../numerals.ts';
import { listOfEquilibria, solversMix } from '../equilibria.ts';

export const judge: Judge<'probability'> = {
  several: true,
  evidence: listOfEquilibria,
  solve: (question) => ({
    kind: 'number',
    number: numeralOf(solversMix(question)[question.move]!),
  }),
  range(question) {
    const { analysis, player, move } = question;
    if (analysis.constantSum()) return analysis.optimalRange(player, move);
    const only = solversMix(question)[move]!;
    return { low: only, high: only };
  },
  refute({ number }, question) {
    const { analysis, player, move } = question;
    if (standsFor(number, solversMix(question)[move]!)) return undefined;
    if (!analysis.constantSum()) return { kind: 'differs' };
    const { low, high } = analysis.optimalRange(player, move);
    const written = number.unit
      ? intervalOf(number)
      : { low: exactOf(number), high: exactOf(number) };
    const overlaps = written.high.compare(low) >= 0 && written.low.compare(high) <= 0;
    if (overlaps) return undefined;
    return { kind: low.equals(high) ? 'out-of-range.point' : 'out-of-range', low, high };
  },
};
