import { viewMisfit } from '@payoffwiki/claims';
import type { View } from '@payoffwiki/notation';
import { OutOfBudget } from '@payoffwiki/solver';
import { heading, note, type Block } from '../document.ts';
import type { Scene } from '../scene.ts';
import { bestResponsesView } from './best-responses.ts';
import { correlatedView } from './correlated.ts';
import { cycleView } from './cycle.ts';
import { dominanceView } from './dominance.ts';
import { envelopeView } from './envelope.ts';
import { exerciseView } from './exercise.ts';
import { indifferenceView } from './indifference.ts';
import { MOST_CELLS } from './left-out.ts';
import { linearProgramView } from './linear-program.ts';
import { marksView, maximaView, minimaView } from './marks.ts';
import { observedView } from './observed.ts';
import { matrixView, tableView, takeTitle } from './payoff-table.ts';
import { regionView } from './region.ts';
import { securityView } from './security.ts';
import { simplexView } from './simplex.ts';
import { solutionView } from './solution.ts';
import { upTo } from './steps.ts';

/** The solver keeps every tableau, and each is twice the size of the game. */
const MOST_CELLS_FOR_SIMPLEX = 400;

const DRAW: Record<View, (scene: Scene) => Block[]> = {
  table: tableView,
  matrix: matrixView,
  marks: marksView,
  minima: minimaView,
  maxima: maximaView,
  solution: solutionView,
  dominance: upTo(MOST_CELLS, dominanceView),
  security: securityView,
  indifference: upTo(MOST_CELLS, indifferenceView),
  'linear-program': upTo(MOST_CELLS, linearProgramView),
  simplex: upTo(MOST_CELLS_FOR_SIMPLEX, simplexView),
  correlated: upTo(MOST_CELLS, correlatedView),
  envelope: upTo(MOST_CELLS, envelopeView),
  'best-responses': bestResponsesView,
  cycle: cycleView,
  region: upTo(MOST_CELLS, regionView),
  observed: upTo(MOST_CELLS, observedView),
  exercise: upTo(MOST_CELLS, exerciseView),
};

/** These open with the game's table, whose caption then holds the title. */
const CAPTIONED = new Set<View>(['table', 'matrix', 'marks', 'minima', 'maxima', 'exercise']);

export function viewBlocks(scene: Scene): Block[] {
  return scene.example.show.map((view, index) => {
    const title = index > 0 || CAPTIONED.has(view) ? undefined : takeTitle(scene);
    const blocks = drawn(scene, view);
    // The author's title takes the place of the method's name.
    const titled = title
      ? [heading(title), ...blocks.slice(blocks[0]?.kind === 'heading' ? 1 : 0)]
      : blocks;
    return { kind: 'group', name: 'view', data: { view }, blocks: titled };
  });
}

function drawn(scene: Scene, view: View): Block[] {
  const { example, analysis, words, amounts } = scene;
  if (viewMisfit(view, example, analysis)) return [note(words.say('view.unfit'))];
  try {
    amounts.hasRounded = false;
    const blocks = DRAW[view](scene);
    if (!amounts.hasRounded) return blocks;
    const count = example.digits!;
    return [...blocks, note(words.say(count === 0 ? 'view.whole' : 'view.rounded', { count }))];
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return [
      note(
        words.sentences(
          words.say('budget.spent', { budget: error.budget }),
          words.say('budget.raise'),
        ),
      ),
    ];
  }
}
