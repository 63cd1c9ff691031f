import type { Equilibrium, Outcome } from '@payoffwiki/solver';
import { cellOf, pureMix } from '@payoffwiki/solver/internal';
import type { Statement } from '../answer.ts';
import type { JudgeOf, Question } from '../judge.ts';
import { unlisted } from './equilibria.ts';

/** Past this, listing equilibria takes too long to be worth a hint. */
const MOST_CELLS_FOR_A_HINT = 150;

export function pureEquilibrium(outcome: Outcome, { game }: Question): Equilibrium {
  return {
    kind: 'rational',
    strategies: outcome.map((move, player) => pureMix(game.moves[player]!.length, move)),
    payoffs: game.payoffs.map((own) => own[cellOf(game, outcome)]!),
  };
}

/** The same one for every claim, so that the answers that a page shows fit together. */
export function someEquilibrium(question: Question): Equilibrium {
  return quickEquilibrium(question) ?? listedEquilibrium(question);
}

/** How a claim about some equilibrium finds an answer. `state` takes it from an equilibrium. */
export function fromSomeEquilibrium(
  state: (equilibrium: Equilibrium, question: Question) => Statement,
): Pick<JudgeOf<never>, 'several' | 'solve' | 'suggest'> {
  return {
    several: true,
    solve: (question) => state(someEquilibrium(question), question),
    suggest(question) {
      const small = question.game.payoffs[0]!.length <= MOST_CELLS_FOR_A_HINT;
      const found = small ? someEquilibrium(question) : quickEquilibrium(question);
      return found && state(found, question);
    },
  };
}

function quickEquilibrium(question: Question): Equilibrium | undefined {
  const { analysis } = question;
  const [pure] = analysis.pureEquilibria();
  if (pure) return pureEquilibrium(pure, question);
  return analysis.constantSum() && { kind: 'rational', ...analysis.solution() };
}

function listedEquilibrium({ analysis }: Question): Equilibrium {
  const found = analysis.equilibria();
  const first = found.equilibria.find(({ kind }) => kind !== 'approximate') ?? found.equilibria[0];
  if (!first) throw unlisted(found);
  return first;
}
