import { exampleIssues, solvedOf, viewsThatFit } from '@payoffwiki/claims';
import type { Issue } from '@payoffwiki/messages';
import { readGame, type TreeView, type View } from '@payoffwiki/notation';
import { renderExample } from '@payoffwiki/render';
import { OutOfBudget, type Analysis, type Profile } from '@payoffwiki/solver';
import { toHtml } from 'hast-util-to-html';
import type { Words } from '../interactive/words.ts';
import type { Source } from './draft.ts';

/** Its text holds a game. Text crosses to the worker, since a `Rational` would lose its class. */
export interface Job extends Pick<Source, 'text' | 'format' | 'language'> {
  readonly words: Words;
}

export interface Result {
  readonly html: string;
  readonly fitting: readonly (View | TreeView)[];
  /** Those that only solving finds: in the `expect` and `ask` lines, and in the choice of views. */
  readonly issues: readonly Issue[];
  /** For the sliders to jump to: a fraction for each move of each player. */
  readonly equilibria: readonly (readonly (readonly string[])[])[];
}

const MOST_CELLS_SOLVED_UNASKED = 64;
const MOST_EQUILIBRIA = 50;

export function runJob({ text, format, words, language = words.language }: Job): Result {
  const { example, analysis } = solvedOf(readGame(text, { format, language }))!;
  // The block's own id could be that of anything else on the page.
  const options = { ...words, id: 'payoff-result', idPrefix: 'result', math: 'plain' } as const;
  const isCheap =
    !('tree' in example) &&
    (example.show.includes('solution') ||
      example.game.payoffs[0]!.length <= MOST_CELLS_SOLVED_UNASKED);
  return {
    html: toHtml(renderExample(example, analysis, options)),
    fitting: viewsThatFit(example, analysis),
    issues: exampleIssues(example, analysis, text),
    equilibria: (isCheap && 'game' in analysis ? equilibriaOf(analysis) : [])
      .slice(0, MOST_EQUILIBRIA)
      .map((profile) => profile.map((mix) => mix.map(String))),
  };
}

function equilibriaOf(analysis: Analysis): Profile[] {
  try {
    if (analysis.constantSum()) return [analysis.solution().strategies];
    const { equilibria } = analysis.equilibria();
    return equilibria.flatMap((found) => (found.kind === 'rational' ? [found.strategies] : []));
  } catch (error) {
    if (error instanceof OutOfBudget) return [];
    throw error;
  }
}
