import { OutOfBudget, type SolveOptions } from '@payoffwiki/solver';
import type { Example } from '../example.ts';
import { exampleOf } from '../example-of.ts';
import { Fault } from '../faults.ts';
import { defaultViews, withAt, withLet } from '../letters/lettered-game.ts';
import type { Derivation } from '../reading.ts';
import type { Block } from './block.ts';
import { withRules } from './complete.ts';
import { eliminate, keepOnly } from './drop-moves.ts';
import { holds, withSecondPayoffs } from './second-payoffs.ts';
import { transform, type Form } from './transform.ts';

export interface Derived {
  readonly example: Example;
  readonly kept: Omit<Derivation, 'block'>;
}

/** Another block's game, after this block's `eliminate`, `only` and `transform` lines in turn. */
export function derive(parent: Example, block: Block, options: SolveOptions): Derived | undefined {
  const { draft, settings, faults } = block;
  const { sourceLabels, namedPlayers, single, implied, spellings, letters } = parent;
  const game = withRules(parent.game, settings);
  const dominance = settings.dominance ?? parent.dominance;
  const details = {
    sourceLabels,
    namedPlayers,
    single,
    spellings,
    dominance,
    ...(implied && { implied }),
    ...(letters && { letters, show: defaultViews(letters) }),
  };
  let form: Form = {
    example: withSecondPayoffs(withAt(withLet(exampleOf(game, details), block), block), block),
    players: game.players.map((_, player) => player),
    moves: game.moves.map((labels) => labels.map((_, move) => move)),
  };
  const before = faults.count;
  for (const step of draft.steps) {
    try {
      if (step.name === 'transform') form = transform(form, step, block);
      else if (step.name === 'only') form = keepOnly(form, step, block);
      else form = eliminate(form, step, block, options);
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      const values = { budget: { amount: error.budget } };
      throw new Fault(step, { key: 'from.outOfBudget', values }, 'too-large');
    }
  }
  const { example, ...kept } = form;
  if (faults.count > before) return undefined;
  const isBroken = example.implied && !holds(example.implied, example);
  return { example: isBroken ? { ...example, implied: undefined } : example, kept };
}
