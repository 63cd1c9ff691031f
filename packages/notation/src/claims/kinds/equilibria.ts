import { Rational, type Equilibria } from '@payoffwiki/solver';
import { excerpt } from '@payoffwiki/messages';
import { ClaimFault } from '../claim.ts';
import { readNumber } from '../../numbers/read-number.ts';
import type { Definition, Question, Stated } from './definition.ts';

export const RAISE_BUDGET = 'Raise it with --budget or PAYOFF_BUDGET.';

/** For a claim that needs the whole list, when there is only a part of it. */
export function unlisted({ incomplete }: Equilibria): ClaimFault {
  if (incomplete === 'budget') {
    const message = `This cannot be judged, since the search for equilibria ran out of its budget. ${RAISE_BUDGET}`;
    return new ClaimFault(message, 0, 'too-large');
  }
  return new ClaimFault(
    'This cannot be judged, since it needs all the equilibria, and in a game of this size they are only searched for numerically. An exact profile can always be tested with "nash =".',
  );
}

function countOf({ analysis }: Question): Stated<'number' | 'infinite'> {
  // Two optimal mixes make a continuum, however long the list of extreme ones would take.
  if (analysis.constantSum() && !analysis.solution().unique) return { kind: 'infinite' };
  const found = analysis.equilibria();
  if (found.infinite) return { kind: 'infinite' };
  if (!found.complete) throw unlisted(found);
  return { kind: 'number', number: { value: Rational.of(found.equilibria.length) } };
}

export const equilibria: Definition<Stated<'number' | 'infinite'>> = {
  takes: '',
  gives: 'COUNT',
  read({ text, start }, reader) {
    if (/^(?:infinite|infinitely many|∞|\\infty)$/.test(text)) return { kind: 'infinite' };
    const { value } = readNumber(text === 'none' ? '0' : text, reader.decimal);
    if (value?.denominator === 1n && value.sign >= 0) return { kind: 'number', number: { value } };
    throw new ClaimFault(
      `"${excerpt(text)}" is not a count. Write a whole number or "infinite".`,
      start,
    );
  },
  solve: countOf,
  refute(written, question) {
    const right = countOf(question);
    const same =
      right.kind === 'number' && written.kind === 'number'
        ? right.number.value.equals(written.number.value)
        : right.kind === written.kind;
    return same ? undefined : { kind: 'differs' };
  },
};
