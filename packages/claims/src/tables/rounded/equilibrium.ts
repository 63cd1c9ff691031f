import { Approximate } from '@payoffwiki/solver';
import { equilibriumWithin } from '@payoffwiki/solver/internal';
import type { Question } from '../../judge.ts';
import { unlisted } from '../equilibria.ts';
import { requireRational } from '../payoffs-of.ts';
import { intervalOf, standsFor } from '../../numerals.ts';
import { decideByCorners } from './corners.ts';
import { decideByPrograms } from './programs.ts';
import type { RoundedProfile } from './regrets.ts';

/**
 * Whether some equilibrium rounds to these mixes. A written 0 is exact and any other probability
 * is positive, so the moves in use are known, and most games need no list of their equilibria.
 */
export function roundsEquilibrium(mixes: RoundedProfile, question: Question): boolean {
  const { analysis } = question;
  const rational = mixes.every((mix) => mix.every(({ root }) => !root));
  const verdict = rational
    ? (decideByPrograms(mixes, analysis) ?? decideByCorners(mixes, analysis))
    : undefined;
  if (verdict !== undefined) return verdict;
  const boxes = mixes.map((mix) => mix.map(intervalOf));
  const witness = rational ? equilibriumWithin(analysis, boxes) : undefined;
  if (witness && witness.kind !== 'approximate') return true;

  const found = analysis.equilibria();
  const listed = found.equilibria.some(({ strategies }) =>
    strategies.every((mix, player) =>
      mix.every(
        (chance, move) =>
          !(chance instanceof Approximate) && standsFor(mixes[player]![move]!, chance),
      ),
    ),
  );
  if (listed) return true;
  if (!found.complete && found.incomplete !== 'continuum') throw unlisted(found);
  if (!found.infinite) return false;
  requireRational(mixes.flat());
  return witness !== undefined;
}
