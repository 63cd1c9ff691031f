import type { Example } from '@payoffwiki/notation';
import { analyse, type Analysis } from '@payoffwiki/solver';
import { Candidates } from './candidates.ts';
import { Kind } from './kind.ts';
import { seeded, type Random } from './random.ts';
import { restate } from './restate.ts';
import { thresholdSorts } from './thresholds.ts';

/** The search looks at about this many cells in all, whatever the size of the game. */
const EFFORT = 40_000;
const MOST_STEPS = 1500;
const STEPS_A_START = 250;
/** A question that has lost its point counts for more than any difference of kind. */
const LOST_QUESTION = 1e8;

export function newTable(original: Example, seed: number): { example: Example; isAlike: boolean } {
  const random = seeded(`${seed} ${original.game.payoffs.join()}`);
  const { isAlike, ...drawn } = drawGame(original, random);
  const example = { ...original, ...drawn, observed: undefined, expects: [] };
  return { example: { ...example, asks: restate(example, analyse(drawn.game), random) }, isAlike };
}

/** Changes one payoff at a time, and keeps each change that leads no further from the kind. */
function drawGame(
  original: Example,
  random: Random,
): Pick<Example, 'game' | 'spellings'> & { isAlike: boolean } {
  const { game: model, dominance, spellings } = original;
  const analysis = analyse(model);
  const kind = new Kind(analysis, dominance);
  const candidates = new Candidates(analysis, spellings, random, mustStaySymmetric(original));
  const sorts = thresholdSorts(original, analysis);
  const distanceTo = (other: Analysis) => {
    const lost = thresholdSorts(original, other).filter((sort, at) => sort !== sorts[at]).length;
    return lost * LOST_QUESTION || kind.distanceTo(other);
  };
  const steps = Math.min(MOST_STEPS, EFFORT / model.payoffs[0]!.length);
  const measure = (draft = candidates.first(kind.outline)) => {
    const game = candidates.gameOf(draft);
    const isOld = game.payoffs.join() === model.payoffs.join();
    return { draft, game, gap: isOld ? Infinity : distanceTo(analyse(game)) };
  };
  let current = measure();
  let best = current;
  for (let step = 1; step < steps && best.gap > 0 && kind.canSolveMore; step++) {
    const isStart = step % STEPS_A_START === 0;
    const next = isStart ? measure() : measure(candidates.near(current.draft));
    if (isStart || next.gap <= current.gap) current = next;
    if (current.gap < best.gap) best = current;
  }
  // The model's own answers may be unfit for pencil and paper.
  const isAlike = best.gap === 0 || best.gap <= kind.distanceTo(analysis);
  return { game: best.game, spellings: candidates.spellingsOf(best.game), isAlike };
}

/** The block says that it is symmetric, or has a question that only a symmetric game can answer. */
function mustStaySymmetric({ implied, asks }: Example): boolean {
  return implied?.kind === 'symmetric' || asks.some(({ text }) => /^\s*ess\b/i.test(text));
}
