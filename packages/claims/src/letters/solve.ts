import type { Claim } from '@payoffwiki/notation/internal';
import type { Statement } from '../answer.ts';
import type { Scope } from './scope.ts';
import { signsOf, survey, type Witness } from './survey.ts';
import { attempt, solveIn, truthOf, type Setting, type Truth } from './truth.ts';

const MOST_SAMPLES = 12;
const MOST_PROOFS = 3;

export interface Solved {
  /** It is right at all the values of the scope. */
  readonly answer?: Statement | undefined;
  /** Where the solver found no answer at all. */
  readonly obstacle?: Witness<Truth> | undefined;
}

/** Takes the answers of a few cases, and looks for one that can be proved in every case. */
export function solveEverywhere(
  claim: Claim,
  { allowed, isMeant }: Scope,
  setting: Setting,
): Solved {
  let count = 0;
  const { witnesses } = survey(
    allowed,
    (signs) => (isMeant(signs) ? attempt(() => solveIn(claim, signs, setting)) : undefined),
    (result) => typeof result === 'string' || ++count >= MOST_SAMPLES,
  );
  const obstacle = witnesses.find(
    (each): each is Witness<never> => typeof each.result === 'string',
  );
  if (obstacle) return { obstacle };
  const answers = new Map(
    witnesses.map(({ result }) => [JSON.stringify(result), result as Statement]),
  );
  const samples = witnesses.flatMap((witness) => signsOf(witness) ?? []);
  const likely = [...answers.values()]
    .map((written) => {
      const stated = {
        ...claim,
        relation: '=',
        written,
        restated: [],
        against: undefined,
      } as Claim;
      return { written, truth: truthOf(stated, setting) };
    })
    .filter(({ truth }) => samples.every((signs) => truth(signs) === 'true'));
  const proved = likely.slice(0, MOST_PROOFS).find(({ truth }) => {
    const failures = survey(
      allowed,
      (signs) => (isMeant(signs) && truth(signs) !== 'true') || undefined,
    );
    return failures.isComplete && failures.witnesses.length === 0;
  });
  return { answer: proved?.written };
}
