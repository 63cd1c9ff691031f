import { viewMisfit } from '@payoffwiki/claims';
import { word } from '@payoffwiki/messages';
import type { Example, Problem } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';

/** A `bad-block`, in English, for each view in `show` that does not fit the game. */
export function viewProblems(example: Example, analysis: Analysis): Problem[] {
  const point = example.showAt ?? { line: 1, column: 1 };
  return example.show.flatMap((view) => {
    const misfit = viewMisfit(view, example, analysis);
    return misfit ? [{ rule: 'bad-block', ...point, message: word(misfit) }] : [];
  });
}
